package parts

import (
	"slices"
	"strings"
	"unicode"

	"kindi/internal/grapheme"
)

// The notes that transcribers put among a cipher's symbols, as in the DECODE database.
var (
	headerLine = pattern(`(?m)^#[A-Z][A-Z _/-]{2,}:.*$`)
	noteTag    = pattern(`<(CLEARTEXT|PLAINTEXT|CATCHWORD|SIGNATURE|ABBR)\b[^<>]*>`)
	brackets   = pattern(`\[[^\[\]]*\pL[^\[\]]*\]`)
	placeLabel = pattern(`(?im)^[ \t]*(#?(line|page|folio|fol) ?\.?|[lpf]\.) ?\d+[rv]?\b[:.)]?`)
)

// transcriptionMarks finds a transcriber's notes. Labels count only among numbers, and brackets among many digits, as elsewhere they may be enciphered.
func transcriptionMarks(text string) (marks []mark) {
	if strings.HasPrefix(text, "#") || strings.Contains(text, "\n#") {
		marks = matches(headerLine(), text, true)
	}
	if strings.Contains(text, "<") {
		marks = append(marks, matches(noteTag(), text, true)...)
	}
	const fewestDigits, leastDigitsEach = 60, 20 // for each letter outside the notes
	const mostLettersEach = 4                    // for each digit, where signs are transcribed by both
	letters, digits := countAlphanumerics(text)
	if digits < fewestDigits || letters == 0 {
		return marks
	}
	bracketed := matches(brackets(), text, true)
	notes := slices.Concat(bracketed, matches(placeLabel(), text, false))
	for _, m := range slices.Concat(marks, notes) {
		itsLetters, itsDigits := countAlphanumerics(text[m.from:m.to])
		letters, digits = letters-itsLetters, digits-itsDigits
	}
	switch {
	case digits >= max(fewestDigits, leastDigitsEach*letters):
		return append(marks, notes...)
	case mostLettersEach*digits >= letters && standApart(text, bracketed):
		return append(marks, bracketed...)
	}
	return marks
}

// standApart reports whether some brackets are all that a text has, and white space sets each off. As symbols they would fall anywhere.
func standApart(text string, bracketed []mark) bool {
	return strings.Count(text, "[")+strings.Count(text, "]") == 2*len(bracketed) && !slices.ContainsFunc(bracketed, func(m mark) bool {
		return m.from > 0 && !unicode.IsSpace(grapheme.LastRune(text[:m.from])) || m.to < len(text) && !unicode.IsSpace(grapheme.FirstRune(text[m.to:]))
	})
}

// symbolWords returns the words that are the names of signs, as in "plus tri x.", if a text is written in such.
// Some are words of a language too, but no clear text has so few.
func symbolWords(text string, words []word) map[string]bool {
	const fewestWords, fewestNames, mostNames, leastUses = 150, 20, 200, 5
	if len(words) < fewestWords {
		return nil
	}
	uses := map[string]int{}
	for _, w := range words {
		uses[w.in(text)]++
		if len(uses) > mostNames {
			return nil
		}
	}
	if len(uses) < fewestNames || len(words) < leastUses*len(uses) {
		return nil
	}
	names := map[string]bool{}
	for name, count := range uses {
		names[name] = count > 1
	}
	return names
}

func countAlphanumerics(text string) (letters, digits int) {
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		} else if unicode.IsDigit(r) {
			digits++
		}
	}
	return letters, digits
}
