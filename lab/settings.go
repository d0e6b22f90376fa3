package lab

import (
	"errors"
	"fmt"
	"math"
)

// A Method is one of the two recipes.
type Method string

const (
	// Metropolis scores a pair log(M+1), starts from the identity, accepts a
	// swap when u ≤ exp(new − old), and answers with the most visited key.
	Metropolis Method = "metropolis"
	// Climb scores a pair log(wl·P(c) + wb·P(d|c)), starts from a random key,
	// and keeps only improvements.
	Climb Method = "climb"
)

// MaxIterations is the most steps that a run may take.
const MaxIterations = 1_000_000_000

// Settings adjust a recipe. Start from Defaults.
type Settings struct {
	Method     Method `json:"method"`
	Iterations int    `json:"iterations"`
	Seed       uint64 `json:"seed"`
	// Chain tells apart independent runs that share a seed.
	Chain uint32 `json:"chain"`
	// NGram is the size of the n-grams that are scored, unless Words is set.
	NGram int  `json:"ngram"`
	Words bool `json:"words"`
	// PermuteSpace lets the space move like a letter.
	PermuteSpace bool `json:"permute_space"`
	// StopWhenReadable ends the run once the text has no gibberish: four words
	// in five are in the training text, and no swap makes them more.
	StopWhenReadable bool `json:"stop_when_readable"`

	// Power, for Metropolis, multiplies the log score: Chen and Rosenthal's scaling parameter.
	Power float64 `json:"power"`
	// Anneal, for Metropolis, is a temperature that divides Power, and falls
	// geometrically to 1 over the run.
	Anneal float64 `json:"anneal"`
	// BurnIn, for Metropolis, is the number of first iterations that count as no visit.
	BurnIn int `json:"burn_in"`

	// LetterWeight and BigramWeight, for Climb, are scaled to sum to 1.
	LetterWeight float64 `json:"letter_weight"`
	BigramWeight float64 `json:"bigram_weight"`
}

// Defaults returns a recipe as it is taught.
func Defaults(method Method) Settings {
	s := Settings{Method: method, Iterations: 2500, Seed: 1, NGram: 2, Power: 1, Anneal: 1, LetterWeight: 1, BigramWeight: 1}
	if method == Climb {
		s.Iterations = 10_000
	}
	return s
}

// Validate names the first setting that is out of range.
func (s Settings) Validate() error {
	switch {
	case s.Method != Metropolis && s.Method != Climb:
		return fmt.Errorf("the method is %s or %s, not %q", Metropolis, Climb, s.Method)
	case s.Iterations < 0 || s.Iterations > MaxIterations:
		return fmt.Errorf("iterations go from 0 to %d, not %d", MaxIterations, s.Iterations)
	case s.NGram < 1 || s.NGram > MaxNGram:
		return fmt.Errorf("the n-gram size goes from 1 to %d, not %d", MaxNGram, s.NGram)
	case !finiteFrom(0, s.Power):
		return fmt.Errorf("the power is a finite number from 0 up, not %g", s.Power)
	case !finiteFrom(1, s.Anneal):
		return fmt.Errorf("annealing starts at a finite temperature from 1 up, not %g", s.Anneal)
	case s.BurnIn < 0 || s.BurnIn > 0 && s.BurnIn >= s.Iterations:
		return fmt.Errorf("the burn-in goes from 0 to less than the %d iterations, not %d", s.Iterations, s.BurnIn)
	case min(s.LetterWeight, s.BigramWeight) < 0 || !finiteFrom(math.SmallestNonzeroFloat64, s.LetterWeight+s.BigramWeight):
		return errors.New("the letter and bigram weights are finite numbers from 0 up, and not both 0")
	}
	return nil
}

func finiteFrom(least, x float64) bool { return least <= x && x <= math.MaxFloat64 }

func (s Settings) termSize() int {
	if s.Words {
		return wholeWords
	}
	return s.NGram
}
