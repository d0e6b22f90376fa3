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
package homophonic

import (
	"math/rand/v2"

	"kindi/internal/search"
	"kindi/internal/substitution"
)

// A Search looks for the key of one problem, in rounds.
type Search struct {
	p     *substitution.Problem
	seeds [][]byte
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
}

// NewSearch returns a search for keys that extend one of the seeds, which are
// partial keys. There must be at least one. It is cheap.
func NewSearch(p *substitution.Problem, seeds [][]byte, seed uint64) *Search {
	// More of a long text would only slow the search.
	const leastHead, lettersEach = 400, 12
	return &Search{p: p.Shortened(max(leastHead, lettersEach*len(p.Allowed))), seeds: seeds, seed: seed}
}

// Sightings returns how many trials have come upon the best key so far, or one much like it.
func (s *Search) Sightings() int { return s.sightings }

// Run does the next round, and returns the best key of each of its trials.
func (s *Search) Run(r *substitution.Runner) (keys [][]byte) {
	t, n := s.plan()
	s.work += s.Work()
	if s.layout == nil {
		s.layout, s.prior = newLayout(s.p), NewPrior(s.p)
	}
	for len(s.breeders) < max(min(r.Beam.Workers, n), 1) {
		s.breeders = append(s.breeders, newBreeder(s))
	}
	found := make([]*member, n)
	search.Parallel(n, len(s.breeders), func(worker, i int) {
		if b := s.breeders[worker]; i == 0 || r.Context.Err() == nil {
			b.random = rand.New(rand.NewPCG(s.seed, uint64(s.trials+i)))
			m := b.try(r.Context, t)
			if found[i] = b.finish(m.key, m.seed); t.repair {
				found[i] = b.repair(r.Context, found[i])
			}
		}
	})
	s.trials += n
	for _, m := range found {
		if m != nil {
			keys = append(keys, s.record(r, m).key)
		}
	}
	return keys
}

var promise = 0.45

// record notes a trial's key. If it is the best so far and looks like language,
// it is repaired for as long as that helps.
func (s *Search) record(r *substitution.Runner, m *member) *member {
	const mostRepairs, worthwhile = 4, 10 // nats
	isKin := s.best != nil && related(m.key, s.best.key)
	if isKin {
		s.sightings++
	}
	if s.best != nil && m.score <= s.best.score {
		return m
	}
	if !isKin {
		s.sightings = 1
	}
	for i := 0; i < mostRepairs && s.fit(m) > promise; i++ {
		before := m.score
		if m = s.breeders[0].repair(r.Context, m); m.score < before+worthwhile {
			break
		}
	}
	s.best = m
	return m
}

// fit is lm.Model.Fit for a finished key.
func (s *Search) fit(m *member) float64 {
	return s.p.Model.Fit(int((s.prior.LogKey(m.key)-m.score)*10), len(s.p.Symbols))
}
