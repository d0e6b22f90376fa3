package kindi_test

// These tests hold Kindi to its promises on puzzles that are made afresh from a seed.

import (
	"math"
	"os"
	"testing"

	"kindi"
	"kindi/cipher"
	"kindi/internal/search"
	"kindi/internal/setter"
	"kindi/model/builtin"
)

// newSetter draws from a novel that no model is trained on.
func newSetter(seed uint64) *setter.Setter {
	return setter.New(string(must(os.ReadFile("model/testdata/persuasion.txt"))), seed)
}

type attempt struct {
	setter.Puzzle `json:"-"`
	kindi.Result
}

// attempts sets so many puzzles, and solves them side by side.
func attempts(t *testing.T, n int, options kindi.Options, set func() setter.Puzzle) []attempt {
	t.Helper()
	all := make([]attempt, n)
	for i := range all {
		all[i].Puzzle = set()
	}
	search.Parallel(n, 4, func(_, i int) { all[i].Result = must(kindi.Solve(t.Context(), all[i].Ciphertext, options)) })
	for _, a := range all {
		checkWellFormed(t, a.Ciphertext, a.Result)
	}
	return all
}

func (a attempt) isRead() bool { return a.IsRead(a.Result.Plaintext) }

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs many puzzles")
	}
}

// shortPuzzles have about as many letters as it takes to have one reading.
func shortPuzzles(t *testing.T, n, shortest, longest int, layout cipher.Layout) []attempt {
	s := newSetter(1)
	return attempts(t, n, kindi.Options{Effort: 0.2}, func() setter.Puzzle {
		return s.Encipher(s.Prose(s.Length(shortest, longest)), cipher.Recipe{}, layout)
	})
}

func TestConfidenceIsCalibrated(t *testing.T) {
	skipIfShort(t)
	for name, all := range map[string][]attempt{
		"spaced":   shortPuzzles(t, 500, 10, 28, cipher.Keep),
		"unspaced": shortPuzzles(t, 400, 18, 34, cipher.Strip), // a puzzle's letters go wrong together, so a band needs many
	} {
		for _, band := range []struct{ from, to, slack float64 }{{0, 0.5, 0.15}, {0.5, 0.9, 0.1}, {0.9, 0.99, 0.04}, {0.99, 2, 0.006}} {
			var stated, right, letters float64
			for _, a := range all {
				for at, isRight := range a.Right(a.Result.Plaintext) {
					if p := float64(a.Confidence[at]); p >= band.from && p < band.to {
						stated, letters = stated+p, letters+1
						if isRight {
							right++
						}
					}
				}
			}
			t.Logf("%s from %v: %v letters, stated %.3f, right %.3f", name, band.from, letters, stated/letters, right/letters)
			if letters < 100 || math.Abs(stated-right)/letters > band.slack {
				t.Errorf("%s: %v letters are stated at %.3f, and %.3f are right", name, letters, stated/letters, right/letters)
			}
		}
		wantFewFalse(t, all, 0.01)
	}
}

func wantFewFalse(t *testing.T, all []attempt, share float64) {
	t.Helper()
	var wrong []string
	for _, a := range all {
		if a.Verdict == kindi.Solved && !a.isRead() {
			wrong = append(wrong, a.Result.Plaintext)
		}
	}
	if float64(len(wrong)) > share*float64(len(all)) {
		t.Errorf("%d of %d are solved, and wrong: %.100q", len(wrong), len(all), wrong)
	}
}

// Where no reading is likely, the likeliest need not be the safest bet.
func TestNoAlternativeIsExpectedToHaveMoreLettersRight(t *testing.T) {
	s := newSetter(2)
	for _, a := range attempts(t, trials(60), kindi.Options{Top: 3, Detail: true, Reading: kindi.Reading{Spacing: "words"}}, func() setter.Puzzle { return s.Substitute(s.Prose(s.Length(7, 12))) }) {
		for _, rival := range a.Alternatives {
			if own, its := a.expectedRight(a.Result.Plaintext), a.expectedRight(rival.Plaintext); its > 1.1*own {
				t.Errorf("%.1f letters of the answer %q are expected right, and %.1f of %q", own, a.Result.Plaintext, its, rival.Plaintext)
			}
		}
	}
}

func (a attempt) expectedRight(text string) (right float64) {
	letters := []rune(lettersOf(text))
	for at, index := range a.Alignment[:min(len(a.Alignment), len(letters))] {
		for _, guess := range a.Symbols[index].Letters {
			if guess.Letter == string(letters[at]) {
				right += guess.Probability
			}
		}
	}
	return right
}

// A free key on a reading with more symbols can mimic a small key.
func TestSmallKeysAreNotMimicked(t *testing.T) {
	s := newSetter(4)
	for _, kind := range []string{"caesar", "rot47", "keyboard"} {
		for _, a := range attempts(t, trials(60), kindi.Options{}, func() setter.Puzzle {
			return s.Encipher(s.Prose(s.Length(40, 400)), cipher.Recipe{Kind: kind}, cipher.Keep)
		}) {
			if a.Result.Kind != a.Puzzle.Kind || a.Result.Plaintext != a.Puzzle.Plaintext {
				t.Errorf("%d bytes of %s are read by %s as %.80q", len(a.Ciphertext), a.Puzzle.Kind, a.Key, a.Result.Plaintext)
			}
		}
	}
}

// A reading with many rare symbols has a longer sample, which must not win it the text.
func TestReadingsOfALongTextCompeteOnEqualShares(t *testing.T) {
	novel := string(must(os.ReadFile("model/testdata/persuasion.txt")))
	for seed := range trials(10) {
		key := cipher.Affine{Multiplier: 1, Shift: 1 + seed}
		plain := novel[seed*5000:][:8000<<(seed%4)]
		for _, text := range []string{must(key.Encrypt(plain)), scramble(plain, seed)} {
			if r := solve(t, text, kindi.Options{Effort: 100}); r.Plaintext != plain {
				t.Errorf("%d bytes are read by %s (%s) as %.80q", len(plain), r.Key, r.Assumed, r.Plaintext)
			}
		}
	}
}

// The ceilings are a third above the mean work that each sort of puzzle counts.
func TestWorkStaysUnderItsCeiling(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		kind    string
		letters int
		layout  cipher.Layout
		ceiling float64
	}{
		{"simple", 30, cipher.Keep, 3700}, {"simple", 80, cipher.Keep, 2300}, {"simple", 2000, cipher.Keep, 4500},
		{"simple", 70, cipher.Groups, 8000}, {"simple", 250, cipher.Groups, 2400}, {"caesar", 25, cipher.Keep, 2400},
		{"vigenere", 150, cipher.Keep, 3200}, {"columnar", 200, cipher.Groups, 14600}, {"homophonic", 400, cipher.Strip, 14300},
	} {
		const puzzles = 20
		mean, s := 0.0, newSetter(3)
		for range puzzles {
			p := s.Encipher(s.Prose(c.letters), cipher.Recipe{Kind: c.kind}, c.layout)
			mean += must(kindi.Work(p.Ciphertext, kindi.Options{Models: builtin.All()})) / puzzles
		}
		if mean > c.ceiling {
			t.Errorf("%s, %d letters, %s: the mean work is %.0f, over %.0f", c.kind, c.letters, c.layout, mean, c.ceiling)
		}
	}
}
