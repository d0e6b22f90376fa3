package homophonic

import (
	"cmp"
	"math"
	"slices"

	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/substitution"
)

// A term is an n-gram that holds a symbol. Its row is found by adding up the
// digits of the n-gram's other symbols.
type term struct {
	digits [order - 1]uint16 // places in chain.digits
	block  uint16
}

// A step is what the chain needs to draw one symbol's letter.
type step struct {
	bias   [lanes]uint16 // the cost of each code whatever the context
	terms  uint16
	symbol uint16
	// mass is the symbol's count, in the units of chain.mass, and is even.
	mass uint16
	// weight turns the logarithm of a letter's mass into a cost.
	weight uint16
}

const (
	forbidden = math.MaxUint16
	// mostTerms keeps a symbol's costs within 16 bits. So many decide it anyway.
	mostTerms = 48 * order
	// mostMass does the same for a letter's mass.
	mostMass = 40_000
)

var crowding = 4.0
var biasWeight = 0.0

// A layout is a text compiled for the chain. It does not change.
type layout struct {
	*table
	symbols int
	// stream is the text. After the symbols come three that stand for a space,
	// an unknown letter, and nothing.
	stream []uint16
	steps  []step
	terms  []term // step after step
}

func (l *layout) space() uint16   { return uint16(l.symbols) }
func (l *layout) unknown() uint16 { return uint16(l.symbols + 1) }
func (l *layout) nothing() uint16 { return uint16(l.symbols + 2) }

func newLayout(p *substitution.Problem) *layout {
	grams := p.Model.Grams(p.Spaced)
	l := &layout{table: tableOf(grams, len(p.Model.Alphabet())), symbols: len(p.Allowed)}
	l.setStream(&p.Text)
	terms, counts := l.termsBySymbol(), p.Count(l.symbols)
	scale := min(1, mostMass/2/float64(len(p.Symbols)))
	for symbol, count := range counts {
		share := float64(min(count*order, mostTerms)) / order
		s := step{
			symbol: uint16(symbol), terms: uint16(len(terms[symbol])), mass: 2 * uint16(math.Ceil(scale*float64(count))),
			weight: uint16(crowding * share * lm.Nat * math.Ln2 * (1 << 16 / logUnit)),
		}
		if l.setBias(&s, p.Allowed[symbol], grams) && !p.IsLiteral(symbol) {
			l.steps = append(l.steps, s)
		}
	}
	// Loops of equal length in a row are easy for the processor to predict.
	slices.SortStableFunc(l.steps, func(a, b step) int { return cmp.Compare(b.terms, a.terms) })
	for _, s := range l.steps {
		l.terms = append(l.terms, terms[s.symbol]...)
	}
	return l
}

func (l *layout) setStream(t *substitution.Text) {
	gap := slices.Repeat([]uint16{l.unknown()}, order-1)
	l.stream = slices.Clone(gap)
	for i, mark := range t.Marks {
		if t.Spaced && mark.Breaks() {
			l.stream = append(l.stream, l.space())
		} else if mark == prose.Gap && i > 0 && i < len(t.Symbols) {
			l.stream = append(l.stream, gap...)
		}
		if i < len(t.Symbols) {
			l.stream = append(l.stream, t.Symbols[i])
		}
	}
	l.stream = append(l.stream, gap...)
}

// setBias reports whether any letter with a code is allowed.
func (l *layout) setBias(s *step, allowed uint64, grams *lm.Grams) (open bool) {
	for code := range s.bias {
		if s.bias[code] = forbidden; code < len(l.letters) && allowed>>l.letters[code]&1 != 0 {
			s.bias[code], open = uint16(biasWeight*float64(grams.Last(l.letters[code]))), true
		}
	}
	return open
}

func (l *layout) termsBySymbol() [][]term {
	terms := make([][]term, l.symbols)
	for end := order; end <= len(l.stream); end++ {
		gram := l.stream[end-order : end]
		for i, symbol := range gram {
			if int(symbol) < l.symbols && slices.Index(gram, symbol) == i && len(terms[symbol]) < mostTerms {
				terms[symbol] = append(terms[symbol], l.term(gram, symbol))
			}
		}
	}
	return terms
}

func (l *layout) term(gram []uint16, symbol uint16) (t term) {
	var h holes
	others := 0
	for place := range order {
		if other := gram[order-1-place]; other == symbol {
			h |= 1 << place
		} else {
			t.digits[others] = other*digitsEach + uint16(others)
			others++
		}
	}
	for ; others < len(t.digits); others++ {
		t.digits[others] = l.nothing() * digitsEach
	}
	t.block = sections[h]
	return t
}
