package script

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const zeroWidthJoiner = '\u200d'

// characterSize returns the bytes in the first character of text, as a reader
// counts characters: an emoji of several code points is one, and so is CRLF.
func characterSize(text string) int {
	first, size := utf8.DecodeRuneInString(text)
	next, _ := utf8.DecodeRuneInString(text[size:])
	if first == '\r' && next == '\n' {
		return 2
	}
	if !extends(next) && !(isRegional(first) && isRegional(next)) {
		return size
	}
	cluster, _, _, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	return len(cluster)
}

// extends reports whether r belongs to the character before it.
func extends(r rune) bool {
	switch {
	case r < 0x300, r >= 0x370 && r < 0x483: // Latin, Greek and Cyrillic letters
		return false
	case r >= 0x1f000 && r < 0x20000:
		return r >= 0x1f3fb && r <= 0x1f3ff // skin tones
	}
	return r == zeroWidthJoiner || r >= 0xe0020 && r <= 0xe007f || unicode.IsMark(r)
}

// isRegional reports whether r is half of a country's flag.
func isRegional(r rune) bool { return r >= 0x1f1e6 && r <= 0x1f1ff }

// baseRune returns the code point that tells what kind of character this is.
// A digit on a key cap counts as a picture.
func baseRune(character string) rune {
	if len(character) > 3 && strings.HasSuffix(character, "\u20e3") {
		return '🔢'
	}
	return firstRune(character)
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// isLetter leaves out the modifier letter that is typed as an apostrophe.
func isLetter(r rune) bool { return unicode.IsLetter(r) && r != 'ʼ' }

// isPicture reports whether r is an emoji, a dingbat or the like.
func isPicture(r rune) bool {
	return r > unicode.MaxLatin1 && (r >= 0x1f000 && r < 0x1fb00 || unicode.In(r, unicode.S, unicode.No, unicode.Nl, unicode.Co))
}

func isAlphanumeric(r rune) bool { return isLetter(r) || unicode.IsDigit(r) || isPicture(r) }

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' }

func countLetters(text string) int {
	letters := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters
}

// baseRunes returns one rune for each character of text, and LF for CRLF.
func baseRunes(text string) []rune {
	runes := make([]rune, 0, len(text))
	for text != "" {
		size, r := 1, rune(text[0])
		if r >= utf8.RuneSelf || len(text) > 1 && text[1] >= utf8.RuneSelf {
			size = characterSize(text)
			r = baseRune(text[:size])
		}
		if r != '\r' {
			runes = append(runes, r)
		}
		text = text[size:]
	}
	return runes
}

// reverse writes text backwards, keeping each character whole.
func reverse(text string) string {
	reversed := make([]byte, len(text))
	for text != "" {
		size := characterSize(text)
		copy(reversed[len(text)-size:], text[:size])
		text = text[size:]
	}
	return string(reversed)
}
