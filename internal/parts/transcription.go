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
	noteTag    = pattern(`<(CLEARTEXT|PLAINTEXT|SIGNATURE|ABBR)\b[^<>]*>`)
	catchword  = pattern(`<CATCHWORD\b([^<>]*)>`)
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
		// A catchword repeats the start of the next page, and is in cipher if that is.
		for _, at := range catchword().FindAllStringSubmatchIndex(text, -1) {
			marks = append(marks, mark{from: at[0], to: at[2], ends: true}, mark{from: at[3], to: at[1], ends: true})
		}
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
