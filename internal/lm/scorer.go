package lm

// A text is scored by its best division into words. The first pass (lattice.go)
// lists the words that may stand at each place, and finds the best path by word
// frequencies alone. The second (decode.go) applies trigrams to the words that
// lie on paths nearly as good. Text with word spaces is the same problem, with
// a price on each break that the writing does not show. The third pass
// (cache.go) takes off what the words of that path repeat.

import (
	"math"
	"slices"

	"kindi/internal/prose"
)

// A unit of plaintext is a letter, or else a mark that was enciphered like a
// letter. The unit of the mark None is a null.
const firstMarkUnit = prose.MaxLetters + 1

// Units is the number of unit values.
const Units = firstMarkUnit + int(prose.Gap) + 1

// MarkUnit returns the unit that stands for a mark.
func MarkUnit(mark prose.Mark) byte { return firstMarkUnit + byte(mark) }

// Null is the unit of a symbol that stands for nothing.
const Null = firstMarkUnit + byte(prose.None)

// IsMark reports whether a unit is no letter.
func IsMark(unit byte) bool { return unit >= firstMarkUnit }

// UnitMark returns the mark that a unit stands for, if it is not a letter.
func UnitMark(unit byte) (mark prose.Mark, ok bool) {
	return prose.Mark(unit - firstMarkUnit), unit >= firstMarkUnit
}

// A Text is a plaintext to score. Marks[i] stands before Units[i], and the
// last mark after them all.
type Text struct {
	Units  []byte
	Marks  []prose.Mark
	Spaced bool // Marks holds every word break
}

// Fragment returns letters as a text without word spaces, cut from a longer one.
func Fragment(letters []byte) Text {
	marks := make([]prose.Mark, len(letters)+1)
	marks[0], marks[len(letters)] = prose.Gap, prose.Gap
	return Text{Units: letters, Marks: marks}
}

// A Scorer judges plaintexts with the word model. It holds scratch memory, so
// each goroutine needs its own.
type Scorer struct {
	*Tables
	model *Model
	extra [][]byte
	// umlauts has a bit for each vowel that may be written with an e after it.
	umlauts uint64

	letters []byte
	marks   []prose.Mark
	spaced  bool
	// The text without its mark units, if it has any.
	ownLetters []byte
	ownMarks   []prose.Mark
	misplaced  int // the cost of those that stand where punctuation seldom does

	edges    []edge
	stems    []openWord // by place, the best start of a known word that ends there
	forward  []int32    // the cost of the best path to each place, without context
	backward []int32
	nodes    []node
	paths    []path
	best     path
	quick    []int64

	cache
	topic []Token // the distinct words of a list
}

// NewScorer returns a scorer that takes the extra words to be common.
func NewScorer(m *Model, extra [][]byte) *Scorer {
	return &Scorer{Tables: &m.tables, model: m, extra: extra, umlauts: m.Umlauts()}
}

// Rough returns the cost of a text by word frequencies alone.
func (s *Scorer) Rough(text Text) int {
	s.load(text)
	s.buildLattice()
	return s.misplaced + int(s.forward[len(s.letters)])
}

// Cost returns the cost of a text by trigrams, which take no account of repeats.
func (s *Scorer) Cost(text Text) int {
	s.Rough(text)
	return s.Refine()
}

// Refine returns the Cost of the text last given to Rough.
func (s *Scorer) Refine() int {
	s.decode()
	return s.misplaced + int(s.best.cost)
}

// Breaks sets starts[i] for each unit of the text that starts a word, and returns its Cost.
func (s *Scorer) Breaks(text Text, starts []bool) int {
	s.Rough(text)
	return s.RefineBreaks(text.Units, starts)
}

// RefineBreaks is Breaks for the text last given to Rough, which has these units.
func (s *Scorer) RefineBreaks(units []byte, starts []bool) int {
	clear(starts)
	cost := s.Refine()
	for p := s.best; p.previous >= 0; p = s.paths[p.previous] {
		starts[p.start] = true
	}
	s.spread(units, starts)
	return cost
}

// QuickBreaks is like Breaks for a text without spaces, but many times faster:
// it knows only word frequencies, and takes unknown words in known pieces.
func (s *Scorer) QuickBreaks(text Text, starts []bool) { s.breaksWithin(text, starts, math.MaxInt32) }

// HastyBreaks is QuickBreaks for a text that reads, which it divides as well with less work.
func (s *Scorer) HastyBreaks(text Text, starts []bool) {
	const margin = 2 * Nat // on novels, about the least that misplaces no more breaks
	s.breaksWithin(text, starts, margin)
}

