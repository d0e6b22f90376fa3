package substitution

// A key that is half right often needs several letters changed at once, which no one
// change does. A repair opens its doubtful symbols, and lets a narrow beam close them.

import (
	"math/bits"
	"slices"

	"kindi/internal/prose"
)

const repairWidth, repairsScored = 100, 3

// Repair solves again the uncommon symbols of the best key, if it reads.
func (pool *Pool) Repair(r *Runner) {
	const leastFit = 0.3
	p, best := pool.p, pool.best
	if best == nil || best.repaired || pool.fit(best) < leastFit || slices.Max(best.Key) >= prose.MaxLetters {
		return
	}
	best.repaired = true
	seed := pool.openStrangeWords(best.Key)
	if slices.Contains(seed, Open) {
		pool.openRare(seed, 1) // one may hold a suspect's letter
		pool.repairWords(r, best.Key, seed)
	}
	// Wrong letters also move the word breaks, and the trie beam finds its own.
	if !p.Spaced && len(p.Symbols) < localLength {
		pool.openRare(seed, 2)
		pool.AddKeys(r, r.TrieBeam(p, [][]byte{seed}, 4*repairWidth, 0), repairsScored)
	}
}

// uncommon is the most times that a symbol can occur, and be wrong in a text that reads.
const uncommon = 4

// openStrangeWords returns a key without the uncommon symbols of its rare and unknown words.
func (pool *Pool) openStrangeWords(key []byte) []byte {
	j, seed := pool.judges[0], slices.Clone(key)
	j.rough(key)
	for from, to := range j.scorer.RareWords {
		for _, symbol := range pool.p.Symbols[from:to] {
			pool.open(seed, int(symbol), uncommon)
		}
	}
	return seed
}

func (pool *Pool) openRare(seed []byte, mostUses int) {
	for symbol := range seed {
		pool.open(seed, symbol, mostUses)
	}
}

func (pool *Pool) open(seed []byte, symbol, mostUses int) {
	if uses := pool.near.counts[symbol]; 0 < uses && uses <= mostUses && bits.OnesCount64(pool.p.Allowed[symbol]) > 1 {
		seed[symbol] = Open
	}
}

// repairWords completes a seed in the words that hold its open symbols, as a key divides them.
func (pool *Pool) repairWords(r *Runner, key, seed []byte) {
	allowed, wanted := slices.Clone(pool.p.Allowed), make([]int, len(seed))
	for symbol, unit := range seed {
		if unit == Open {
			wanted[symbol] = uncommon
		} else {
			allowed[symbol] = 1 << unit
		}
	}
	words := pool.judges[0].inWords(key)
	part := words.within(words.cover(nil, wanted))
	part.Allowed = allowed
	pool.AddKeys(r, NewWordBeam(part).Run(r, [][]byte{seed}, repairWidth), repairsScored)
}
