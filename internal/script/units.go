package script

import (
	"slices"
	"strings"
	"unicode"

	"kindi/internal/grapheme"
)

// isUnitSign reports whether r is a letter to Unicode, but may be a sign beside a number, as in 46 µm, 5 kΩ or 1º.
func isUnitSign(r rune) bool {
	const firstLetterlike, lastLetterlike = '\u2100', '\u214f'
	return r > unicode.MaxASCII && grapheme.IsLetter(r) &&
		(strings.ContainsRune("µªº", r) || firstLetterlike <= r && r <= lastLetterlike || unicode.In(r, unicode.Greek, unicode.Lm))
}

// signsAreUnits reports whether the sample has letters of another sort, and such signs only beside numbers.
func (sv *survey) signsAreUnits() bool {
	const reach = len("5 k") // from the last digit to the sign
	signs := 0
	for i, r := range sv.runes {
		if !isUnitSign(r) {
			continue
		}
		if !slices.ContainsFunc(sv.runes[max(i-reach, 0):min(i+reach, len(sv.runes))], unicode.IsDigit) {
			return false
		}
		signs++
	}
	return 2*signs < sv.letters
}

// isUnit reports whether r is the sign of a unit in this text, which no cipher on letters changes.
func (sv *survey) isUnit(r rune) bool { return sv.units && isUnitSign(r) }
