package substitution

import (
	"math"
	"slices"

	"kindi/internal/lm"
	"kindi/internal/search"
)

// An Entry is a key that the word model has scored.
type Entry struct {
	Key        []byte
	lm.Measure         // of its plaintext
	LogKey     float64 // from the pool's prior

	explored, repaired bool
}

// Score is the log probability of the key and its plaintext.
func (e *Entry) Score() float64 { return e.LogKey - lm.Nats(e.Cost) }

// A Pool gathers the good keys of one problem.
type Pool struct {
	p           *Problem
	prior       func(key []byte) float64
	sharingCost int32

	entries   []*Entry
	best      *Entry
	seen      map[string]bool
	bestRough roughScore
	judges    []*judge
	near      *neighbourhood
}

const (
	// keepMargin is how many nats behind the best a key may be, and still count.
	keepMargin = 14
	// roughMargin is the same for the score by word frequencies alone.
	roughMargin = 16
)

// NewPool returns an empty pool. The prior gives the log probability of a key,
// times that of the ciphertext given the key and its plaintext; it is -Inf for
// a key that is ruled out, and safe for concurrent use. SharingCost is about
// how many nats it charges for giving a letter a second symbol.
func NewPool(p *Problem, prior func(key []byte) float64, sharingCost float64) *Pool {
	return &Pool{
		p: p, prior: prior, sharingCost: int32(sharingCost * lm.Nat), seen: map[string]bool{},
		bestRough: noRoughScore, judges: []*judge{newJudge(p)}, near: newNeighbourhood(p),
	}
}

// Best returns the best key so far, or nil.
func (pool *Pool) Best() *Entry { return pool.best }

// Entries returns the keys that are close to the best.
func (pool *Pool) Entries() []*Entry {
	pool.entries = slices.DeleteFunc(pool.entries, func(e *Entry) bool { return e.Score() < pool.best.Score()-keepMargin })
	return pool.entries
}

// Work returns about the microseconds that scoring has taken since the last call.
func (pool *Pool) Work() (work float64) {
	perSymbol := 0.25
	if pool.p.Spaced {
		perSymbol = 0.1
	}
	read := 0
	for _, j := range pool.judges {
		read, j.read = read+j.read, 0
	}
	return perSymbol * float64(read)
}

// Reweigh asks the prior about every key again, for it has changed.
func (pool *Pool) Reweigh() {
	for _, e := range pool.entries {
		e.LogKey = pool.prior(e.Key)
	}
	for _, e := range pool.entries {
		if e.Score() > pool.best.Score() {
			pool.best = e
		}
	}
}

// Add scores one key, after completing it if it has Open symbols.
func (pool *Pool) Add(key []byte) {
	key = slices.Clone(key)
	pool.near.complete(key, pool.sharingCost)
	if !pool.seen[string(key)] {
		pool.admit(pool.score(pool.judges[0], key, noRoughScore))
	}
}

// AddKeys scores up to limit of a beam's keys.
func (pool *Pool) AddKeys(r *Runner, keys Keys, limit int) {
	const mostCompleted, chunk = 12, 32
	for len(pool.judges) < r.Beam.Workers {
		pool.judges = append(pool.judges, newJudge(pool.p))
	}
	var scored []scoredKey
	completed, limit := 0, min(limit, keys.Len())
	// Each wave is scored against the best of those before, whatever the number of cores.
	for from := 0; from < limit && (from == 0 || r.Context.Err() == nil); from += len(scored) {
		scored = resized(scored, min(from+1, limit-from))
		search.ParallelRange(len(scored), chunk, r.Beam.Workers, func(worker, first, end int) {
			for i := first; i < end; i++ {
				scored[i] = scoredKey{}
				if key := keys.At(from + i); !slices.Contains(key, Open) && !pool.seen[string(key)] {
					scored[i] = pool.score(pool.judges[worker], key, pool.bestRough)
				}
			}
		})
		for i, s := range scored {
			if key := keys.At(from + i); completed < mostCompleted && slices.Contains(key, Open) {
				pool.Add(key)
				completed++
			}
			pool.admit(s)
		}
	}
}

// A roughScore is by word frequencies alone, with and without what repeats save. The saving
// favours a few long words over a sentence of short ones, which has more to gain from trigrams.
type roughScore struct{ plain, repeated float64 }

var noRoughScore = roughScore{math.Inf(-1), math.Inf(-1)}

func (r roughScore) isNear(best roughScore) bool {
	return r.plain > best.plain-roughMargin || r.repeated > best.repeated-roughMargin
}

type scoredKey struct {
	Entry // with no Key if it was not worth scoring
	rough roughScore
}

func (pool *Pool) score(j *judge, key []byte, best roughScore) scoredKey {
	cost, saving := j.rough(key)
	logKey := pool.prior(key)
	if rough := (roughScore{logKey - lm.Nats(cost), logKey - lm.Nats(cost-saving)}); rough.isNear(best) {
		return scoredKey{Entry{Key: key, Measure: j.refine(key), LogKey: logKey}, rough}
	}
	return scoredKey{}
}

func (pool *Pool) admit(s scoredKey) {
	if s.Key == nil || pool.seen[string(s.Key)] {
		return
	}
	pool.bestRough = roughScore{max(pool.bestRough.plain, s.rough.plain), max(pool.bestRough.repeated, s.rough.repeated)}
	if pool.best != nil && s.Score() < pool.best.Score()-keepMargin {
		return
	}
	e := &Entry{Key: slices.Clone(s.Key), Measure: s.Measure, LogKey: s.LogKey}
	pool.entries, pool.seen[string(e.Key)] = append(pool.entries, e), true
	if pool.best == nil || e.Score() > pool.best.Score() {
		pool.best = e
	}
}
