package cipher

import (
	"cmp"
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"kindi/internal/prose"
)

// Baudot is the teleprinter's code of five bits (ITA2, with the American figures
// where that leaves a choice). Decrypt gives lower case.
type Baudot struct {
	LowFirst bool // the bits are in the order in which they are sent, so that E is 10000
	Signs    string
}

// The characters of each shift, by their codes. A 0 has none.
const (
	baudotLetters = "\x00e\na siu\rdrjnfcktzlwhypqobg\x00mxv\x00"
	baudotFigures = "\x003\n- '87\r$4\x00,!:(5\")2#6019?&\x00./;\x00"

	toFigures, toLetters = 27, 31
)

// Kind is "baudot".
func (Baudot) Kind() string { return "baudot" }

func (k Baudot) String() string {
	return "baudot" + flagOption("low-first", k.LowFirst) + signsOption(k.Signs)
}

func (k Baudot) inOrder(code int) int {
	if k.LowFirst {
		return int(bits.Reverse8(uint8(code)) >> (8 - baconBits))
	}
	return code
}

func (k Baudot) Encrypt(plaintext string) (string, error) {
	plaintext = strings.ToLower(fold(prose.English, typewriter.Replace(plaintext)))
	err := refuse(plaintext, func(r rune) bool { return r == 0 || !strings.ContainsRune(baudotLetters+baudotFigures, r) }, "Baudot has no code for them, so spell them out")
	if err != nil {
		return "", err
	}
	var tokens []string
	add := func(code int) { tokens = append(tokens, fmt.Sprintf("%05b", k.inOrder(code))) }
	shift := baudotLetters
	for _, r := range plaintext {
		switch {
		case strings.ContainsRune(shift, r):
		case shift == baudotLetters:
			shift = baudotFigures
			add(toFigures)
		default:
			shift = baudotLetters
			add(toLetters)
		}
		add(strings.IndexRune(shift, r))
	}
	return respell(strings.Join(tokens, letterGap), "01", k.Signs)
}

func (k Baudot) Decrypt(ciphertext string) (string, error) {
	text, err := respell(ciphertext, k.Signs, "01")
	if err != nil {
		return "", err
	}
	var out []byte
	shift := baudotLetters
	for text = strings.TrimLeft(ungrouped(text), dividers); text != ""; text = strings.TrimLeft(text, dividers) {
		token, size := cutBits(text)
		if len(token) < baconBits {
			return "", notIn("Baudot", cmp.Or(token, text))
		}
		code, _ := strconv.ParseUint(token, 2, baconBits) // it is five bits
		switch code := k.inOrder(int(code)); {
		case code == toFigures:
			shift = baudotFigures
		case code == toLetters:
			shift = baudotLetters
		case shift[code] != 0:
			out = append(out, shift[code])
		}
		text = text[size:]
	}
	return string(out), nil
}

// Idle returns how many of a text's whole codes print nothing, as they are blanks or needless shifts.
func (k Baudot) Idle(ciphertext string) int {
	text, _ := respell(ciphertext, k.Signs, "01") // malformed signs leave no codes
	bits := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r != '0' && r != '1' }), "")
	codes := len(bits) / baconBits
	k.Signs = ""
	plain, _ := k.Decrypt(bits[:codes*baconBits]) // these are whole codes
	again, _ := k.Encrypt(plain)
	return codes - len(strings.Fields(again))
}

// fits reports whether a text starts with whole codes, few of which are idle.
func (k Baudot) fits(opening string) bool {
	const oneIn = 12
	text, err := respell(opening, k.Signs, "01")
	codes := (strings.Count(text, "0") + strings.Count(text, "1")) / baconBits
	first, _, grouped := strings.Cut(strings.TrimSpace(text), " ")
	return err == nil && (!grouped || len(strings.Trim(first, dividers))%baconBits == 0) && k.Idle(opening) <= 1+codes/oneIn
}

func (Baudot) fold(plaintext string) string { return foldInto("", plaintext) }

func (Baudot) needsSpaces() bool { return true }

var baudotKind = Kind{
	Name: "baudot", Label: "Baudot", Hint: "the teleprinter's five bits for each letter or figure",
	Example: "baudot", Options: []string{"low-first", "signs"}, Encoding: true, ByPlace: true,
	parse: func(f *fields) Key { return Baudot{LowFirst: f.flag("low-first"), Signs: f.signs()} },
	recognize: func(opening string) (keys []Key) {
		for _, signs := range twoSigns(opening) {
			for _, k := range []Baudot{{false, unless(signs, "01")}, {true, unless(signs, "01")}} {
				keys = append(keys, keysIf(k.fits(opening), k)...)
			}
		}
		return keys
	},
}
