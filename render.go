package kindi

import (
	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/script"
	"kindi/internal/search"
)

// render writes a hypothesis in the layout of the job's texts. It calls letter,
// unless nil, for each letter written, with its place in the plaintext or -1.
func (j *job) render(h hypothesis, letter func(message, at int, from []int32)) []string {
	r := h.reading.Reading()
	var plain script.Plaintext
	plain.Units, plain.From = h.puzzle.Decipher(h.Candidate, nil)
	if !r.Spaced && !r.Raw && !h.SpellsSpaces {
		plain.Breaks = j.wordBreaks(h, lm.Text{Units: plain.Units, Marks: r.Marks})
	}
	if plain.Spellings = h.puzzle.Spellings(); r.Raw || h.Characters != nil {
		h.spellBySymbol(&plain)
	}
	if letter == nil {
		return r.Render(plain, nil)
	}
	return r.Render(plain, func(message, at int) { letter(message, at, plain.From) })
}

// spell returns what a symbol stands for.
func (h hypothesis) spell(symbol int) string {
	if h.Characters != nil {
		return h.Characters[symbol]
	}
	if r := h.reading.Reading(); r.Raw {
		key, _ := h.Key()
		plain, _ := key.Decrypt(r.Names[symbol]) // the key is well formed
		return plain
	}
	return h.puzzle.Spell(h.Tables[0][symbol])
}

// spellBySymbol makes each symbol its own unit, which keeps what the model's units lose.
func (h hypothesis) spellBySymbol(plain *script.Plaintext) {
	r := h.reading.Reading()
	plain.Spellings = nil
	for symbol := range r.Names {
		plain.Spellings = append(plain.Spellings, h.spell(symbol))
	}
	for at, symbol := range r.Text {
		if plain.From != nil {
			symbol = r.Text[plain.From[at]]
		}
		plain.Units[at] = byte(symbol)
	}
}

// wordBreaks divides a text that has no spaces into words. A long one is
// divided in pieces, on all cores, and a very long one without trigrams.
func (j *job) wordBreaks(h hypothesis, text lm.Text) []bool {
	const piece, overlap, longestWithTrigrams = 1 << 13, 60, 1 << 17
	n := len(text.Units)
	breaks, pieces := make([]bool, n), (n+piece-1)/piece
	type worker struct {
		*lm.Scorer
		starts []bool
	}
	workers := make([]worker, min(j.Workers, pieces))
	for i := range workers {
		if workers[i] = (worker{h.puzzle.Scorer(), make([]bool, min(n, piece+2*overlap))}); i > 0 {
			workers[i].Scorer = lm.NewScorer(h.puzzle.Model, h.puzzle.Words)
		}
	}
	search.Parallel(pieces, j.Workers, func(worker, i int) {
		w, from, to := workers[worker], max(i*piece-overlap, 0), min((i+1)*piece+overlap, n)
		part := lm.Text{Units: text.Units[from:to], Marks: text.Marks[from : to+1]}
		if n > longestWithTrigrams {
			w.QuickBreaks(part, w.starts)
		} else {
			w.Breaks(part, w.starts)
		}
		copy(breaks[i*piece:min((i+1)*piece, n)], w.starts[i*piece-from:])
	})
	for at := range breaks {
		breaks[at] = breaks[at] && text.Marks[at] != prose.Apostrophe
	}
	return breaks
}
