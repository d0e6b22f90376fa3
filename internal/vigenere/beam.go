package vigenere

import (
	"context"
	"math"
	"math/bits"

	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/search"
)

// A stem is a keyword whose first letters are decided.
type stem struct {
	keyword [MaxPeriod]byte
	text    int32    // the cost of the columns so far
	phrase  int32    // the cost of the letters so far as n-grams
	node    lm.Token // where they lead in the vocabulary, or Root if nowhere
}

// A sweep is one run of the beam.
type sweep struct {
	*Text
	grams          *lm.Grams
	period, column int
}

// BeamWork returns about the microseconds that Beam takes.
func BeamWork(letters, period, width int) float64 {
	return float64(width) * (0.04*float64(Seen(letters, period)) + 0.5*float64(period))
}

// Beam returns up to width keywords that complete the seeds, which are partial
// keywords of one period.
func (t *Text) Beam(ctx context.Context, beam *search.Beam, seeds [][]byte, width int) [][]byte {
	const margin = 22 * lm.Nat
	s := sweep{Text: t, grams: t.Model.Grams(t.Breaks != nil), period: len(seeds[0])}
	stems, next := make([]stem, len(seeds)), []stem(nil)
	for i, seed := range seeds {
		copy(stems[i].keyword[:], seed)
	}
	for ; s.column < s.period; s.column++ {
		if ctx.Err() != nil {
			return nil
		}
		moves := beam.Step(len(stems), max(width, len(seeds)), margin, func(parent int, cutoff int32, moves []search.Move) []search.Move {
			return s.branch(moves, &stems[parent], int32(parent), cutoff)
		})
		next = next[:0]
		for _, m := range moves {
			next = append(next, s.grow(&stems[m.Parent], m))
		}
		stems, next = next, stems
	}
	keywords := make([][]byte, len(stems))
	for i := range stems {
		keywords[i] = stems[i].keyword[:s.period]
	}
	return keywords
}

// branch appends a move for each letter that may come next and is cheap enough.
func (s *sweep) branch(moves []search.Move, from *stem, parent, cutoff int32) []search.Move {
	costs, choices := s.columnCosts(from), s.Shifts
	if fixed := from.keyword[s.column]; fixed != open {
		choices &= 1 << fixed
	}
	for ; choices != 0; choices &= choices - 1 {
		shift := bits.TrailingZeros64(choices)
		if cost := from.text + costs[shift]; cost <= cutoff {
			if cost += s.keywordCost(s.spell(from, byte(shift))); cost <= cutoff {
				moves = append(moves, search.Move{Cost: cost, Parent: parent, Choice: int32(shift)})
			}
		}
	}
	return moves
}

func (s *sweep) grow(from *stem, m search.Move) stem {
	child := *from
	child.phrase, child.node = s.spell(from, byte(m.Choice))
	child.keyword[s.column], child.text = byte(m.Choice), m.Cost-s.keywordCost(child.phrase, child.node)
	return child
}

// spell returns a stem's phrase and node after one more letter.
func (s *sweep) spell(from *stem, shift byte) (phrase int32, node lm.Token) {
	grams := s.Model.Grams(false)
	index := grams.Index(from.keyword[:s.column+1]) - int(from.keyword[s.column]) + int(shift)
	if s.column == 0 || from.node != lm.Root {
		node = s.Model.Tables().Trie.Child(from.node, shift)
	}
	return from.phrase + int32(grams.Costs[index]), node
}

// keywordCost is the cost of a keyword's letters so far, in the way that suits them best.
func (s *sweep) keywordCost(phrase int32, node lm.Token) int32 {
	cost := min(phrase, int32(s.column+1)*anyLetterCost[len(s.Model.Alphabet())])
	if trie := s.Model.Tables().Trie; node != lm.Root && s.column < s.period-1 {
		cost = min(cost, int32(trie.Prefix(node)))
	} else if node != lm.Root && trie.Cost(node) != lm.NotAWord {
		cost = min(cost, int32(trie.Cost(node)))
	}
	return cost
}

// anyLetterCost is the cost of a letter drawn evenly, by the size of the alphabet.
var anyLetterCost = func() (costs [prose.MaxLetters + 1]int32) {
	for n := 1; n < len(costs); n++ {
		costs[n] = int32(math.Round(lm.Nat * math.Log(float64(n))))
	}
	return costs
}()

// columnCosts returns the cost of the column under each shift, with the word
// spaces that follow its letters, given the columns to its left.
func (s *sweep) columnCosts(from *stem) (costs [prose.MaxLetters]int32) {
	n, base := len(s.Model.Alphabet()), s.grams.Base
	for at, seen := s.column, Seen(len(s.Letters), s.period); at < seen; at += s.period {
		plain, context := s.plain[s.Letters[at]][:n], s.context(from, at)
		row := s.grams.Costs[s.grams.Index(context[:lm.MaxOrder])-s.grams.Any():][:base]
		for shift, letter := range plain {
			costs[shift] += int32(row[letter])
		}
		if s.endsWord(at) {
			spaces := s.grams.Costs[s.grams.Index(context[:])-s.grams.Any()*base:]
			for shift, letter := range plain {
				costs[shift] += int32(spaces[int(letter)*base])
			}
		}
	}
	return costs
}

// context returns the codes known before a letter, Any for the letter, and a word space.
func (s *sweep) context(from *stem, at int) (codes [lm.MaxOrder + 1]byte) {
	unknown, space := byte(s.grams.Any()), byte(s.grams.Space())
	codes[lm.MaxOrder-1], codes[lm.MaxOrder] = unknown, space
	for i, back := lm.MaxOrder-2, 1; i >= 0; i, back = i-1, back+1 {
		if at >= back && s.endsWord(at-back) {
			if codes[i], i = space, i-1; i < 0 {
				break
			}
		}
		if codes[i] = unknown; back <= s.column {
			codes[i] = s.plain[s.Letters[at-back]][from.keyword[s.column-back]]
		}
	}
	return codes
}
