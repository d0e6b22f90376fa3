package script

import (
	"unicode"
	"unicode/utf8"

	"kindi/internal/grapheme"
)

// caseChoices weighs how often a small letter is followed by a capital. That is
// rare in prose, even transposed, and common if the two cases are one alphabet.
func (sv *survey) caseChoices(style Style) []rival {
	distinct := never
	if flips, pairs := sv.caseFlips(style); flips > 0 {
		odds := logRate(flips, pairs, 0.2, 0.45, 0.8) - logRate(flips, pairs, 0.003, 0.04)
		distinct = min(odds-3, 3)
	}
	return vary(&style, &style.Case, choice{caseSame, 0}, choice{caseDistinct, distinct})
}

// caseFlips counts the letters that follow a small letter, and the capitals among them.
func (sv *survey) caseFlips(style Style) (flips, pairs int) {
	if sv.upper == 0 || sv.lower == 0 {
		return 0, 0
	}
	afterLower := false
	for _, r := range sv.runes {
		switch {
		case grapheme.IsLetter(r):
			if afterLower {
				pairs++
				if unicode.IsUpper(r) {
					flips++
				}
			}
			afterLower = unicode.IsLower(r)
		case style.Symbols == symbolsLetters, style.Symbols == symbolsLeet, style.Symbols != symbolsTokens && unicode.IsSpace(r):
			afterLower = false
		}
	}
	return flips, pairs
}

// accentChoices offers other meanings for the letters outside the main alphabet.
func (sv *survey) accentChoices(style Style) []rival {
	marks, literal := never, never
	if style.characterwise() && sv.lateAccents { // too rare to be part of the cipher's alphabet
		marks, literal = 1, 3
	}
	if style.characterwise() && sv.asciiLetters < sv.letters {
		for _, r := range sv.runes {
			if !sv.isForeign(r) || style.Symbols == symbolsLetters && sv.isUnit(r) {
				continue
			}
			literal = -1.2
			if !sv.isLatin() {
				literal = 0.5
			}
			if _, accent := splitAccent(string(r)); accent != "" && (sv.isLatin() || hasTonos(r)) {
				marks = -3 // a key would have moved most accents to letters that take none
			}
		}
	}
	if style.characterwise() && sv.isLatin() && hasStrayAccent(sv.sample) {
		marks, literal = 1, -3
	}
	return vary(&style, &style.Accents, choice{accentsSymbols, 0}, choice{accentsMarks, marks}, choice{accentsLiteral, literal})
}

// directionChoices weighs on which side of their words the capitals and the
// punctuation stand.
func (sv *survey) directionChoices(style Style) []rival {
	weight := float64(longShot)
	if style.Symbols == symbolsLetters && style.Case == caseSame && sv.fields.worded() {
		weight = clamp(longShot+2.5*float64(sv.backwardSigns()), longShot, 3)
	}
	return vary(&style, &style.Direction, choice{forwards, 0}, choice{backwards, weight})
}

// backwardSigns counts the signs that the text runs backwards, less those that
// it runs forwards.
func (sv *survey) backwardSigns() int {
	at := func(i int) rune {
		if i < 0 || i >= len(sv.runes) {
			return ' '
		}
		return sv.runes[i]
	}
	signs := 0
	for i, r := range sv.runes {
		switch {
		case r == ',' || r == '.' || r == '!' || r == '?':
			signs += side(at(i+1), at(i-1), sv.isLetter)
		case sv.lower > 0 && unicode.IsUpper(r):
			signs += side(at(i-1), at(i+1), unicode.IsLower)
		}
	}
	return signs
}

// side returns 1 if a is part of a word and b is blank, and -1 for the opposite.
func side(a, b rune, inWord func(rune) bool) int {
	switch {
	case inWord(a) && unicode.IsSpace(b):
		return 1
	case inWord(b) && unicode.IsSpace(a):
		return -1
	}
	return 0
}

func (sv *survey) mostlyASCII() bool {
	ascii := 0
	for _, r := range sv.runes {
		if r < utf8.RuneSelf || unicode.Is(unicode.Punct, r) { // typeset quotes and dashes come with any text
			ascii++
		}
	}
	return 10*ascii >= 9*len(sv.runes)
}

// rawWeight is higher if the text is not plain letters and prose punctuation.
func (sv *survey) rawWeight() float64 {
	if sv.odd.count > 0 || sv.divider != 0 || 2*sv.letters < sv.visible {
		return -2
	}
	return -4.5
}
