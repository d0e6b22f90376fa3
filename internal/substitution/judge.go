package substitution

import (
	"bytes"

	"kindi/internal/lm"
)

// A judge scores keys with the word model.
type judge struct {
	p      *Problem
	scorer *lm.Scorer
	plain  []byte
	read   int // symbols scored

	// For changes to one key of a long text:
	last struct {
		key    []byte
		starts []bool
		lm.Measure
	}
	style   lm.Style
	starts  []bool
	spans   []Span
	windows map[[2]int]*window // by the symbols that change; nil where they are much of the text
}

// A window is the words around some symbols, and their costs under the settled key.
type window struct {
	Text
	rough   int
	measure lm.Measure
}

// localLength is the length from which a change is scored only where it shows.
const localLength = 70

func newJudge(p *Problem) *judge {
	return &judge{p: p, scorer: lm.NewScorer(p.Model, p.Words), windows: map[[2]int]*window{}}
}

func (j *judge) decipher(t *Text, key []byte) lm.Text {
	j.read += len(t.Symbols)
	j.plain = t.Decipher(j.plain[:0], key)
	return lm.Text{Units: j.plain, Marks: t.Marks, Spaced: t.Spaced}
}

// rough returns a key's cost by word frequencies and what its repeats save of that, for refine to follow.
func (j *judge) rough(key []byte) (cost, saving int) {
	cost = j.scorer.Rough(j.decipher(&j.p.Text, key))
	return cost, j.scorer.RoughSaving()
}

func (j *judge) roughOf(t *Text, key []byte) int {
	cost := j.scorer.Rough(j.decipher(t, key))
	return cost - j.scorer.RoughSaving()
}

// refineWindow returns the measure of the window last given to roughOf. A window
// gathers the uses of a word, which does not make the text a chant.
func (j *judge) refineWindow() lm.Measure {
	j.scorer.Refine()
	return j.scorer.AdaptUpTo(lm.Prose)
}

// refine returns the measure of the key last given to rough. For a long text it
// keeps the words too, in case that key is settled next.
func (j *judge) refine(key []byte) lm.Measure {
	if len(j.p.Symbols) < localLength {
		j.scorer.Refine()
		return j.scorer.Adapt()
	}
	last := &j.last
	last.key, last.starts = append(last.key[:0], key...), resized(last.starts, len(j.p.Symbols))
	j.scorer.RefineBreaks(j.plain, last.starts)
	last.Measure = j.scorer.Adapt()
	return last.Measure
}

// settle returns the measure of a key of a long text, and prepares to score changes to it.
func (j *judge) settle(key []byte) lm.Measure {
	if !bytes.Equal(key, j.last.key) {
		j.rough(key)
		j.refine(key)
	}
	j.style, j.starts = j.last.Style, append(j.starts[:0], j.last.starts...)
	clear(j.windows)
	return j.last.Measure
}

// inWords returns the problem with word spaces: its own, or those that a key gives.
func (j *judge) inWords(key []byte) *Problem {
	if j.p.Spaced {
		return j.p
	}
	breaks := make([]bool, len(j.p.Symbols))
	j.scorer.Breaks(j.decipher(&j.p.Text, key), breaks)
	var starts []int
	for at, isStart := range breaks {
		if isStart {
			starts = append(starts, at)
		}
	}
	return j.p.spacedAt(starts)
}

// window returns the words within reach of a change to the settled key, or nil
// if they are much of the text, or if it is not prose, whose words alone depend on little else.
func (j *judge) window(settled []byte, c change) *window {
	if len(j.p.Symbols) < localLength || j.style != lm.Prose {
		return nil
	}
	w, ok := j.windows[c.symbols]
	if !ok {
		if spans := j.around(c); spans != nil {
			w = &window{Text: j.p.Cut(spans)}
			w.rough = j.roughOf(&w.Text, settled)
			w.measure = j.refineWindow()
		}
		j.windows[c.symbols] = w
	}
	return w
}

func (j *judge) around(c change) []Span {
	const reach = 2 // words; a trigram sees no further
	n := len(j.p.Symbols)
	j.spans = j.spans[:0]
	covered := 0
	for at, symbol := range j.p.Symbols {
		if int(symbol) != c.symbols[0] && int(symbol) != c.symbols[1] {
			continue
		}
		s := Span{From: at + 1, To: at}
		for words := 0; words <= reach && s.From > 0; {
			s.From--
			if j.starts[s.From] {
				words++
			}
		}
		for words := 0; words <= reach && s.To < n; {
			s.To++
			if s.To < n && j.starts[s.To] {
				words++
			}
		}
		if last := len(j.spans) - 1; last >= 0 && s.From <= j.spans[last].To {
			covered -= j.spans[last].To - j.spans[last].From
			s.From, j.spans = j.spans[last].From, j.spans[:last]
		}
		j.spans, covered = append(j.spans, s), covered+s.To-s.From
		if covered > n/2 {
			return nil
		}
	}
	return j.spans
}
