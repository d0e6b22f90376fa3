package lab

import (
	"math"
	"strings"
	"testing"
)

func TestScoresOnATinyCorpus(t *testing.T) {
	language := trainOn("aab ab") // P(a) = 1/2, P(b) = 1/3, P(b|a) = 2/3, P(_|b) = 1, P(a|_) = 1
	for name, test := range map[string]struct {
		method  Method
		adjust  func(*Settings)
		text    string
		product float64
	}{
		"pairs":            {Metropolis, func(*Settings) {}, "abb a", 3 * 1 * 2 * 2},
		"unigrams":         {Metropolis, func(s *Settings) { s.NGram = 1 }, "ab c", 4 * 3 * 2 * 1},
		"5-grams":          {Metropolis, func(s *Settings) { s.NGram = 5 }, "aab aa", 2 * 1},
		"words":            {Metropolis, func(s *Settings) { s.Words = true }, "ab ab ba", 2 * 2 * 1},
		"mixture":          {Climb, func(*Settings) {}, "abb a", (1./2 + 2./3) / 2 * (1./3 + 0.001) / 2 * (1./3 + 1) / 2 * 1},
		"weights":          {Climb, func(s *Settings) { s.BigramWeight = 3 }, "ab", (1./2 + 3*2./3) / 4},
		"unseen letter":    {Climb, func(*Settings) {}, "za", 0.001 / 2},
		"letters alone":    {Climb, func(s *Settings) { s.BigramWeight = 0 }, "z ab", 0.001 * 1 * 1 / 2},
		"climb's unigrams": {Climb, func(s *Settings) { s.NGram = 1 }, "a b", 1. / 2 * 1 * 1 / 3},
		"climb's trigrams": {Climb, func(s *Settings) { s.NGram = 3 }, "aabb", (1./2 + 1) / 2 * (1./3 + 0.001) / 2},
		"climb's words":    {Climb, func(s *Settings) { s.Words = true }, "ab ba", 1. / 2 * 0.001 / 2},
	} {
		s := Defaults(test.method)
		test.adjust(&s)
		near(t, name, must(language.Score(test.text, s)), math.Log(test.product), 1e-12)
	}
}

// plainScore adds up a text's terms one by one.
func plainScore(worthOf worth, text string, s Settings) (score float64) {
	for term := range termsOf(text, s.termSize()) {
		score += worthOf([]byte(term))
	}
	return score
}

func TestRunningScoresMatchPlainRescoring(t *testing.T) {
	for _, method := range []Method{Metropolis, Climb} {
		for variant := range 2 * (MaxNGram + 1) {
			s := Defaults(method)
			s.NGram, s.Words, s.PermuteSpace, s.Power = max(variant/2, 1), variant/2 == 0, variant%2 == 1, 0.05
			_, ciphertext := puzzle(120, uint64(variant), s.PermuteSpace)
			run, worthOf := must(NewRun(ciphertext, persuasion(), s)), persuasion().worth(s)
			for range 150 {
				before := run.Text(0)
				step := run.Step()
				near(t, "the old score", step.Score, plainScore(worthOf, before, s), 1e-7)
				near(t, "the proposed score", step.Proposed, plainScore(worthOf, swapLetters(before, step.Swap), s), 1e-7)
				if t.Failed() {
					t.Fatalf("under %+v", s)
				}
			}
		}
	}
}

func swapLetters(text, pair string) string {
	swap := identity()
	swap.swap(symbolOf(pair[0]), symbolOf(pair[1]))
	return swap.apply(text)
}

func TestBadSettings(t *testing.T) {
	for cause, adjust := range map[string]func(*Settings){
		"the method":   func(s *Settings) { s.Method = "guess" },
		"iterations":   func(s *Settings) { s.Iterations = -1 },
		"n-gram size":  func(s *Settings) { s.NGram = 6 },
		"the power":    func(s *Settings) { s.Power = math.NaN() },
		"temperature":  func(s *Settings) { s.Anneal = math.Inf(1) },
		"burn-in":      func(s *Settings) { s.BurnIn = s.Iterations },
		"not both 0":   func(s *Settings) { s.LetterWeight, s.BigramWeight = 0, 0 },
		"weights":      func(s *Settings) { s.LetterWeight, s.BigramWeight = -1, 2 },
		"only bigrams": func(s *Settings) { s.Words = true },
	} {
		s := Defaults(Metropolis)
		adjust(&s)
		_, err := NewRun(busyNothings, FromCounts(persuasion().Counts()), s)
		failsWith(t, err, cause)
	}
	_, err := NewRun("12 34", persuasion(), Defaults(Climb))
	failsWith(t, err, "no letters")
	_, err = NewRun(strings.Repeat("a", MaxTextBytes+1), persuasion(), Defaults(Climb))
	failsWith(t, err, "limit is 4 MB")
}
