package main

import (
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kindi"
	"kindi/internal/grapheme"
)

func printPlaintext(r kindi.Result) error {
	const doubtful, normal = "\x1b[4;33m", "\x1b[0m" // underlined, yellow
	colour := takesColour(os.Stdout)                 // on Windows, this sets up the console
	if !colour {
		return printText(r.Plaintext)
	}
	return printLines(markDoubts(r, doubtful, normal))
}

// A span is a range of bytes in a plaintext.
type span struct{ start, end int }

// doubts yields the runs of doubtful letters.
func doubts(r kindi.Result) iter.Seq[span] {
	return func(yield func(span) bool) {
		var run span
		letters := grapheme.LetterFinder{Text: r.Plaintext}
		for letter, confidence := range r.Confidence {
			if !isDoubtful(confidence) {
				continue
			}
			from, to := letters.Find(letter)
			if from == to {
				break
			}
			if run.end != from {
				if run.end > 0 && !yield(run) {
					return
				}
				run.start = from
			}
			run.end = to
		}
		if run.end > 0 {
			yield(run)
		}
	}
}

func isDoubtful(confidence float32) bool { return confidence < kindi.Sure }

// markDoubts makes the plaintext harmless, and encloses each run of doubtful letters.
func markDoubts(r kindi.Result, before, after string) string {
	var out strings.Builder
	text, start := r.Plaintext, 0
	for s := range doubts(r) {
		out.WriteString(harmless(text[start:s.start]) + before + text[s.start:s.end] + after)
		start = s.end
	}
	out.WriteString(harmless(text[start:]))
	return out.String()
}

// doubtfulWords lists the first words in doubt, as in "[j]ump", for readers
// without colour. If it cannot list them all, it counts their letters.
func doubtfulWords(r kindi.Result) string {
	const most = 8
	letters := 0
	for _, confidence := range r.Confidence {
		if isDoubtful(confidence) {
			letters++
		}
	}
	if letters == 0 {
		return ""
	}
	var words []string
	for word := range bracketedWords(r) {
		if slices.Contains(words, word) {
			continue
		}
		if len(words) == most {
			return fmt.Sprintf("%s … (%d letters in all)", strings.Join(words, " "), letters)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// bracketedWords yields each word that holds a doubt. Of a word that is too
// long for a report, it yields the part from just before its first doubt.
func bracketedWords(r kindi.Result) iter.Seq[string] {
	const shownBefore, shownInAll = 15, 40 // characters
	return func(yield func(string) bool) {
		text := r.Plaintext
		var word strings.Builder
		written, wordEnd := 0, 0
		finished := func() string { return excerpt(word.String()+text[written:wordEnd], 0, shownInAll) }
		for s := range doubts(r) {
			if s.start >= wordEnd {
				if word.Len() > 0 && !yield(finished()) {
					return
				}
				word.Reset()
				written = startOfWord(text, s.start, shownBefore)
				wordEnd = len(text) - len(strings.TrimLeftFunc(text[s.end:], isInWord))
			}
			word.WriteString(text[written:s.start] + "[" + text[s.start:s.end] + "]")
			written = s.end
		}
		if word.Len() > 0 {
			yield(finished())
		}
	}
}

// startOfWord goes back from a byte to the start of its word, but by no more than most characters.
func startOfWord(text string, at, most int) int {
	for range most {
		character, size := utf8.DecodeLastRuneInString(text[:at])
		if !isInWord(character) {
			break
		}
		at -= size
	}
	return at
}

func isInWord(r rune) bool { return !unicode.IsSpace(r) }
