package main

import (
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kindi"
)

func printPlaintext(r kindi.Result) error {
	const doubtful, normal = "\x1b[4;33m", "\x1b[0m" // underlined, yellow
	if !takesColour(os.Stdout) {
		return printText(r.Plaintext)
	}
	return printLines(markDoubts(r, doubtful, normal))
}

// A span is a range of bytes in a plaintext.
type span struct{ start, end int }

// doubts returns the runs of doubtful letters.
func doubts(r kindi.Result) (runs []span) {
	letter := 0
	for i, character := range r.Plaintext {
		if !unicode.IsLetter(character) || letter == len(r.Confidence) {
			continue
		}
		if letter++; r.Confidence[letter-1] >= kindi.Sure {
			continue
		}
		if len(runs) == 0 || runs[len(runs)-1].end != i {
			runs = append(runs, span{start: i})
		}
		runs[len(runs)-1].end = i + utf8.RuneLen(character)
	}
	return runs
}

// markDoubts makes the plaintext harmless, and encloses each run of doubtful letters.
func markDoubts(r kindi.Result, before, after string) string {
	var out strings.Builder
	text, start := r.Plaintext, 0
	for _, s := range doubts(r) {
		out.WriteString(harmless(text[start:s.start]) + before + text[s.start:s.end] + after)
		start = s.end
	}
	out.WriteString(harmless(text[start:]))
	return out.String()
}

// doubtfulWords lists the first words in doubt, as in "[j]ump", for readers without colour.
func doubtfulWords(r kindi.Result) string {
	const most = 8
	const before, after = "\x02", "\x03" // unlike brackets, never in a harmless text
	var words []string
	for word := range strings.FieldsSeq(markDoubts(r, before, after)) {
		if strings.Contains(word, before) && !slices.Contains(words, word) {
			words = append(words, word)
		}
		if len(words) > most {
			words[most] = "…"
			break
		}
	}
	return excerpt(strings.NewReplacer(before, "[", after, "]").Replace(strings.Join(words, " ")), 0, 2*lineWidth)
}
