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

// extraSpaceCost says that about one word space in eight is written twice, as around a sign that is no word.
const extraSpaceCost = 2 * lm.Nat

// A reader gives the costs of codes, and passes over a word space that follows another.
type reader struct {
	grams lm.GramReader
	// space is the code of a word space that a symbol spells, or -1.
	space, last int16
	extraSpaces int32
}

func (l *layout) reader() reader {
	r := reader{grams: l.grams.Reader(lm.MaxOrder), space: -1, last: -1}
	if l.space != "" {
		r.space = int16(l.space[0])
	}
	return r
}

func (r *reader) next(code byte) int {
	if r.last == r.space && int16(code) == r.space {
		r.extraSpaces++
		return 0
	}
	r.last = int16(code)
	return min(r.grams.Next(code), mostCost)
}

// cost is that of the whole plaintext, but for its extra spaces.
func (l *layout) cost() (sum int) {
	r := l.reader()
	for _, code := range l.codes {
		sum += r.next(code)
	}
	return sum
}

// logExtraSpaces prices the word spaces that follow another, which no model of the plaintext sees.
func (l *layout) logExtraSpaces() float64 {
	extra := 0
	for at := 1; at < len(l.codes) && l.space != ""; at++ {
		if l.codes[at] == l.space[0] && l.codes[at-1] == l.space[0] {
			extra++
		}
	}
	return -lm.Nats(extra * extraSpaceCost)
}

// A surrounding is what stands around one place.
type surrounding struct {
	before reader
	after  []byte
}

// around appends the contexts of some places. They last until the next write.
func (l *layout) around(contexts []surrounding, places []int32) []surrounding {
	reach := int32(len(l.unknown))
	for _, at := range places {
		c := surrounding{l.reader(), l.codes[l.to[at]:][:reach]}
		for _, code := range l.codes[l.from[at]-reach : l.from[at]] {
			c.before.next(code)
		}
		contexts = append(contexts, c)
	}
	return contexts
}

// cost is that of the n-grams that some codes in this place would touch.
func (c *surrounding) cost(codes string) (sum int) {
	r := c.before
	for i := range len(codes) {
		sum += r.next(codes[i])
	}
	for _, code := range c.after {
		sum += r.next(code)
	}
	return sum + int(r.extraSpaces)*extraSpaceCost
}
