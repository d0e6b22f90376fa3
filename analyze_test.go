package kindi_test

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
)

func TestAnalyzeCountsSymbolsAndRepeats(t *testing.T) {
	a := must(kindi.Analyze(hamlet, kindi.Options{}))
	const samePairs, pairs = 4*3 + 3*2 + 2 + 2, 13 * 12.0
	if a.Length != 13 || len(a.Frequencies) != 6 || math.Abs(a.Coincidence-samePairs/pairs) > 1e-9 || !strings.Contains(a.Advice, "too few") {
		t.Errorf("got %+v", a)
	}
	if want := []kindi.Repeat{{Text: "LWUO", Places: []int{0, 9}, Count: 2}}; !reflect.DeepEqual(a.Repeats, want) {
		t.Errorf("got the repeats %v, want %v", a.Repeats, want)
	}
}

func TestAnalyzeSuggestsWhatATextIs(t *testing.T) {
	for text, want := range map[string]string{
		must(cipher.Vigenere{Keyword: "quick"}.Encrypt(millStory)): "every 5 symbols",
		scramble(millStory, 1):             "as uneven as a language's",
		"9f3be07c41d2a86655f01bc7e4a9d380": "hexadecimal",
	} {
		if got := must(kindi.Analyze(text, kindi.Options{})).Advice; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
