package homophonic

import (
	"math/bits"
	"math/rand/v2"

	"kindi/internal/lm"
	"kindi/internal/substitution"
)

// A worker makes keys, on one goroutine.
type worker struct {
	*Search
	chain  *chain
	scorer *lm.Scorer

	codes, plain []byte
	held         []bool
	steps        []step
	terms        []term
}

func newWorker(s *Search) *worker {
	n := s.layout.symbols
	return &worker{Search: s, chain: newChain(s.layout), scorer: lm.NewScorer(s.p.Model, s.p.Words), codes: make([]byte, n), held: make([]bool, n)}
}

func (w *worker) fresh(seed []byte, random *rand.Rand) member {
	key := make([]byte, len(seed))
	for symbol, unit := range seed {
		if w.held[symbol] = unit != substitution.Open; !w.held[symbol] {
			unit = w.layout.letters[random.IntN(len(w.layout.letters))/2]
			if allowed := w.p.Allowed[symbol]; allowed>>unit&1 == 0 {
				unit = byte(bits.TrailingZeros64(allowed))
			}
		}
		key[symbol] = unit
	}
	w.anneal(key, hot, freshSweeps, random)
	return w.judge(key)
}

func (w *worker) child(parent member, random *rand.Rand) member {
	key := append([]byte(nil), parent.key...)
	clear(w.held)
	for held := 0; float64(held) < holdShare*float64(len(key)); {
		at := random.IntN(len(w.p.Symbols))
		for _, symbol := range w.p.Symbols[at:min(at+8, len(w.p.Symbols))] {
			if !w.held[symbol] {
				w.held[symbol] = true
				held++
			}
		}
	}
	w.anneal(key, childHot, childSweeps, random)
	return w.judge(key)
}

// anneal changes the symbols of a key that are not held.
func (w *worker) anneal(key []byte, from float64, sweeps int, random *rand.Rand) {
	c, l := w.chain, w.layout
	for symbol, unit := range key {
		w.codes[symbol] = l.code(unit)
	}
	c.steps, c.terms, c.random = l.steps, l.terms, random.Uint64()
	c.load(w.codes)
	w.steps, w.terms = w.steps[:0], w.terms[:0]
	terms := l.terms
	for i := range l.steps {
		s := &l.steps[i]
		if !w.held[s.symbol] {
			w.steps, w.terms = append(w.steps, *s), append(w.terms, terms[:s.terms]...)
		}
		terms = terms[s.terms:]
	}
	c.steps, c.terms = w.steps, w.terms
	for i := range sweeps {
		c.sweep(heatOf(from + (cold-from)*float64(i)/float64(sweeps)))
	}
	c.sweep(heatOf(cold * 0.7))
	c.sweep(heatOf(cold * 0.4))
	c.sweep(0)
	for i := range w.steps {
		symbol := w.steps[i].symbol
		key[symbol] = l.letters[c.code(symbol)]
	}
}

func (w *worker) judge(key []byte) member {
	w.plain = w.p.Decipher(w.plain[:0], key)
	cost := w.scorer.Rough(lm.Text{Units: w.plain, Marks: w.p.Marks, Spaced: w.p.Spaced})
	return member{key, w.prior(key) - lm.Nats(cost)}
}
