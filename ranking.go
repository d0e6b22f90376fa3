package kindi

// Every answer has one score: the log of how much likelier the ciphertext is
// with that reading, language, kind and key than as noise, times their prior.
// The scores, as probabilities, give the confidence and the verdict.

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"kindi/internal/attack"
	"kindi/internal/lm"
)

// A hypothesis is one answer.
type hypothesis struct {
	*task
	*attack.Candidate
	score       float64
	probability float64
}

func (t *task) hypothesis(i int) hypothesis {
	c := &t.candidates[i]
	return hypothesis{task: t, Candidate: c, score: t.logPrior + c.Score() - t.reading.logNoise}
}

func (h hypothesis) fit() float64 { return h.puzzle.Model.Fit(h.Cost, len(h.puzzle.Symbols)) }

// hasFreeKey reports whether the key is one of too many to try them all.
func (h hypothesis) hasFreeKey() bool { return h.LogKey < -15 }

// earnedFit is the fit, less what a free key can make of any text: an answer
// that scores far below noise owes its fit to its key.
func (h hypothesis) earnedFit() float64 {
	const usualShortfall, perNat = -15, 0.02
	return h.fit() + perNat*min(h.score-usualShortfall, 0)
}

// missed is the chance that the searches never met the true key. Without word
// spaces a short text has more keys than they can try, and the best wrong one
// scores about as well as noise does.
func (h hypothesis) missed() float64 {
	const most, wrongScore, spread = 0.7, -7, 4
	if h.puzzle.Spaced || !h.hasFreeKey() {
		return 0
	}
	return most / (1 + math.Exp((h.score-wrongScore)/spread))
}

// letters returns the letters of the sample's plaintext, with 0 for what is no letter.
func (h hypothesis) letters() []rune {
	units, _ := h.puzzle.Decipher(h.Candidate, h.reading.sample.Spans)
	letters, alphabet := make([]rune, len(units)), h.puzzle.Model.Alphabet()
	for i, unit := range units {
		if _, isMark := lm.UnitMark(unit); !isMark {
			letters[i] = alphabet[unit]
		}
	}
	return letters
}

func byScore(a, b hypothesis) int { return cmp.Compare(b.score, a.score) }

// A ranking is the hypotheses that count, best first.
type ranking struct {
	hypotheses []hypothesis
	noise      float64 // the probability of there being no message; the hypotheses' take it that there is one
}

const (
	// temperature softens the scores, as real text strays from the model.
	temperature = 1.3
	// logNoisePrior is the log odds of a text holding no message.
	logNoisePrior = -5
)

func (s *schedule) rank() (r ranking) {
	const margin = 14 // nats
	for _, t := range s.ran {
		for i := range t.candidates {
			if h := t.hypothesis(i); h.score > s.best.score-margin || s.Top > 0 {
				r.hypotheses = append(r.hypotheses, h)
			}
		}
	}
	if len(r.hypotheses) == 0 {
		return r
	}
	slices.SortStableFunc(r.hypotheses, byScore)
	top, total := r.hypotheses[0].score, 0.0
	for i := range r.hypotheses {
		h := &r.hypotheses[i]
		h.probability = math.Exp((h.score - top) / temperature)
		total += h.probability
	}
	for i := range r.hypotheses {
		r.hypotheses[i].probability /= total
	}
	r.noise = 1 / (1 + total*math.Exp((top-logNoisePrior)/temperature))
	r.promoteSafest()
	return r
}

// promoteSafest puts first the hypothesis that is expected to have the most
// letters right. Where no answer is likely, that need not be the likeliest.
func (r ranking) promoteSafest() {
	const clearLead, contenders, voters = 0.5, 20, 200
	if r.hypotheses[0].probability > clearLead {
		return
	}
	var texts [][]rune
	for _, h := range r.hypotheses[:min(len(r.hypotheses), voters)] {
		texts = append(texts, h.letters())
	}
	safest, most := 0, 0.0
	for i, text := range texts[:min(len(texts), contenders)] {
		right := 0.0
		for voter, rival := range texts {
			for at, letter := range align(text, rival) {
				if letter == text[at] {
					right += r.hypotheses[voter].probability
				}
			}
		}
		const rounding = 1 + 1e-9
		if right /= float64(len(text)); right > most*rounding {
			safest, most = i, right
		}
	}
	h := r.hypotheses[safest]
	copy(r.hypotheses[1:], r.hypotheses[:safest])
	r.hypotheses[0] = h
}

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
		const byChance, most = 0.2, 0.5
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
	const readableFit, hopelessFit = 0.3, -0.3
	best := r.hypotheses[0]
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
