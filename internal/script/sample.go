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
// of several characters. But a book may open with its contents or a table, which would pass for tokens.
func typicalPart(text string, size int) string {
	// Two pieces of one novel differ in under a fifth of their bytes.
	const unlike = 0.25
	start, middle, late := opening(text, size), linesFrom(text, len(text)/2, size), linesFrom(text, len(text)/4*3, size)
	if len(middle) > size/2 && distance(start, middle) > max(unlike, distance(middle, late)) {
		return middle
	}
	return start
}

// linesFrom returns about size bytes, from the first line or word that starts after a place.
func linesFrom(text string, at, size int) string {
	near := text[at:min(at+size, len(text))]
	start := strings.IndexByte(near, '\n')
	if start < 0 {
		start = strings.IndexByte(near, ' ')
	}
	if start < 0 {
		return ""
	}
	return opening(text[at+start+1:], size)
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

// distance returns the share of one text's bytes that would have to change to give it the frequencies of another's.
func distance(a, b string) (share float64) {
	var surplus [256]float64
	for i := range len(a) {
		surplus[a[i]] += 1 / float64(len(a))
	}
	for i := range len(b) {
		surplus[b[i]] -= 1 / float64(len(b))
	}
	for _, s := range surplus {
		share += max(s, 0)
	}
	return share
}
