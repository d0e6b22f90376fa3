package cipher

import (
	"cmp"
	"strings"
	"unicode"

	"kindi/internal/grapheme"
)

// Morse writes letters, digits and punctuation in the International Morse code,
// with a space between letters and " / " between words. Other signs stay as they are.
//
// Decrypt gives lower case. It takes any dots and dashes that MorseSign knows.
// The shortest gap in a text divides its letters, and the others divide words.
type Morse struct {
	// Signs, if set, stand for the dot and the dash. A third follows each letter
	// in place of a space, and comes twice between words.
	Signs string
}

// Kind is "morse".
func (Morse) Kind() string     { return "morse" }
func (k Morse) String() string { return "morse" + signsOption(k.Signs) }

// morseKey is the code as a substitution, which knows how to write and read tokens.
var morseKey = func() Substitution {
	table := make(map[string]string, len(morseCodes))
	for r, code := range morseCodes {
		table[code] = string(r)
	}
	return Substitution{Alphabet: morseAlphabet, Table: table, Tokens: true}
}()

func (k Morse) Encrypt(plaintext string) (string, error) {
	if k.Signs != "" {
		return k.encryptInSigns(plaintext)
	}
	plaintext = k.fold(plaintext)
	err := cmp.Or(
		refuse(plaintext, func(r rune) bool {
			return grapheme.IsLetter(r) && !strings.Contains(morseAlphabet, strings.ToLower(string(r)))
		}, onlyEnglish),
		refuse(plaintext, func(r rune) bool { return MorseSign(r) != r && morseCodes[r] == "" }, "they would be read back as dots or dashes, so leave them out"),
	)
	if err != nil {
		return "", err
	}
	return morseKey.Encrypt(plaintext)
}

func (k Morse) Decrypt(ciphertext string) (string, error) { return k.decrypt(ciphertext, Unknown) }

func (k Morse) decrypt(ciphertext string, unknown rune) (string, error) {
	if k.Signs != "" {
		return k.decryptSigns(ciphertext, unknown)
	}
	book, err := morseKey.codebook()
	if err != nil {
		return "", err
	}
	text := strings.NewReplacer(" { ", "{", " } ", "}", " }", "}").Replace(plainDots(ciphertext)) // a flag's braces divide no words
	book.unknown, book.letterGap = string(unknown), morseLetterGap(text)
	return book.decipher(text), nil
}

// plainDots writes all dots and dashes alike. Phones and word processors make an ellipsis of three dots.
func plainDots(text string) string {
	return strings.Map(MorseSign, strings.ReplaceAll(grapheme.Clean(text), "…", "..."))
}

// morseLetterGap returns the shortest gap between two codes of a line that is
// made only of dividers. Of two as short, it takes the commoner, but a space, which
// is the usual way, unless another is over twice as common.
func morseLetterGap(text string) string {
	const sample = 1 << 16
	text = text[:min(len(text), sample)]
	isSign := func(r rune) bool { return r == '.' || r == '-' }
	counts, best := map[string]int{}, ""
	for gap := range strings.FieldsFuncSeq(strings.TrimFunc(text, func(r rune) bool { return !isSign(r) }), isSign) {
		if strings.Trim(gap, " ,;"+wordDividers) != "" || strings.Contains(gap, wordGap) {
			continue
		}
		counts[gap]++
		if best == "" || cmp.Or(len(best)-len(gap), counts[gap]-counts[best]) > 0 {
			best = gap
		}
	}
	if best == "" || len(best) == 1 && counts[best] <= 2*counts[letterGap] {
		return letterGap
	}
	return best
}

func (Morse) fold(plaintext string) string {
	return foldInto(morseAlphabet, typewriter.Replace(plaintext))
}

func (Morse) needsSpaces() bool { return true }

var morseKind = Kind{
	Name: "morse", Label: "Morse", Hint: "letters, digits and punctuation in dots and dashes",
	Example: "morse", Options: []string{"signs"}, Encoding: true,
	parse: func(f *fields) Key { return Morse{Signs: f.signs()} },
	recognize: func(opening string) []Key {
		if isDotsAndDashes(opening) {
			return []Key{Morse{}}
		}
		return morseInOtherSigns(opening)
	},
}

func isDotsAndDashes(text string) bool {
	signs := 0
	for _, r := range text {
		if sign := MorseSign(r); sign == '.' || sign == '-' || r == '…' {
			signs++
		} else if !unicode.IsSpace(r) && !strings.ContainsRune(punctuation+"\ufffd", r) {
			return false
		}
	}
	return signs > 0
}
