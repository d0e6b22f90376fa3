package solver

import (
	"math"
	"slices"

	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/rank"
	"kindi/internal/script"
	"kindi/internal/search"
)

// render writes a hypothesis's plaintext as the job's texts are written. It tells
// report, unless nil, of the letters written, with their places among the units.
func (j *Job) render(h rank.Hypothesis, plain attack.Plain, report func(script.Letters)) []string {
	out := script.Plaintext{Units: plain.Units, Spellings: h.Puzzle.Spellings()}
	if !plain.Spaced {
		out.Breaks = j.wordBreaks(h, plain.Text)
	}
	switch {
	case h.Meanings != nil:
		return renderMeanings(h, plain, out.Breaks, report)
	case plain.Characters != nil:
		spellCharacters(&out, plain)
	case h.Candidate.Characters != nil && len(h.Table) <= math.MaxUint8:
		// Each symbol becomes its own unit, which keeps what the model's units lose.
		out.Units, out.Spellings = make([]byte, len(plain.Units)), h.Candidate.Characters()
		text := h.Puzzle.Reading().Text
		for at := range out.Units {
			out.Units[at] = byte(text[plain.SourceOf(at)])
		}
	}
	if plain.Reshaped {
		return []string{h.View.Reading().RenderAnew(out, plain.Marks, report)}
	}
	out.From = plain.Source
	texts := h.View.Reading().Render(out, report)
	if isPlain(h) && h.View.Exact() != nil {
		return h.View.Exact()
	}
	return texts
}

// spellCharacters gives each of a plaintext's own characters a unit.
func spellCharacters(out *script.Plaintext, plain attack.Plain) {
	out.Units = slices.Clone(out.Units)
	for at, character := range plain.Characters {
		if character == 0 {
			continue
		}
		unit := slices.Index(out.Spellings, string(character))
		if unit < 0 {
			unit, out.Spellings = len(out.Spellings), append(out.Spellings, string(character))
		}
		out.Units[at] = byte(unit)
	}
}

// spellingsBySymbol returns what each symbol stands for, or nil if it has no one unit.
func spellingsBySymbol(h rank.Hypothesis) (spellings []string) {
	if h.Meanings != nil {
		return h.Meanings()
	}
	if h.Table != nil && h.Candidate.Characters != nil {
		return h.Candidate.Characters()
	}
	for _, unit := range h.Table {
		spellings = append(spellings, h.Puzzle.Spell(unit))
	}
	return spellings
}

// wordBreaks divides a text that has no spaces into words. A long one is
// divided in pieces, on all cores, and a very long one without trigrams.
func (j *Job) wordBreaks(h rank.Hypothesis, text lm.Text) []bool {
	const piece, overlap, longestWithTrigrams = 1 << 13, 60, 1 << 17
	n := len(text.Units)
	breaks, pieces := make([]bool, n), (n+piece-1)/piece
	type worker struct {
		*lm.Scorer
		starts []bool
	}
	workers := make([]worker, min(j.Cores, pieces))
	for i := range workers {
		workers[i] = worker{h.Puzzle.Scorer(), make([]bool, min(n, piece+2*overlap))}
		if i > 0 {
			workers[i].Scorer = lm.NewScorer(h.Puzzle.Model, h.Puzzle.Words)
		}
	}
	search.Parallel(pieces, j.Cores, func(worker, i int) {
		w, from, to := workers[worker], max(i*piece-overlap, 0), min((i+1)*piece+overlap, n)
		part := lm.Text{Units: text.Units[from:to], Marks: text.Marks[from : to+1]}
		if n > longestWithTrigrams {
			w.HastyBreaks(part, w.starts)
		} else {
			w.Breaks(part, w.starts)
		}
		copy(breaks[i*piece:min((i+1)*piece, n)], w.starts[i*piece-from:])
	})
	for at := range breaks {
		startsNumber := at > 0 && text.Units[at] == lm.MarkUnit(prose.Number) && !lm.IsMark(text.Units[at-1])
		breaks[at] = breaks[at] && text.Marks[at] != prose.Apostrophe || startsNumber
	}
	return breaks
}
