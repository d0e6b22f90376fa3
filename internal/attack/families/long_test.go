package families_test

import (
	"strings"
	"testing"

	"kindi"
)

// storyWords returns the story in bare words, so many times over.
func storyWords(t *testing.T, times int) string {
	words := strings.FieldsFunc(strings.ToLower(lighthouseStory(t)), func(r rune) bool { return r < 'a' || r > 'z' })
	return strings.TrimSpace(strings.Repeat(strings.Join(words, " ")+" ", times))
}

func TestLongTextsKeepTheNameOfTheirEncoding(t *testing.T) {
	spaced := storyWords(t, 8)
	for _, plain := range []string{spaced, strings.ReplaceAll(spaced, " ", "")} {
		for _, kind := range []string{"a1z26", "bacon", "bacon26", "baudot", "polybius", "tap", "entities", "decimal", "hex", "percent", "escapes"} {
			if r := solveWith(t, encipherWith(t, kind, plain)+"\n", kindi.Options{}); r.Key != kind {
				t.Errorf("%s of %.12q is %s by %.60s", kind, plain, r.Verdict, r.Key)
			}
		}
	}
}

func TestKeyPhraseGivesALetterToARareSymbol(t *testing.T) {
	const ending = " the queen was quite quick to question the quality of the quarry"
	plain := strings.ReplaceAll(storyWords(t, 8), "q", "k") + ending
	// Only q is written as V.
	r := solveWith(t, encipherWith(t, "key-phrase:THEOLDMANSATONTHVERANDAHIN", plain), kindi.Options{})
	if r.Kind != "key-phrase" || strings.Contains(r.Plaintext, "?") {
		t.Errorf("%s by %.60s, and ends %q", r.Verdict, r.Key, r.Plaintext[max(len(r.Plaintext)-len(ending), 0):])
	}
}
