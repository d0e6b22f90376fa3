package textfile

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsPrintable reports whether a text can be shown and pasted, which what gzip or XOR writes seldom can.
func IsPrintable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) })
}
