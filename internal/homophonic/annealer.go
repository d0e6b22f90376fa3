package homophonic

import (
	"context"
	"math/rand/v2"

	"kindi/internal/lm"
	"kindi/internal/substitution"
)

// An Annealer runs the search's first stage alone, for a text whose words the vocabulary cannot judge.
type Annealer struct{ breeder *breeder }

// NewAnnealer is as NewSearch.
func NewAnnealer(p *substitution.Problem, seeds [][]byte) *Annealer {
	return &Annealer{&breeder{Search: NewSearch(p, seeds, 0, 0)}}
}

// Key anneals a key from nothing but a seed. The n-grams must be the same each time.
func (a *Annealer) Key(ctx context.Context, grams *lm.Grams, sweeps int, random *rand.Rand) []byte {
	if s := a.breeder.Search; s.layout == nil {
		s.layout = newLayout(s.p, grams)
		a.breeder = newBreeder(s)
	}
	a.breeder.random = random
	key, _ := a.breeder.found(ctx, sweeps)
	return key
}

// Work returns about the microseconds that so many more sweeps take.
func (a *Annealer) Work(sweeps int) float64 {
	work := float64(sweeps*sweepWork) * float64(len(a.breeder.p.Symbols)) / 1000
	if a.breeder.layout == nil {
		work += tableWork
	}
	return work
}

// Repair returns what the vocabulary makes of a key that reads, and about the work that took.
func (a *Annealer) Repair(ctx context.Context, key []byte) ([]byte, float64) {
	b := a.breeder
	if b.prior == nil {
		b.prior = NewPrior(b.p)
	}
	return b.repair(ctx, b.finish(key, b.p.Fixed())).key, trial{repair: true}.work(len(b.p.Symbols))
}