// breaksWithin starts no word at a place that costs over margin more to reach than the furthest end of a word so far.
func (s *Scorer) breaksWithin(text Text, starts []bool, margin int64) {
	const strayLetterCost = 15 * Nat
	s.load(text)
	letters, n := s.letters, len(s.letters)
	// Each entry is the cost of the best path to a place, and the length of its last word.
	const lengthBits = 6
	best := filled(s.quick, n+1, math.MaxInt64)
	best[0] = 0
	furthest := 0
	for from := range n {
		if furthest > from && best[from]-best[furthest] > margin<<lengthBits {
			continue
		}
		cost := best[from] >> lengthBits << lengthBits
		best[from+1] = min(best[from+1], cost+strayLetterCost<<lengthBits+1)
		for node, to := Root, from+1; to <= n && to-from < 1<<lengthBits; to++ {
			node = s.Trie.Child(node, letters[to-1])
			if node == Root {
				break
			}
			wordCost := s.Trie.Cost(node)
			best[to] = min(best[to], cost+int64(wordCost<<lengthBits+to-from))
			if wordCost != NotAWord {
				furthest = max(furthest, to)
			}
			if s.marks[to].Breaks() {
				break
			}
		}
	}
	clear(starts)
	for at := n; at > 0; starts[at] = true {
		at -= int(best[at] % (1 << lengthBits))
	}
	s.quick = best
	s.spread(text.Units, starts)
}

// spread moves flags from the places of letters to those of units.
func (s *Scorer) spread(units []byte, starts []bool) {
	letter := len(s.letters)
	for i := len(units) - 1; i >= letter; i-- {
		if _, isMark := UnitMark(units[i]); isMark {
			starts[i] = false
		} else {
			letter--
			starts[i] = starts[letter]
		}
	}
}

// load turns the text's mark units into marks.
func (s *Scorer) load(text Text) {
	s.letters, s.marks, s.spaced, s.misplaced = text.Units, text.Marks, text.Spaced, 0
	if len(text.Units) == 0 || slices.Max(text.Units) < firstMarkUnit {
		return
	}
	letters, marks := s.ownLetters[:0], append(s.ownMarks[:0], text.Marks[0])
	for i, unit := range text.Units {
		mark, isMark := UnitMark(unit)
		if !isMark {
			letters, marks = append(letters, unit), append(marks, text.Marks[i+1])
			continue
		}
		if text.isMisplaced(i, marks[len(letters)]) {
			s.misplaced += misplacedCost
		}
		for _, next := range [...]prose.Mark{mark, text.Marks[i+1]} {
			if next != prose.None {
				marks[len(letters)] = marks[len(letters)].Then(next)
			}
		}
	}
	s.letters, s.marks, s.ownLetters, s.ownMarks = letters, marks, letters, marks
}

const misplacedCost = 6 * Nat

// isMisplaced reports whether unit i is punctuation that does not follow a
// letter, or a pause with no space after it. Such marks merge with their
// neighbours, and would otherwise be free.
func (t Text) isMisplaced(i int, before prose.Mark) bool {
	switch mark, _ := UnitMark(t.Units[i]); mark {
	case prose.None, prose.Space, prose.Number:
		return false
	case prose.Comma, prose.Stop:
		if t.Spaced && t.Marks[i+1] == prose.None && i+1 < len(t.Units) && t.Units[i+1] < firstMarkUnit {
			return true
		}
	case prose.Apostrophe, prose.Hyphen:
		if t.Marks[i+1] != prose.None {
			return true
		}
	}
	return before != prose.None
}

// strangeCost is that of about the five thousandth word of a language.
const strangeCost = 11 * Nat

// RareWords yields the start and end of each rare or unknown word in the text
// last scored, which must have no marks among its units.
func (s *Scorer) RareWords(yield func(from, to int) bool) {
	for e := range s.roughPath {
		if (e.token == Unknown || e.rough >= strangeCost) && !yield(int(e.from), int(e.to)) {
			return
		}
	}
}

// roughPath yields the words of the best path by word frequencies, the last first.
func (s *Scorer) roughPath(yield func(*edge) bool) {
	at := int32(len(s.letters))
	for i := len(s.edges) - 1; i >= 0; i-- {
		e := &s.edges[i]
		if e.to != at || s.forward[e.from]+e.rough != s.forward[at] {
			continue
		}
		if !yield(e) {
			return
		}
		at = e.from
	}
}
