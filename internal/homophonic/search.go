// Package homophonic searches for a key that gives each letter several symbols.
//
// The search is a series of independent trials, each in three stages that use
// ever more of the language at an ever higher price.
//
//  1. A chain (chain.go) anneals many keys under letter 4-grams. On a short
//     text it prefers nonsense to the message, but now and then it stops at a
//     key that is half right.
//  2. The word model picks those out, and breeds them (breeder.go): a child
//     keeps some of its parent's good words, and the rest is annealed afresh.
//  3. Belief propagation through the vocabulary (belief.go) repairs the best.
//
// A key that reads is then polished by the whole word model (settle.go).
package homophonic

import (
	"context"
	"math/rand/v2"

	"kindi/internal/search"
	"kindi/internal/substitution"
)

// A Search looks for the key of one problem, in rounds.
type Search struct {
	p     *substitution.Problem
	seeds [][]byte
	noise float64 // for each letter
	seed  uint64
	// These are made by the first round.
	layout   *layout
	prior    *Prior
	breeders []*breeder

	trials int
	work   float64
	best   *member
	// sightings counts the trials that found the best key's family.
	sightings int
	settled   bool // the best key has been repaired
}

// NewSearch returns a search for keys that extend one of the seeds, which are
// partial keys. There must be at least one. LogNoise is the log probability of
// the text if it holds no message. It is cheap.
func NewSearch(p *substitution.Problem, seeds [][]byte, logNoise float64, seed uint64) *Search {
	// More of a long text would only slow the search.
	const leastHead, lettersEach = 400, 12
	short := p.Shortened(max(leastHead, lettersEach*len(p.Allowed)), 0)
	return &Search{p: short, seeds: seeds, noise: logNoise / float64(len(p.Symbols)), seed: seed}
}

// Sightings returns how many trials have come upon the best key so far, or one much like it.
func (s *Search) Sightings() int { return s.sightings }

// Run does the next round, and returns the best key so far, and then others worth scoring.
func (s *Search) Run(r *substitution.Runner) (keys [][]byte) {
	t, n := s.plan()
	s.work += s.Work()
	if s.layout == nil {
		s.layout, s.prior = newLayout(s.p, s.p.Model.Tables().Grams(s.p.Spaced)), NewPrior(s.p)
	}
	for len(s.breeders) < max(min(r.Beam.Workers, n), 1) {
		s.breeders = append(s.breeders, newBreeder(s))
	}
	found := make([]*member, n)
	search.Parallel(n, len(s.breeders), func(worker, i int) {
		if i == 0 || r.Context.Err() == nil {
			found[i] = s.breeders[worker].try(r.Context, t, s.random(s.trials+i))
		}
	})
	s.trials += n
	for _, m := range found {
		if m != nil {
			s.record(m)
			keys = append(keys, m.key)
		}
	}
	keys = append(s.settle(r.Context), keys...)
	return append([][]byte{s.best.key}, keys...)
}

// record notes a trial's key.
func (s *Search) record(m *member) {
	isKin := s.best != nil && Related(m.key, s.best.key)
	if isKin {
		s.sightings++
	}
	if s.best == nil || m.score > s.best.score {
		s.best, s.settled = m, false
		if !isKin {
			s.sightings = 1
		}
	}
}

// settle improves the best key if that is due, and returns its close rivals.
func (s *Search) settle(ctx context.Context) (rivals [][]byte) {
	// A repair is dear. It waits for a sign of the right key, or until it is a small part of the work.
	due := s.Promising() || s.sightings > 1 || s.work > 3*trial{repair: true}.work(len(s.p.Symbols))
	if s.settled || !due {
		return nil
	}
	b := s.breeders[0]
	s.best, s.settled = b.settle(ctx, s.best), true
	if s.Promising() {
		b.random = s.random(-s.trials)
		s.best, rivals = b.polish(ctx, s.best)
	}
	return rivals
}

func (s *Search) random(job int) *rand.Rand { return rand.New(rand.NewPCG(s.seed, uint64(job))) }

// Promising reports whether the best key so far is better than wrong keys get.
func (s *Search) Promising() bool {
	// In every language, and for keys of any size, they stay 0.5 to 0.7 nats a letter behind noise.
	const behind = 0.4
	return s.best != nil && s.best.score > (s.noise-behind)*float64(len(s.p.Symbols))
}
