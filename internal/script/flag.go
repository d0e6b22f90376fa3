package script

import (
	"strings"
	"unicode"
)

// maxFlagBytes is the most that the braces of a flag such as CTF{...} hold.
const maxFlagBytes = 256

// flagEnd returns the index of the brace that closes the flag in which text
// starts, or -1.
func flagEnd(text string) int {
	end := strings.IndexAny(text[:min(len(text), maxFlagBytes)], "{}")
	if end < 0 || text[end] != '}' {
		return -1
	}
	return end
}

// withoutFlags drops what flags hold, whose digits, underscores and wild case
// say nothing of how the rest is written.
func withoutFlags(text string) string {
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(text, "{")
		if !found && kept.Len() == 0 {
			return text
		}
		kept.WriteString(before)
		if !found {
			return kept.String()
		}
		text = after
		if end := flagEnd(after); end >= 0 && isAlphanumeric(lastRune(before)) && before != "" && !strings.ContainsFunc(after[:end], unicode.IsSpace) {
			text = after[end+1:]
		} else {
			kept.WriteByte('{')
		}
	}
}
