package nomenclator

import (
	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/prose"
)

// A writing is what a search takes the plaintext to be like.
type writing struct {
	isLoose bool
	// spellsSpaces says that symbols stand for all of the word spaces.
	spellsSpaces bool
}

func (w writing) grams(p *attack.Puzzle) *lm.Grams {
	if w.isLoose {
		return LooseGrams(p.Model, p.Spaced || w.spellsSpaces)
	}
	return p.Model.Grams(p.Spaced || w.spellsSpaces)
}

// A layout is the sample's plaintext under a key, as the codes of letter n-grams.
type layout struct {
	*attack.Puzzle
	grams *lm.Grams
	// unknown is what a code word is written as: enough holes to hide what stands before it.
	unknown string
	// space is what a symbol for the word space is written as: nothing, if the n-grams have none.
	space string
	codes []byte
	// The symbol at each place gave the codes from from up to to.
	from, to []int32
}

func newLayout(p *attack.Puzzle, w writing) *layout {
	l := &layout{Puzzle: p, grams: w.grams(p), from: make([]int32, len(p.Symbols)), to: make([]int32, len(p.Symbols))}
	for range l.grams.Order - 1 {
		l.unknown += string([]byte{byte(l.grams.Any())})
	}
	if w.spellsSpaces {
		l.space = string([]byte{byte(l.grams.Space())})
	}
	return l
}

func (l *layout) codesOf(m meaning) string {
	switch {
	case m.hasLetters():
		return m.units
	case m.class == codeWord:
		return l.unknown
	case m.class == space:
		return l.space
	}
	return ""
}

// write lays out a key's plaintext, between two unknown words.
func (l *layout) write(k key) {
	codes := append(l.codes[:0], l.unknown...)
	for at, symbol := range l.Symbols {
		if mark := l.Marks[at]; mark == prose.Gap {
			codes = append(codes, byte(l.grams.Any()))
		} else if l.Spaced && mark.Breaks() && int(codes[len(codes)-1]) != l.grams.Space() {
			codes = append(codes, byte(l.grams.Space()))
		}
		l.from[at] = int32(len(codes))
		codes = append(codes, l.codesOf(k[symbol])...)
		l.to[at] = int32(len(codes))
	}
	l.codes = append(codes, l.unknown...)
}

// mostCost caps an n-gram's cost, so that a wrong symbol or a name does little harm.
const mostCost = 8 * lm.Nat

// cost is that of the whole plaintext.
func (l *layout) cost() (sum int) {
	reader := l.grams.Reader(lm.MaxOrder)
	for _, code := range l.codes {
		sum += min(reader.Next(code), mostCost)
	}
	return sum
}

// A surrounding is what stands around one place.
type surrounding struct {
	before lm.GramReader
	after  []byte
}

// around appends the contexts of some places. They last until the next write.
func (l *layout) around(contexts []surrounding, places []int32) []surrounding {
	reach := int32(len(l.unknown))
	for _, at := range places {
		c := surrounding{l.grams.Reader(lm.MaxOrder), l.codes[l.to[at]:][:reach]}
		for _, code := range l.codes[l.from[at]-reach : l.from[at]] {
			c.before.Next(code)
		}
		contexts = append(contexts, c)
	}
	return contexts
}

// cost is that of the n-grams that some codes in this place would touch.
func (c *surrounding) cost(codes string) (sum int) {
	reader := c.before
	for i := range len(codes) {
		sum += min(reader.Next(codes[i]), mostCost)
	}
	for _, code := range c.after {
		sum += min(reader.Next(code), mostCost)
	}
	return sum
}
