package substitution

import (
	"slices"

	"kindi/internal/prose"
)

// A Span is the symbols from From up to To.
type Span struct{ From, To int }

// Excerpt picks the part of a long text that tells its key: the first head
// symbols, and then the surroundings of each symbol until it has been seen
// enough times. It returns nil if that is nearly all of the text.
func (t *Text) Excerpt(symbols, head, enough int) []Span {
	if len(t.Symbols) <= head+head/4 {
		return nil
	}
	return t.cover([]Span{t.widen(Span{0, head})}, slices.Repeat([]int{enough}, symbols))
}

// cover adds to spans the surroundings of the first wanted[symbol] places of each symbol.
func (t *Text) cover(spans []Span, wanted []int) []Span {
	const reach = 6
	for at, symbol := range t.Symbols {
		last := len(spans) - 1
		if wanted[symbol]--; wanted[symbol] < 0 || last >= 0 && at < spans[last].To {
			continue
		}
		if around := t.widen(Span{max(at-reach, 0), min(at+reach, len(t.Symbols))}); last >= 0 && around.From <= spans[last].To {
			spans[last].To = around.To
		} else {
			spans = append(spans, around)
		}
	}
	return spans
}

// widen moves the ends of a span out to word breaks, if any are near.
func (t *Text) widen(s Span) Span {
	const longestWord = 30
	for from := s.From; t.Spaced && s.From > max(from-longestWord, 0) && !t.Marks[s.From].Breaks(); {
		s.From--
	}
	for to := s.To; t.Spaced && s.To < min(to+longestWord, len(t.Symbols)) && !t.Marks[s.To].Breaks(); {
		s.To++
	}
	return s
}

// Cut returns the spans of the text, with a Gap at each cut.
func (t *Text) Cut(spans []Span) (into Text) {
	into.Spaced = t.Spaced
	end := prose.Gap
	for _, s := range spans {
		first := len(into.Marks)
		into.Symbols, into.Marks = append(into.Symbols, t.Symbols[s.From:s.To]...), append(into.Marks, t.Marks[s.From:s.To]...)
		if s.From > 0 {
			into.Marks[first] = prose.Gap
		}
		if s.To == len(t.Symbols) {
			end = t.Marks[s.To]
		}
	}
	into.Marks = append(into.Marks, end)
	return into
}

// Shortened returns the problem on an excerpt of its text.
func (p *Problem) Shortened(head int) *Problem {
	const enough = 2
	spans := p.Excerpt(len(p.Allowed), head, enough)
	if spans == nil {
		return p
	}
	return p.within(spans)
}

func (p *Problem) within(spans []Span) *Problem {
	short := *p
	short.Text = p.Cut(spans)
	return &short
}
