package grapheme

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// IsBlank reports whether r is white space or invisible.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || plainRune(r) < 0 }

// Clean composes accents, drops invisible characters and marks that follow no
// character, and makes odd spaces and line breaks plain. It copies the text only if that changes it.
func Clean(text string) string {
	if hasBareCR(text) {
		text = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text)
	}
	if IsASCII(text) || !anyMayChange(text) {
		return text
	}
	afterBlank := true
	return norm.NFC.String(strings.Map(func(r rune) rune {
		r = plainRune(r)
		if r < 0 || afterBlank && extends(r) { // reversing or unwrapping would join it to another character
			return -1
		}
		afterBlank = unicode.IsSpace(r) || unicode.IsControl(r)
		return r
	}, text))
}

func anyMayChange(text string) bool {
	for _, r := range text {
		if r >= utf8.RuneSelf && mayChange(r) {
			return true
		}
	}
	return false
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
		return extends(r)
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

// IsASCII reports whether text is all ASCII.
func IsASCII(text string) bool {
	var bits byte
	for ; len(text) >= 8 && bits < utf8.RuneSelf; text = text[8:] {
		bits |= text[0] | text[1] | text[2] | text[3] | text[4] | text[5] | text[6] | text[7]
	}
	for i := range min(len(text), 8) {
		bits |= text[i]
	}
	return bits < utf8.RuneSelf
}
