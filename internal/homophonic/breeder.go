package homophonic

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"kindi/internal/lm"
	"kindi/internal/substitution"
)

// A breeder makes and judges keys, on one goroutine.
type breeder struct {
	*Search
	chain    *chain
	scorer   *lm.Scorer
	believer *believer // nil until it is needed
	random   *rand.Rand

	plain        []byte
	held, starts []bool
}

// childSweeps is enough to fit the rest of a key around what is held.
const childSweeps = 10

func newBreeder(s *Search) *breeder {
	return &breeder{
		Search: s, chain: newChain(s.layout), scorer: lm.NewScorer(s.p.Model, s.p.Words),
		held: make([]bool, len(s.p.Allowed)), starts: make([]bool, len(s.p.Symbols)),
	}
}

// try runs a trial, and returns its best key, finished.
func (b *breeder) try(ctx context.Context, t trial, random *rand.Rand) *member {
	b.random = random
	var p population
	for i := 0; i < t.founders && (i == 0 || ctx.Err() == nil); i++ {
		p.admit(b.judge(b.found(ctx, t.sweeps)))
	}
	for i := 0; i < t.children && ctx.Err() == nil; i++ {
		const leastHeld, mostHeld, crossings = 0.1, 0.55, 0.25
		parent := p.pick(b.random)
		other := parent
		if b.random.Float64() < crossings {
			other = p.pick(b.random)
		}
		p.admit(b.child(ctx, parent, other, between(leastHeld, mostHeld, b.random)))
	}
	best := b.finish(p[0].key, p[0].seed)
	if t.repair {
		return b.repair(ctx, best)
	}
	return best
}

// found anneals a key from nothing but a seed.
func (b *breeder) found(ctx context.Context, sweeps int) (key, seed []byte) {
	key = make([]byte, len(b.held))
	seed = b.seeds[b.random.IntN(len(b.seeds))]
	// Where a crib fits in many places, a key found without it tells which is right.
	if len(b.seeds) > 1 && b.random.IntN(2) == 0 {
		b.hold(key, b.p.Fixed())
		b.anneal(ctx, key, sweeps)
		seed = slices.MaxFunc(b.seeds, func(x, y []byte) int { return agreement(key, x) - agreement(key, y) })
		b.hold(key, seed)
		b.chain.anneal(ctx, key, b.held, childSweeps, b.random)
	} else {
		b.hold(key, seed)
		b.anneal(ctx, key, sweeps)
	}
	return key, seed
}

// child keeps good words of one parent, or of two, up to a share of the key,
// and anneals the rest afresh.
func (b *breeder) child(ctx context.Context, parent, other *member, share float64) *member {
	key := make([]byte, len(b.held))
	b.hold(key, parent.seed)
	wanted := int(share * float64(len(key)))
	for try := 0; wanted > 0 && try < len(b.p.Symbols); try++ {
		m := [...]*member{parent, other}[try%2]
		w := b.goodWord(m)
		for _, symbol := range b.p.Symbols[w.From:w.To] {
			if !b.held[symbol] {
				key[symbol], b.held[symbol] = m.key[symbol], true
				wanted--
			}
		}
	}
	b.anneal(ctx, key, childSweeps)
	if slices.Equal(key, parent.key) {
		return parent
	}
	return b.judge(key, parent.seed)
}

// hold copies a seed's letters into a key, and holds just those.
func (b *breeder) hold(key, seed []byte) {
	for symbol, unit := range seed {
		b.held[symbol] = unit != substitution.Open
		if b.held[symbol] {
			key[symbol] = unit
		}
	}
}

// anneal gives the symbols that are not held common letters at random, and anneals them.
func (b *breeder) anneal(ctx context.Context, key []byte, sweeps int) {
	for symbol, allowed := range b.p.Allowed {
		if b.held[symbol] {
			continue
		}
		key[symbol] = b.layout.letters[b.random.IntN(len(b.layout.letters))/2]
		if allowed>>key[symbol]&1 == 0 {
			key[symbol] = byte(bits.TrailingZeros64(allowed))
		}
	}
	b.chain.anneal(ctx, key, b.held, sweeps, b.random)
}
