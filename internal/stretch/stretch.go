// Package stretch finds the parts of a text that its key does not fit.
//
// Each word is under the key, in clear, or unread, and the text changes from one
// to another seldom, and mostly where a sentence or a message ends. That is a
// hidden Markov model, whose emissions come from letter n-grams. One quick pass
// finds where it could matter, so all of a long text is checked.
package stretch

import (
	"math"

	"kindi/internal/lm"
	"kindi/internal/prose"
)

// A Stretch is some units of a plaintext that are likelier not to be under its key.
type Stretch struct {
	prose.Span
	// Clear is set if the ciphertext reads there as it stands.
	Clear bool
}

// A Map tells where a key fits.
type Map struct {
	Stretches []Stretch
	doubts    []doubt // in order
}

type doubt struct {
	prose.Span
	underKey float32
}

// UnderKey returns a function that gives the probability that a unit is under the key. Its places must ascend.
func (m *Map) UnderKey() func(at int) float32 {
	doubts := m.doubts
	return func(at int) float32 {
		for len(doubts) > 0 && doubts[0].To <= at {
			doubts = doubts[1:]
		}
		if len(doubts) == 0 || at < doubts[0].From {
			return 1
		}
		return doubts[0].underKey
	}
}

// Find maps some spans of a plaintext, in order and apart, and takes the rest to be under the key.
// AsWritten, unless nil, returns the units that some of its places hold in the ciphertext.
func Find(model *lm.Model, plain lm.Text, asWritten func(prose.Span) []byte, spans []prose.Span, cores int) (m Map) {
	t := newText(model, plain)
	windows := t.suspects(spans, cores)
	var words []word
	for _, window := range windows {
		words = t.appendWords(words[:0], window, asWritten)
		for i, p := range t.posteriors(words) {
			m.add(words[i].Span, p)
		}
	}
	return m
}

// NearDoubts returns, in order and apart, the units of a text of some length that are within reach of one that may not be under the key.
func (m *Map) NearDoubts(reach, length int) (spans []prose.Span) {
	for _, d := range m.doubts {
		spans = joined(spans, prose.Span{From: max(d.From-reach, 0), To: min(d.To+reach, length)}, 0)
	}
	return spans
}

// joined appends a span, or extends the last one if no more than gap lies between them.
func joined(spans []prose.Span, next prose.Span, gap int) []prose.Span {
	last := len(spans) - 1
	if last < 0 || next.From > spans[last].To+gap {
		return append(spans, next)
	}
	spans[last].To = max(spans[last].To, next.To)
	return spans
}

func (m *Map) add(word prose.Span, p chances) {
	const noticeable = 1e-4
	if p[underKey] < 1-noticeable {
		m.doubts = append(m.doubts, doubt{word, float32(p[underKey])})
	}
	if p[underKey] >= 0.5 {
		return
	}
	last, isClear := len(m.Stretches)-1, p[inClear] > p[unread]
	if last >= 0 && m.Stretches[last].To == word.From && m.Stretches[last].Clear == isClear {
		m.Stretches[last].To = word.To
	} else {
		m.Stretches = append(m.Stretches, Stretch{word, isClear})
	}
}

// The states of a word.
const (
	underKey = iota
	inClear
	unread
	states
)

type chances [states]float64

func (c chances) normalized() chances {
	total := c[underKey] + c[inClear] + c[unread]
	return chances{c[underKey] / total, c[inClear] / total, c[unread] / total}
}

// switches gives, by the mark before a word, the chances that the text leaves the
// key there and that it comes back. They are for a text of usualLength, of which
// about one in thirty has a stretch; a longer one has no more.
var switches = [prose.Gap + 1]struct{ leave, back float64 }{
	prose.None: {2e-5, 0.01}, prose.Apostrophe: {2e-5, 0.01}, prose.Hyphen: {5e-5, 0.02}, prose.Space: {5e-5, 0.02},
	prose.Comma: {1e-3, 0.1}, prose.Number: {1e-3, 0.1}, prose.Stop: {3e-3, 0.3}, prose.Gap: {0.05, 0.5},
}

const usualLength = 300

// transitions returns the chance of each state at a place, after each state.
func (t *text) transitions(at int) (after [states]chances) {
	s := switches[t.markBefore(at)]
	if at == 0 {
		s.leave = 2 * switches[prose.Stop].leave
	}
	if t.Marks[at] != prose.Gap {
		s.leave *= math.Min(usualLength/float64(len(t.Units)), 1)
	}
	return [states]chances{
		underKey: {1 - s.leave, s.leave / 2, s.leave / 2},
		inClear:  {s.back, 1 - s.back - s.leave, s.leave},
		unread:   {s.back, s.leave, 1 - s.back - s.leave},
	}
}

// posteriors returns each word's chances, by the forward-backward algorithm. The text around the words is under the key.
func (t *text) posteriors(words []word) []chances {
	all, before := make([]chances, len(words)), chances{underKey: 1}
	for i, w := range words {
		for from, next := range t.transitions(w.From) {
			for to := range states {
				all[i][to] += before[from] * next[to] * w.odds[to]
			}
		}
		all[i] = all[i].normalized()
		before = all[i]
	}
	rest := chances{1, 1, 1}
	if end := words[len(words)-1].To; end < len(t.Units) {
		for from, next := range t.transitions(end) {
			rest[from] = next[underKey]
		}
	}
	for i := len(words) - 1; i >= 0; i-- {
		var earlier chances
		for from, next := range t.transitions(words[i].From) {
			all[i][from] *= rest[from]
			for to := range states {
				earlier[from] += next[to] * words[i].odds[to] * rest[to]
			}
		}
		all[i], rest = all[i].normalized(), earlier.normalized()
	}
	return all
}
