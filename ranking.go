package kindi

// Every answer has one score: the log of how much likelier the ciphertext is
// with that reading, language, kind and key than as noise, times their prior.
// The scores, as probabilities, give the confidence and the verdict.

import (
	"math"
	"slices"
)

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
