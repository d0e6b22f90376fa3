package train

import (
	"cmp"
	"math"
	"slices"

	"kindi/internal/lm"
)

// A claim is an n-gram's bid for a place in its table.
type claim struct {
	key   uint64
	worth float32
}

// worth is about the nats that the training text loses if the n-gram is pruned.
func (e estimate) worth() float32 { return float32(e.seen * math.Log(e.probability/e.backedOff)) }

// A selection is a table's keys, known exactly, which the table's fingerprints are not.
type selection struct {
	lm.Table
	keys []uint64 // in order
}

func (s *selection) has(key uint64) bool {
	if s.Get(key) == nil {
		return false
	}
	_, found := slices.BinarySearch(s.keys, key)
	return found
}

// choose fills a table of at most size bytes with the worthiest claims.
func choose(claims []claim, width, size int) *selection {
	const roomToSpare = 2 // so that no bucket overflows when all claims fit
	s := &selection{Table: lm.NewTable(width, min(size, roomToSpare*len(claims)*lm.EntrySize(width)))}
	slices.SortFunc(claims, func(a, b claim) int { return cmp.Or(cmp.Compare(b.worth, a.worth), cmp.Compare(a.key, b.key)) })
	for _, c := range claims {
		if s.Add(c.key) {
			s.keys = append(s.keys, c.key)
		}
	}
	slices.Sort(s.keys)
	return s
}

// wordTables keeps the n-grams that are worth most, in size bytes, and fills in
// the trie and the tables.
func wordTables(v *vocabulary, around [][]trigram, classes, size int, tables *lm.Tables) {
	const bigramShare = 0.55
	e := &estimator{around: around, pruned: func(_, _ lm.Token) bool { return false }}
	e.classes = cluster(e, classes)
	e.estimateLowerOrders(v)

	var claims []claim
	e.visit(visitor{bigram: func(middle, last lm.Token, e estimate) {
		claims = append(claims, claim{lm.Key(lm.Root, middle, last), e.worth()})
	}})
	bigrams := choose(claims, lm.BigramWidth, int(bigramShare*float64(size)))

	// A trigram is only looked up if both its bigrams are found.
	claims = claims[:0]
	e.visit(visitor{trigram: func(middle lm.Token, t *trigram, e estimate) {
		if bigrams.has(lm.Key(lm.Root, t.first, middle)) && bigrams.has(lm.Key(lm.Root, middle, t.last)) {
			claims = append(claims, claim{lm.Key(t.first, middle, t.last), e.worth()})
		}
	}})
	trigrams := choose(claims, lm.TrigramWidth, size-len(bigrams.Buckets))

	e.pruned = func(middle, last lm.Token) bool { return !bigrams.has(lm.Key(lm.Root, middle, last)) }
	for middle, list := range around {
		for i, t := range list {
			list[i].pruned = !trigrams.has(lm.Key(t.first, lm.Token(middle), t.last))
		}
	}
	e.estimateLowerOrders(v)
	e.visit(visitor{
		bigram: func(middle, last lm.Token, estimate estimate) {
			if !e.pruned(middle, last) {
				key := lm.Key(lm.Root, middle, last)
				value := bigrams.Get(key)
				value[0], value[2] = lm.Cost(estimate.probability), lm.Check(key)
			}
		},
		trigram: func(middle lm.Token, t *trigram, e estimate) {
			trigrams.Get(lm.Key(t.first, middle, t.last))[0] = lm.Cost(e.probability)
		},
		context: func(first, middle lm.Token, backoff float64) {
			bigrams.Get(lm.Key(lm.Root, first, middle))[1] = max(lm.Cost(backoff), 1)
		},
	})
	tables.Trie, tables.Bigrams, tables.Trigrams = v.trie(e), bigrams.Table, trigrams.Table
	tables.Classes = e.classTables()
}
