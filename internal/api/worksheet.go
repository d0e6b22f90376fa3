package api

// What makes a ciphertext fit to hand out as a puzzle.

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"kindi/cipher"
)

// isInClear reports whether most letters of a message stand in its ciphertext as they were.
func isInClear(plaintext, ciphertext string) bool {
	// A layout drops punctuation and ROT47 turns it into letters, so neither way of counting places serves alone.
	isVisible := func(r rune) bool { return !unicode.IsSpace(r) && (r <= unicode.MaxLatin1 || !unicode.IsMark(r)) }
	isAlphanumeric := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	plaintext, ciphertext = decomposed(plaintext), decomposed(ciphertext)
	return slices.Equal(bare(plaintext, isAlphanumeric), bare(ciphertext, isAlphanumeric)) ||
		mostlySame(bare(plaintext, unicode.IsLetter), bare(ciphertext, unicode.IsLetter)) ||
		mostlySame(bare(plaintext, isVisible), bare(ciphertext, isVisible))
}

func decomposed(text string) string { return norm.NFD.String(cases.Fold().String(text)) }

func bare(text string, keeps func(rune) bool) []rune {
	characters := make([]rune, 0, len(text))
	for _, r := range text {
		if keeps(r) {
			characters = append(characters, r)
		}
	}
	return characters
}

func mostlySame(plain, written []rune) bool {
	letters, same := 0, 0
	for at, r := range plain {
		if unicode.IsLetter(r) {
			letters++
			if at < len(written) && written[at] == r {
				same++
			}
		}
	}
	return 4*same > 3*letters // a Vigenère keyword may well be half As
}

// unicityDistance is about the fewest letters that one key alone turns into
// language: the key's information over the language's redundancy (Shannon).
func unicityDistance(key cipher.Key) int {
	// A letter or number of a key holds at most ln 26 nats, and a letter of English has about 2 to spare.
	const perItem, redundancy = 3.26, 2
	items := 0
	for _, step := range cipher.Steps(key) {
		_, fields, _ := strings.Cut(step.String(), ":")
		parameter, _, _ := strings.Cut(fields, ":")
		items += len(bare(parameter, unicode.IsLetter)) + len(strings.FieldsFunc(parameter, func(r rune) bool { return !unicode.IsDigit(r) }))
	}
	return int(float64(items) * perItem / redundancy)
}

func (o Order) warnings(key cipher.Key) (warnings []string) {
	if letters, needed := len(bare(o.Plaintext, unicode.IsLetter)), unicityDistance(key); letters < needed {
		warnings = append(warnings, fmt.Sprintf(
			"The Message is too short to be sure of without the key: it has %d letters, and this key needs about %d.", letters, needed))
	}
	if kind, err := cipher.Lookup(key.Kind()); err == nil && o.Key != "" && o.Kind != "" && kind.Name != o.Kind {
		warnings = append(warnings, fmt.Sprintf("This Key is of another Kind: %s.", kind.Label))
	}
	return warnings
}

// solution is what solving a ciphertext by hand comes to, fillers and all.
func (o Order) solution(key cipher.Key, ciphertext string) string {
	decrypted, err := key.Decrypt(ciphertext)
	if kind, _ := cipher.Lookup(key.Kind()); err != nil || kind.Polyphonic {
		return o.Plaintext
	}
	return decrypted
}

// caseMatters reports whether a ciphertext would say something else in capitals.
func caseMatters(key cipher.Key, ciphertext string) bool {
	asWritten, _ := key.Decrypt(ciphertext) // an error gives no text, which differs
	inCapitals, _ := key.Decrypt(strings.ToUpper(ciphertext))
	return !strings.EqualFold(asWritten, inCapitals)
}
