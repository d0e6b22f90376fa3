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
	if !strings.Contains(text, "{") {
		return text
	}
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(text, "{")
		if !found {
			return kept.String() + text
		}
		if end := flagEnd(after); end >= 0 && isFlag(before, after[:end]) {
			kept.WriteString(withoutAcronym(before))
			text = after[end+1:]
		} else {
			kept.WriteString(before + "{")
			text = after
		}
	}
}

func isFlag(before, inside string) bool {
	return before != "" && isAlphanumeric(lastRune(before)) && !strings.ContainsFunc(inside, unicode.IsSpace)
}

// withoutAcronym lowers the capitals that end a flag's name, as in picoCTF, lest
// they pass for symbols of their own.
func withoutAcronym(before string) string {
	stem := strings.TrimRightFunc(before, unicode.IsUpper)
	if !unicode.IsLower(lastRune(stem)) {
		return before
	}
	return stem + strings.ToLower(before[len(stem):])
}
