package script

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kindi/internal/grapheme"
)

// isLetter reports whether r is a letter of this text.
func (sv *survey) isLetter(r rune) bool {
	return grapheme.IsLetter(r) || sv.pictures > 0 && isPicture(r)
}

// isForeign reports whether r is a letter from outside the text's main
// alphabet: é among ASCII letters, or an ASCII letter among runes. Russian
// ciphers often pass over ё.
func (sv *survey) isForeign(r rune) bool {
	return grapheme.IsLetter(r) && (r < utf8.RuneSelf) != sv.isLatin() || unicode.ToLower(r) == 'ё' || hasTonos(r) || hasHamza(r)
}

// caseless returns the one name of a symbol in either case.
func (sv *survey) caseless(written string) string {
	switch {
	case sv.turkish && (written == "ı" || written == "I"):
		return "ı"
	case written == "µ" && (sv.units || sv.isLatin()):
		return written // its capital is Greek, and would come back as another letter
	case sv.turkish && written == "İ":
		return "I"
	}
	return grapheme.Upper(written)
}

func (sv *survey) isLatin() bool { return 4*sv.asciiLetters >= sv.letters }

func (sv *survey) mostlyAlphanumeric() bool { return 3*(sv.letters+sv.digits) >= 2*sv.visible }

func (sv *survey) lines() []string {
	return strings.Split(strings.ReplaceAll(sv.sample, "\r", ""), "\n")
}

// grouped reports whether white space cuts the text into groups of one size.
// Longer pieces are lines, which say nothing of what a blank means.
func (sv *survey) grouped() bool {
	const longestGroup = 12
	return sv.fields.grouped() && sv.fields.groupSize <= longestGroup
}

// maxInventory is the most characters that codes such as hex are made of.
const maxInventory = 16

// inventory counts the distinct visible characters, up to one over maxInventory.
func (sv *survey) inventory() int {
	seen := make([]rune, 0, maxInventory+1)
	for _, r := range sv.runes {
		r = unicode.ToUpper(r)
		if !unicode.IsSpace(r) && !slices.Contains(seen, r) {
			seen = append(seen, r)
			if len(seen) > maxInventory {
				break
			}
		}
	}
	return len(seen)
}
