package script

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The reasons why a text cannot be read.
var (
	ErrEmpty          = errors.New("there is nothing to decipher")
	ErrBinary         = errors.New("the input is binary, not text")
	ErrEncoding       = errors.New("the input is not valid UTF-8")
	ErrTooLarge       = fmt.Errorf("the input is over the limit of %d MB", MaxBytes>>20)
	ErrTooManySymbols = fmt.Errorf("the input has more than %d distinct symbols", MaxSymbols)
)

// cleanAll checks the texts and removes the differences that no reader sees.
func cleanAll(texts []string) ([]string, error) {
	size := 0
	for _, text := range texts {
		size += len(text)
	}
	if size > MaxBytes {
		return nil, ErrTooLarge
	}
	if len(texts) == 0 {
		return nil, ErrEmpty
	}
	cleaned := make([]string, len(texts))
	for i, text := range texts {
		if err := checkText(text); err != nil {
			if len(texts) > 1 {
				err = fmt.Errorf("message %d: %w", i+1, err)
			}
			return nil, err
		}
		cleaned[i] = clean(text)
	}
	return cleaned, nil
}

func checkText(text string) error {
	switch {
	case isBinary(text):
		return ErrBinary
	case !utf8.ValidString(text):
		return ErrEncoding
	case strings.TrimLeftFunc(text, isBlank) == "":
		return fmt.Errorf("%w: the input is empty", ErrEmpty)
	}
	return nil
}

// isBinary tolerates a few control characters, such as the colours of a pasted
// terminal, but no NUL.
func isBinary(text string) bool {
	head, controls := text[:min(len(text), sampleBytes)], 0
	for i := range len(head) {
		if b := head[i]; b < ' ' && b != '\x1b' && !unicode.IsSpace(rune(b)) {
			controls++
		}
	}
	return controls > 2+len(head)/20 || strings.IndexByte(text, 0) >= 0
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || plainRune(r) < 0 }

// clean composes accents, drops invisible characters, and makes odd spaces and
// line breaks plain. It copies the text only if that changes it.
func clean(text string) string {
	if hasBareCR(text) {
		text = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text)
	}
	if isASCII(text) || !strings.ContainsFunc(text, mayChange) {
		return text
	}
	return norm.NFC.String(strings.Map(plainRune, text))
}

// mayChange is false for common characters that cleaning leaves alone, which
// spares most texts the normalizer.
func mayChange(r rune) bool {
	switch {
	case r < 0x300: // Latin
		return plainRune(r) != r
	case r >= 0x390 && r < 0x483, r >= 0x2010 && r < 0x2028: // Greek, Cyrillic, punctuation
		return false
	case r >= 0x4e00 && r < 0xa000, r >= 0x1f000 && r < 0x20000: // ideographs, emoji
		return false
	}
	return true
}

func hasBareCR(text string) bool {
	returns := strings.Count(text, "\r")
	return returns > 0 && returns > strings.Count(text, "\r\n")
}

// plainRune returns the character that r is taken for, or -1 if r is invisible.
func plainRune(r rune) rune {
	switch {
	case r < 0x85:
		return r
	case r == 0x85, r == '\u2028', r == '\u2029':
		return '\n'
	case r == '\u00a0', r >= '\u2000' && r <= '\u200a', r == '\u202f', r == '\u205f', r == '\u2800', r == '\u3000':
		return ' '
	case r == '\u00ad', r == '\u200b', r == '\u200c', r == '\u200e', r == '\u200f', r == '\u2060', r == '\ufeff':
		return -1
	}
	return r
}

func isASCII(text string) bool {
	var bits byte
	for ; len(text) >= 8 && bits < utf8.RuneSelf; text = text[8:] {
		bits |= text[0] | text[1] | text[2] | text[3] | text[4] | text[5] | text[6] | text[7]
	}
	for i := range min(len(text), 8) {
		bits |= text[i]
	}
	return bits < utf8.RuneSelf
}
