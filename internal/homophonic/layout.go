package homophonic

import (
	"cmp"
	"math"
	"slices"

	"kindi/internal/lm"
	"kindi/internal/logmath"
	"kindi/internal/prose"
	"kindi/internal/substitution"
)

// A term is an n-gram that holds a symbol. The offset of its row, in bytes, is
// the sum of its section's and the digits of the n-gram's other symbols.
type term struct {
	section uint32
	digits  [order - 1]uint16 // places in chain.digits
}

// A quad is the terms that are added up as bytes, before the sum is widened.
type quad [quadTerms]term

// A step is what the chain needs to draw one symbol's letter.
type step struct {
	bias   [lanes]uint16 // forbidden for the codes that it may not have, and otherwise 0
	quads  uint16
	symbol uint16
	// mass is the symbol's count, in the units of chain.mass, and is even.
	mass uint16
	// weight turns the logarithm of a letter's mass into a cost.
	weight uint16
}

const (
	quadTerms = 4
	forbidden = math.MaxUint16
	// mostTerms keeps a symbol's costs within 16 bits. So many decide it anyway.
	mostTerms = 64 * order
	// mostMass does the same for a letter's mass.
	mostMass = 40_000
)

// A layout is a text compiled for the chain. It does not change.
type layout struct {
	*table
	symbols      int
	settingPoint float64
	// stream is the text. After the symbols come three that stand for a space,
	// an unknown letter, and nothing.
	stream []uint16
	steps  []step
	quads  []quad // step after step
}

func (l *layout) space() uint16   { return uint16(l.symbols) }
func (l *layout) unknown() uint16 { return uint16(l.symbols + 1) }
func (l *layout) nothing() uint16 { return uint16(l.symbols + 2) }

func newLayout(p *substitution.Problem, grams *lm.Grams) *layout {
	l := &layout{table: tableOf(p.Model, grams), symbols: len(p.Allowed)}
	l.settingPoint = settingPoint(len(p.Symbols), l.symbols)
	l.setStream(&p.Text)
	terms, counts := l.termsBySymbol(), p.Count(l.symbols)
	scale := min(1, mostMass/2/float64(len(p.Symbols)))
	for symbol, count := range counts {
		share := float64(min(count*order, mostTerms)) / order
		s := step{
			symbol: uint16(symbol), quads: uint16((len(terms[symbol]) + quadTerms - 1) / quadTerms), mass: 2 * uint16(math.Ceil(scale*float64(count))),
			weight: uint16(share * nat * math.Ln2 * (1 << 16 / logmath.RoughUnit)),
		}
		if l.setBias(&s, p.Allowed[symbol]) && !p.IsLiteral(symbol) {
			l.steps = append(l.steps, s)
		}
	}
	// Loops of equal length in a row are easy for the processor to predict.
	slices.SortStableFunc(l.steps, func(a, b step) int { return cmp.Compare(b.quads, a.quads) })
	for _, s := range l.steps {
		l.pack(terms[s.symbol])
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
func (l *layout) setBias(s *step, allowed uint64) (open bool) {
	for code := range s.bias {
		s.bias[code] = forbidden
		if code < len(l.letters) && allowed>>l.letters[code]&1 != 0 {
			s.bias[code], open = 0, true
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

// pack appends terms as quads, and fills the last with the row of zeros.
func (l *layout) pack(terms []term) {
	none := l.nothing() * digitsEach
	zero := term{digits: [...]uint16{none, none, none}}
	for some := range slices.Chunk(terms, quadTerms) {
		q := quad{zero, zero, zero, zero}
		copy(q[:], some)
		l.quads = append(l.quads, q)
	}
}

// term returns the term of a symbol in an n-gram.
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
	t.section = sections[h] * lanes
	return t
}

// settingPoint returns the temperature, in nats, at which a key sets. A search
// gains nothing far above it or below. It rises with the letters that a symbol has.
func settingPoint(letters, symbols int) float64 {
	each := min(max(float64(letters)/float64(symbols), 2), 20)
	return 0.78 * math.Pow(each, 0.75)
}
