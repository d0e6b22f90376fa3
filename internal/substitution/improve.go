package substitution

import (
	"math"

	"kindi/internal/lm"
)

// long is the length from which a key near the right one reads at once.
const long = 200

// Improve explores the changes to the best keys: to each new best, and to up to
// so many others within margin nats of it.
func (pool *Pool) Improve(r *Runner, others int, margin float64) {
	const mostClimbs = 60
	for climbs := 0; climbs < mostClimbs && r.Context.Err() == nil; {
		var next *Entry
		for _, e := range pool.entries {
			if !e.explored && (next == nil || e.Score() > next.Score()) {
				next = e
			}
		}
		if next != nil && next == pool.best {
			// A long text that is still nonsense after a few steps is not on the way to its key.
			const fewSteps = 6
			climbs++
			if climbs > fewSteps && len(pool.p.Symbols) > long && pool.fit(next) < 0 {
				return
			}
		} else if next == nil || others <= 0 || next.Score() < pool.best.Score()-margin {
			return
		} else {
			others--
		}
		pool.explore(next)
	}
}

func (pool *Pool) fit(e *Entry) float64 { return pool.p.Model.Fit(e.Measure) }

// letterMargin is how much a change to a key may add to the letter model's
// cost. A key that reads is worth a close look, for its rivals give the
// confidence; one that does not is only worth climbing from.
func (pool *Pool) letterMargin(e *Entry) int32 {
	const unreadable, readable, least, most = 0.1, 0.6, 0, 14 * lm.Nat
	return int32(least + (most-least)*min(max((pool.fit(e)-unreadable)/(readable-unreadable), 0), 1))
}

func (pool *Pool) explore(e *Entry) {
	// Once a change is this many nats better, the rest are better tried from there.
	const clearGain = 4
	j := pool.judges[0]
	e.explored = true
	if len(pool.p.Symbols) >= localLength {
		e.Measure = j.settle(e.Key) // it may have been estimated
	}
	key, before := make([]byte, len(e.Key)), pool.best.Score()
	changes := pool.near.changes(e.Key, pool.letterMargin(e), pool.sharingCost)
	// Nonsense has hundreds of changes that letters can bear, and each is dear in a long text.
	const nonsense, few = 0.3, 8
	if len(pool.p.Symbols) > long && pool.fit(e) < nonsense {
		changes = changes[:min(len(changes), few)]
	}
	for _, c := range changes {
		copy(key, e.Key)
		c.apply(key)
		if pool.seen[string(key)] {
			continue
		}
		if w := j.window(e.Key, c); w == nil {
			pool.admit(pool.score(j, key, pool.bestRough))
		} else if rough := j.roughOf(&w.Text, key); rough < w.rough+roughMargin*lm.Nat {
			if logKey := pool.prior(key); logKey > math.Inf(-1) {
				pool.admit(scoredKey{Entry{Key: key, Measure: e.Changed(w.measure, j.refineWindow()), LogKey: logKey}, noRoughScore})
			}
		}
		if pool.best.Score() > before+clearGain {
			return
		}
	}
}
