package lab

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func TestCleanAgreesWithTheRecipe(t *testing.T) {
	other, white := regexp.MustCompile(`[^a-z\s\x{a0}]`), regexp.MustCompile(`[\s\x{a0}]+`)
	pieces := []string{"a", "Z", "q", " ", "\n", "\r", "\t", "\u00a0", "é", "’", "-", "7", "@", "[", "`", "{", "\x00", "\xff", "\u212a"}
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		text := ""
		for range random.IntN(12) {
			text += pieces[random.IntN(len(pieces))]
		}
		if got, want := Clean(text), white.ReplaceAllString(other.ReplaceAllString(strings.ToLower(text), ""), " "); got != want {
			t.Fatalf("Clean(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestAccentedLettersGoHoweverTheyAreEncoded(t *testing.T) {
	if got := Clean("caf\u00e9 cafe\u0301"); got != "caf caf" {
		t.Errorf("got %q", got)
	}
}

func TestKeysUndoTheirCiphertext(t *testing.T) {
	for seed := range uint64(200) {
		s := Defaults(Metropolis)
		s.PermuteSpace = seed%2 == 0
		key := RandomKey(seed, s.PermuteSpace)
		run := must(NewRun(key.Encipher(busyNothings), persuasion(), s))
		if truth := must(run.TrueKey(Key(strings.ToUpper(string(key))))); truth.Plaintext != busyNothings {
			t.Fatalf("key %s gives back %q", key, truth.Plaintext)
		}
	}
}

func TestBadKeys(t *testing.T) {
	for text, cause := range map[string]string{
		"abc":                         "26 letters",
		"aacdefghijklmnopqrstuvwxyz":  "lacks 'b'",
		"abcdefghijklmnopqrstuvwxy_":  "lacks 'z'",
		"abcdefghijklmnopqrstuvwxyz!": "lacks '_'",
	} {
		_, err := ParseKey(text)
		failsWith(t, err, cause)
	}
}

func TestTruePlaintextMustFit(t *testing.T) {
	run := must(NewRun(" xyyx z ", persuasion(), Defaults(Climb)))
	if got, want := must(run.TruePlaintext("Anna, I")).Check(" anna o "), (Check{LettersRight: 0.8}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	_, err := run.TruePlaintext("anne i")
	failsWith(t, err, "no substitution")
	_, err = run.TruePlaintext("anna")
	failsWith(t, err, "6 characters")
}

func TestCountsSurviveEveryLineEnd(t *testing.T) {
	want := persuasion().Counts()
	for _, end := range []string{"\n", "\r", "\r\n", " # a comment\n\n"} {
		if got := must(ParseCounts(strings.ReplaceAll(want.String(), "\n", end))); *got != *want {
			t.Errorf("the table changes with line end %q", end)
		}
	}
}

func TestBadCounts(t *testing.T) {
	row := strings.Repeat("1 ", symbols) + "\n"
	for text, cause := range map[string]string{
		"":                                "not 0",
		strings.Repeat(row, 26):           "not 26",
		strings.Repeat(row, 28):           "line 28",
		row + "1 " + row:                  "line 2: a row has 27 counts",
		"a b c\n":                         "no header",
		"-1" + row:                        `"-11" is not a count`,
		"6.155 " + row:                    "whole numbers",
		"NaN " + row:                      `"NaN" is not a count`,
		(&Table{}).String():               "every count is 0",
		strings.ReplaceAll(row, " ", ","): "white space",
	} {
		_, err := ParseCounts(text)
		failsWith(t, err, cause)
	}
}

func TestPassagesStartAtWords(t *testing.T) {
	books := []Book{must(NewBook("", "tiny")), must(NewBook("", busyNothings))}
	seen := map[string]bool{}
	for seed := range uint64(200) {
		passage := must(Passage(books, 12, seed))
		if len(passage) != 12 || !strings.Contains(" "+busyNothings, " "+passage) {
			t.Fatalf("the passage is %q", passage)
		}
		seen[passage] = true
	}
	if len(seen) != 8 {
		t.Errorf("drew %d of the 8 passages", len(seen))
	}
	_, err := Passage(books, 51, 1)
	failsWith(t, err, "no book has room")
}
