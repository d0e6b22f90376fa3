package solver

import (
	"math"
	"slices"
	"strings"

	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/rank"
	"kindi/internal/script"
)

// renderMeanings is render for a key whose symbols stand for any number of units.
// Each symbol's units become one spelling, so the text keeps its layout.
func renderMeanings(h rank.Hypothesis, plain attack.Plain, breaks []bool, report func(script.Letters)) []string {
	r, meanings := h.View.Reading(), h.Meanings()
	out := script.Plaintext{Units: make([]byte, len(r.Text)), Spellings: slices.Clone(meanings), Breaks: make([]bool, len(r.Text))}
	unitOf, spellings := map[string]byte{}, h.Puzzle.Spellings()
	firsts := make([]int32, len(r.Text)+1)
	followsWord := false
	for place, from := 0, 0; place < len(r.Text); place++ {
		to := from + 1
		for to < len(plain.Units) && int(plain.Source[to]) == place {
			to++
		}
		symbol := r.Text[place]
		out.Units[place], firsts[place+1] = byte(symbol), int32(to)
		if lm.IsMark(plain.Units[from]) {
			isWord := strings.TrimSpace(meanings[symbol]) != ""
			out.Breaks[place], followsWord = isWord, followsWord || meanings[symbol] != ""
			if !isWord {
				out.Spellings[symbol] = "" // a word space is written as a break, so once, and as the line's end if it is there
			}
			from = to
			continue
		}
		out.Breaks[place], followsWord = followsWord || breaks != nil && breaks[from], false
		text := spellings[plain.Units[from]]
		for at := from + 1; at < to; at++ {
			if breaks != nil && breaks[at] {
				text += " "
			}
			text += spellings[plain.Units[at]]
		}
		from = to
		if text == meanings[symbol] {
			continue
		}
		if _, isKnown := unitOf[text]; !isKnown && len(out.Spellings) <= math.MaxUint8 {
			unitOf[text], out.Spellings = byte(len(out.Spellings)), append(out.Spellings, text)
		}
		if unit, isKnown := unitOf[text]; isKnown {
			out.Units[place] = unit
		}
	}
	if report == nil {
		return r.Render(out, nil)
	}
	last := int32(-1)
	return r.Render(out, func(l script.Letters) {
		if l.From == script.InClear {
			report(l)
			return
		}
		for place := l.From; place < l.From+l.Count; place++ {
			last = min(max(last+1, firsts[place]), firsts[place+1]-1)
			report(script.Letters{Message: l.Message, From: int(last), Count: 1})
		}
	})
}
