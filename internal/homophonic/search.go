// Package homophonic searches for a key that gives each letter several symbols.
//
// A chain (chain.go) anneals a key under letter 4-grams, which is quick but
// often prefers nonsense to a short message. So each key that it settles on is
// judged by the word model, and the best of each family are bred: some of a
// parent's words are held, and the rest annealed again.
package homophonic

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"kindi/internal/search"
	"kindi/internal/substitution"
)

// A Search is a population of keys for one problem.
type Search struct {
	p      *substitution.Problem
	layout *layout
	prior  func(key []byte) float64
	seeds  [][]byte
	seed   uint64

	workers []*worker
	jobs    int
	elite   []member // best first
}

// A member is a key and its score by word frequencies.
type member struct {
	key   []byte
	score float64
}

var (
	eliteSize   = 24
	kinship     = 0.6
	freshShare  = 0.25
	freshSweeps = 150
	childSweeps = 30
	hot, cold   = 3.7, 2.5
	childHot    = 3.5
	holdShare   = 0.5
)

// NewSearch returns a search for keys that extend one of the seeds, which are
// partial keys. The prior is as for a substitution.Pool.
func NewSearch(p *substitution.Problem, prior func(key []byte) float64, seeds [][]byte, seed uint64) *Search {
	return &Search{p: p, layout: newLayout(p), prior: prior, seeds: seeds, seed: seed}
}

const generation = 16

// GenerationWork is about the microseconds that a generation takes.
func GenerationWork(length int) float64 {
	return generation * float64(length) * (0.15 + 0.012*(freshShare*float64(freshSweeps)+(1-freshShare)*float64(childSweeps)))
}

// Run breeds so many generations.
func (s *Search) Run(r *substitution.Runner, generations int) {
	for len(s.workers) < max(min(r.Beam.Workers, generation), 1) {
		s.workers = append(s.workers, newWorker(s))
	}
	for ; generations > 0 && r.Context.Err() == nil; generations-- {
		var born [generation]member
		search.Parallel(generation, len(s.workers), func(worker, i int) {
			born[i] = s.bear(s.workers[worker], i)
		})
		s.jobs += generation
		for _, m := range born {
			s.admit(m)
		}
	}
}

func (s *Search) bear(w *worker, i int) member {
	random := rand.New(rand.NewPCG(s.seed, uint64(s.jobs+i)))
	if len(s.elite) == 0 || float64(i) < freshShare*generation {
		return w.fresh(s.seeds[random.IntN(len(s.seeds))], random)
	}
	return w.child(s.elite[min(random.IntN(len(s.elite)), random.IntN(len(s.elite)))], random)
}

// admit adds a key to the elite, unless one of its family is better.
func (s *Search) admit(m member) {
	if slices.ContainsFunc(s.elite, func(e member) bool { return e.score >= m.score && s.related(e, m) }) {
		return
	}
	s.elite = append(slices.DeleteFunc(s.elite, func(e member) bool { return s.related(e, m) }), m)
	slices.SortStableFunc(s.elite, func(a, b member) int { return cmp.Compare(b.score, a.score) })
	s.elite = s.elite[:min(len(s.elite), eliteSize)]
}

func (s *Search) related(a, b member) bool {
	same := 0
	for symbol, unit := range a.key {
		if unit == b.key[symbol] {
			same++
		}
	}
	return float64(same) >= kinship*float64(len(a.key))
}

// Best returns the keys within margin nats of the best.
func (s *Search) Best(margin float64) (keys [][]byte) {
	for _, m := range s.elite {
		if m.score >= s.elite[0].score-margin {
			keys = append(keys, m.key)
		}
	}
	return keys
}
