package kindi

import (
	"math/bits"
	"slices"
)

// A belief is what a ranking says of its best answer's letters.
type belief struct {
	// right is the probability of each letter of the sample's plaintext.
	right []float64
	// guesses has, for each symbol, the probability of each letter.
	guesses []map[rune]float64
	// readable is the probability that at most a tenth of the letters are wrong.
	readable float64
	// wrong is the share of the letters that is expected to be wrong.
	wrong float64
}

func (r ranking) belief(withGuesses bool) belief {
	const negligible = 1e-5
	best := r.hypotheses[0]
	answer := best.letters()
	b := belief{right: make([]float64, len(answer))}
	if withGuesses {
		b.guesses = make([]map[rune]float64, len(best.puzzle.Own))
	}
	for i, h := range r.hypotheses {
		if i > 0 && h.probability < negligible {
			break
		}
		letters := h.letters()
		wrong := 0
		for at, rival := range align(answer, letters) {
			if rival == answer[at] {
				b.right[at] += h.probability
			} else {
				wrong++
			}
			if symbol := best.puzzle.Symbols[at]; withGuesses && rival > 0 {
				if b.guesses[symbol] == nil {
					b.guesses[symbol] = map[rune]float64{}
				}
				b.guesses[symbol][rival] += h.probability / float64(best.reading.sample.Counts[symbol])
			}
		}
		if 10*wrong <= len(answer) {
			b.readable += h.probability
		}
	}
	message := 1 - best.missed()
	if r.isNoise() {
		// Even a wrong key gets some of the common letters.
		const byChance, most = 0.15, 0.5
		message = min(max(1-r.noise, byChance), most)
	}
	b.readable *= message
	for at, symbol := range best.puzzle.Symbols {
		b.right[at] *= message
		if bits.OnesCount64(best.puzzle.Allowed[symbol]) == 1 && best.IsTable() {
			b.right[at] = 1 // a hint
		}
		b.wrong += (1 - b.right[at]) / float64(len(answer))
	}
	return b
}

// align returns a rival's letter for each place of the answer. Readings differ
// in what they take for symbols, so it passes over places that hold no letter.
func align(answer, rival []rune) []rune {
	if len(answer) == len(rival) {
		return rival
	}
	aligned := make([]rune, len(answer))
	rival = slices.DeleteFunc(slices.Clone(rival), func(r rune) bool { return r == 0 })
	for at, letter := range answer {
		if letter != 0 && len(rival) > 0 {
			aligned[at], rival = rival[0], rival[1:]
		}
	}
	return aligned
}

// isNoise reports whether nothing looks like language. A few letters can be
// made to read well and still be likelier noise; then the text is only too short to tell.
func (r ranking) isNoise() bool {
	const tooShort, readableFit, hopelessFit = 15, 0, -0.3
	best := r.hypotheses[0]
	if len(best.reading.Reading().Text) <= tooShort {
		return false
	}
	return r.noise > 0.5 && best.earnedFit() < readableFit || best.fit() < hopelessFit
}

func (r ranking) verdict(b belief) Verdict {
	const sure, mostWrong, fewestSymbols = 0.97, 0.022, 4
	// A poor fit may be a free key's best in a wrong language, but a small key has no such freedom.
	best, leastFit := r.hypotheses[0], 0.3
	if !best.hasFreeKey() {
		leastFit = 0.15
	}
	switch {
	case r.isNoise():
		return Unsolved
	case len(best.puzzle.Own) < fewestSymbols: // any repeated letter would do
		return Uncertain
	case b.readable*(1-r.noise) > sure && b.wrong < mostWrong && best.fit() > leastFit:
		return Solved
	}
	return Uncertain
}
