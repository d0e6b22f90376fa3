package nomenclator

import (
	"context"
	"math"
	"slices"

	"kindi/internal/attack"
)

// A quest keeps the best key that a search has come to, from all of its starts.
type quest struct {
	*search
	best      key
	bestScore float64 // under n-grams
	anneals   int
}

func newQuest(p *attack.Puzzle, w writing) *quest {
	return &quest{search: newSearch(p, w), bestScore: math.Inf(-1)}
}

// pursue climbs from a key, and anneals if that is promising. It reports whether it has found a better key.
func (q *quest) pursue(ctx context.Context, k key) bool {
	before, first := q.bestScore, q.score(k)
	score := q.climb(ctx, k)
	q.keep(k, score)
	// A key that gains this much is far from plain, and so a climb may stop short of it.
	const farFromPlain = 40
	// A long text decides each symbol with fewer anneals, and each is dearer.
	const annealed, fewestAnneals = 5000, 2
	mostAnneals := max(annealed/len(q.Symbols), fewestAnneals)
	patience := 0
	switch {
	case q.isLoose && q.beatsNoise():
		patience = 5 // no words will mend what n-grams leave wrong
	case !q.isLoose && score > first+farFromPlain:
		patience = 2
	}
	for failures := 0; failures < patience && q.anneals < mostAnneals; q.anneals++ {
		k = slices.Clone(q.best)
		q.anneal(ctx, k, q.Random(q.anneals))
		failures++
		if q.keep(k, q.climb(ctx, k)) {
			failures = 0
		}
	}
	return q.bestScore > before
}

// keep notes a key, and reports whether it is the best so far.
func (q *quest) keep(k key, score float64) bool {
	if score <= q.bestScore {
		return false
	}
	q.best, q.bestScore = k, score
	return true
}

// beatsNoise reports whether the best key is better than those of other languages get.
func (q *quest) beatsNoise() bool {
	return q.bestScore > q.bent()
}

// bent is about the score that other languages reach, with groups and nulls to bend.
func (s *search) bent() float64 {
	const each = 0.04 // nats a symbol past noise
	return s.Sample.Noise.Independent + float64(each*float64(len(s.Symbols)))
}

// withSpaces returns a key with its nulls as word spaces.
func (s *search) withSpaces(k key) key {
	k = slices.Clone(k)
	for symbol, m := range k {
		if m.class == null && s.allows(symbol, wordSpace) {
			k[symbol] = wordSpace
		}
	}
	return k
}

// takeWork returns the work that has been done since it was last taken.
func (s *search) takeWork() (work float64) {
	work, s.work = s.work, 0
	return work
}
