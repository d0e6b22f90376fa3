package script

import (
	"strings"
	"unicode/utf8"
)

// sampleBytes is how much of a text decides how it may be written.
const sampleBytes = 4096

// sampleOf returns a typical part of the enciphered text.
func sampleOf(messages []message) (sample string, whole bool) {
	whole = true
	for _, m := range messages {
		body := strings.TrimSpace(m.body)
		if room := max(0, sampleBytes-len(sample)); len(body) > room {
			body, whole = typicalPart(body, room), false
		}
		if sample != "" && body != "" {
			sample += "\n"
		}
		sample += body
	}
	return sample, whole
}

// typicalPart returns about size bytes of a longer text. Only its start is surely in step with symbols
// of several characters. But a book opens with its contents, whose few words would pass for a cipher's tokens.
func typicalPart(text string, size int) string {
	start := opening(text, size)
	_, rest, _ := strings.Cut(text[len(text)/2:], "\n")
	if middle := opening(rest, size); distinctWords(middle) > 2*distinctWords(start) {
		return middle
	}
	return start
}

func opening(text string, size int) string {
	if len(text) <= size {
		return text
	}
	for !utf8.RuneStart(text[size]) {
		size--
	}
	return text[:size]
}

func distinctWords(text string) int {
	seen := map[string]bool{}
	for word := range strings.FieldsSeq(text) {
		seen[word] = true
	}
	return len(seen)
}
