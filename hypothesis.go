package kindi

import (
	"cmp"
	"math"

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
	return hypothesis{task: t, Candidate: c, score: t.logPrior + c.Score() - t.reading.sample.LogNoise() - t.surplus}
}

func (h hypothesis) fit() float64 { return h.puzzle.Fit(h.Tables[0], h.puzzle.Sample.Counts, h.Cost) }

// hasFreeKey reports whether the key is one of too many to try them all.
func (h hypothesis) hasFreeKey() bool { return h.LogKey < -15 }

// earnedFit is the fit, less what a free key can make of any text: an answer
// that scores far below noise owes its fit to its key.
func (h hypothesis) earnedFit() float64 {
	const usualShortfall, perNat = -15, 0.03
	return h.fit() + perNat*min(h.score-usualShortfall, 0)
}

// missed is the chance that the searches never met the true key. Without word
// spaces a short text has more keys than they can try, and the best wrong one
// scores about as well as noise does. It falls behind as the text grows.
func (h hypothesis) missed() float64 {
	const most, spread, short = 0.7, 4, 35
	wrongScore := -7 - 0.6*float64(max(len(h.puzzle.Symbols)-short, 0))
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
