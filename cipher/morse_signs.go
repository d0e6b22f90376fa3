package cipher

// Puzzles often disguise Morse, by writing it in digits, letters or emoji.

import (
	"slices"
	"strings"
	"unicode"

	"kindi/internal/grapheme"
)

const dotAndDash = ".-"

// stream returns the key that writes three signs as one run, and whether there are three.
func (k Morse) stream() (Pollux, bool) {
	signs := []rune(k.Signs)
	if len(signs) != len(MorseSigns) {
		return Pollux{}, false
	}
	return Pollux{string(signs[0]), string(signs[1]), string(signs[2])}, true
}

// Idle counts the dividers of a text in three signs that follow the two which end a word.
func (k Morse) Idle(ciphertext string) (idle int) {
	const endOfWord = 2
	stream, isStream := k.stream()
	if !isStream {
		return 0
	}
	run := 0
	for _, r := range ciphertext {
		if string(r) == stream.Dividers {
			run++
		} else if !unicode.IsSpace(r) {
			idle, run = idle+max(run-endOfWord, 0), 0
		}
	}
	return idle
}

func (k Morse) encryptInSigns(plaintext string) (string, error) {
	if stream, ok := k.stream(); ok {
		return stream.Encrypt(plaintext)
	}
	if err := refuse(k.fold(plaintext), func(r rune) bool { return strings.ContainsRune(k.Signs, r) && morseCodes[unicode.ToLower(r)] == "" }, "they would be read back as dots or dashes, so leave them out"); err != nil {
		return "", err
	}
	text, err := Morse{}.Encrypt(plaintext)
	if err != nil {
		return "", err
	}
	return respell(text, dotAndDash, k.Signs)
}

func (k Morse) decryptSigns(ciphertext string, unknown rune) (string, error) {
	if stream, ok := k.stream(); ok {
		return stream.decrypt(ciphertext, unknown)
	}
	text, err := respell(grapheme.Clean(ciphertext), k.Signs, dotAndDash)
	if err != nil {
		return "", err
	}
	return Morse{}.decrypt(text, unknown)
}

// morseInOtherSigns returns the keys under which a text of two or three signs is runs as long as Morse's codes.
func morseInOtherSigns(text string) (keys []Key) {
	if pairs := twoSigns(text); pairs != nil && strings.Contains(strings.TrimSpace(text), " ") {
		codes := strings.FieldsFunc(grapheme.Unstyled(text), func(r rune) bool { return !strings.ContainsRune(pairs[0], r) })
		if areLikeMorse(codes) {
			return []Key{Morse{pairs[0]}, Morse{pairs[1]}}
		}
	}
	var signs []rune
	for _, r := range text {
		if !unicode.IsSpace(r) && r != unicode.ReplacementChar && !slices.Contains(signs, r) {
			signs = append(signs, r)
		}
		if len(signs) > len(MorseSigns) {
			return nil
		}
	}
	for i := 0; i < len(signs) && len(signs) == len(MorseSigns); i++ {
		a, b, divider := signs[(i+1)%3], signs[(i+2)%3], signs[i]
		if areLikeMorse(strings.FieldsFunc(withoutBlanks(text), func(r rune) bool { return r == divider })) {
			keys = append(keys, Morse{string([]rune{a, b, divider})}, Morse{string([]rune{b, a, divider})})
		}
	}
	return keys
}

// areLikeMorse reports whether some runs of signs are mostly as short as the codes of letters, and none longer than any code.
func areLikeMorse(runs []string) bool {
	const fewest, longestLetter, longest = 3, 4, 7
	letters := 0
	for _, run := range runs {
		switch size := len([]rune(run)); {
		case size > longest:
			return false
		case size <= longestLetter:
			letters++
		}
	}
	isEven := !slices.ContainsFunc(runs[:max(len(runs)-1, 0)], func(run string) bool { return len(run) != len(runs[0]) })
	return len(runs) >= fewest && 2*letters > len(runs) && !isEven
}
