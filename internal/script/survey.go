package script

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"kindi/internal/grapheme"
)

// A survey holds what a sample shows of the way a text is written.
type survey struct {
	sample string // without its flags
	flags  string
	whole  bool // the sample is all the text
	// lateAccents is set if letters outside ASCII stand only beyond the sample.
	lateAccents bool
	units       bool   // signs such as µ and Ω are those of units
	turkish     bool   // I is the capital of ı
	runes       []rune // one for each character of the sample

	visible, blanks, lineBreaks int
	letters, asciiLetters       int // pictures are letters if there are many
	pictures, digits            int
	upper, lower                int

	divider rune    // the character that does the work of white space, or 0
	fields  spacing // how well the pieces between blanks and dividers fit words, or groups
	odd     oddities
	tokens  func() *tokenSurvey
}

func newSurvey(messages []message) *survey {
	sv := &survey{}
	sv.sample, sv.whole = sampleOf(messages)
	sv.sample, sv.flags = cutFlags(sv.sample)
	sv.runes = baseRunes(sv.sample)
	sv.count()
	sv.turkish = hasTurkishCase(sv.sample)
	sv.units = sv.signsAreUnits()
	sv.lateAccents = !sv.whole && sv.letters > 0 && !slices.ContainsFunc(sv.runes, sv.isBeyondASCII) && slices.ContainsFunc(messages, sv.goesBeyondASCII)
	sv.findDivider()
	sv.odd = sv.findOddities()
	sv.tokens = sync.OnceValue(func() *tokenSurvey { return surveyTokens(sv) })
	return sv
}

func (sv *survey) isBeyondASCII(r rune) bool {
	return r >= utf8.RuneSelf && sv.isLetter(r) && !sv.isUnit(r)
}

func (sv *survey) goesBeyondASCII(m message) bool {
	return !grapheme.IsASCII(m.body) && strings.ContainsFunc(m.body, sv.isBeyondASCII)
}

func (sv *survey) count() {
	for _, r := range sv.runes {
		switch {
		case r == '\n':
			sv.lineBreaks++
		case unicode.IsSpace(r):
			sv.blanks++
		case grapheme.IsLetter(r):
			sv.countLetter(r)
		case unicode.IsDigit(r):
			sv.digits++
		case isPicture(r):
			sv.pictures++
		}
	}
	sv.visible = len(sv.runes) - sv.lineBreaks - sv.blanks
	if 3*sv.pictures < sv.letters { // decoration
		sv.pictures = 0
	}
	sv.letters += sv.pictures
}

func (sv *survey) countLetter(r rune) {
	sv.letters++
	if r < utf8.RuneSelf {
		sv.asciiLetters++
	}
	if unicode.IsUpper(r) {
		sv.upper++
	} else if unicode.IsLower(r) {
		sv.lower++
	}
}

// findDivider looks for a character, such as _ or •, that divides the letters
// into words or groups better than white space does.
func (sv *survey) findDivider() {
	sv.fields = sv.weighFields(0)
	others := sv.visible - sv.letters - sv.digits
	if others <= sv.blanks || sv.letters+sv.digits < 2*others {
		return
	}
	counts := map[rune]int{}
	var commonest rune
	for _, r := range sv.runes {
		if !isAlphanumeric(r) && !unicode.IsSpace(r) {
			counts[r]++
			if counts[r] > counts[commonest] {
				commonest = r
			}
		}
	}
	if counts[commonest] <= sv.blanks || 2*counts[commonest] < others {
		return
	}
	least := max(0, sv.fields.words, sv.fields.groups)
	if counts[commonest] < others { // it may be one of several that stand for letters
		least += 3
	}
	if fields := sv.weighFields(commonest); max(fields.wordsOverLetter(), fields.groups) > least {
		sv.divider, sv.fields = commonest, fields
	}
}

// weighFields weighs the pieces between white space and dividers. Groups may be
// counted with their punctuation or without it.
func (sv *survey) weighFields(divider rune) spacing {
	all, letters := make([]int, 0, sv.blanks+1), make([]int, 0, sv.blanks+1)
	length, letterCount := 0, 0
	for i := 0; i <= len(sv.runes); i++ {
		if i < len(sv.runes) && sv.runes[i] != divider && !unicode.IsSpace(sv.runes[i]) {
			length++
			if sv.isLetter(sv.runes[i]) {
				letterCount++
			}
			continue
		}
		if length > 0 {
			all = append(all, length)
		}
		if letterCount > 0 {
			letters = append(letters, letterCount)
		}
		length, letterCount = 0, 0
	}
	fields := weighLengths(all)
	if sv.letters < sv.visible && 2*sv.letters > sv.visible {
		other := weighLengths(letters)
		fields.words, fields.signsFill = max(fields.words, other.words), fields.groups > other.groups && sv.digits == 0
		if other.groups > fields.groups {
			fields.groups, fields.groupSize = other.groups, other.groupSize
		}
	}
	return fields
}
