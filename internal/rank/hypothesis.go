// Package rank turns scores into probabilities, confidence and a verdict.
//
// Every answer has one score: the log of how much likelier the input is with
// that view, language, family and key than as noise, times their prior.
package rank

import (
	"math"

	"kindi/internal/attack"
	"kindi/internal/identify"
	"kindi/internal/lm"
	"kindi/internal/view"
)

// Finds are the candidates of one family, in one view and language.
type Finds struct {
	View     *view.View
	Puzzle   *attack.Puzzle
	Family   *attack.Family
	LogPrior float64

	candidates []attack.Candidate
	// surplus is what they gain from a sample that is longer than other views have.
	surplus float64
}

// Set replaces the candidates.
func (f *Finds) Set(candidates []attack.Candidate) {
	f.candidates, f.surplus = candidates, 0
	if best, sample := attack.Best(candidates), f.Puzzle.Sample; best != nil {
		f.surplus = sample.Surplus * max(best.Score()-sample.Noise.Adaptive, 0)
	}
}

// Better returns the best of the finds and a rival, which may be the zero value.
func (f *Finds) Better(rival Hypothesis) Hypothesis {
	best := attack.Best(f.candidates)
	if best == nil || rival.Finds != nil && rival.Score >= f.hypothesis(best).Score {
		return rival
	}
	return f.hypothesis(best)
}

// A Hypothesis is one answer.
type Hypothesis struct {
	*Finds
	*attack.Candidate
	Score float64
	// Probability, in a ranking, takes it that one of the answers is right.
	Probability float64

	spelling *spelling // once a ranking has needed it
}

// hypothesis scores a candidate. The prior is scaled up, so that the temperature softens only the likelihood.
func (f *Finds) hypothesis(c *attack.Candidate) Hypothesis {
	return Hypothesis{Finds: f, Candidate: c, Score: Temperature*f.LogPrior + c.Score() - f.Puzzle.Sample.Noise.Adaptive - f.View.Handicap - f.surplus}
}

// Reorders reports whether the hypothesis takes the letters in another order than they are written.
func (h Hypothesis) Reorders() bool { return h.Moves || h.Puzzle.Reading().Backwards }

// Remeasured returns the hypothesis with another measure of its plaintext.
func (h Hypothesis) Remeasured(m lm.Measure) Hypothesis {
	c := *h.Candidate
	c.Measure = m
	return h.hypothesis(&c)
}

// Evidence is the score against the strongest noise, which also repeats itself
// just where the plaintext does. So a wrong word used five times counts once.
func (h Hypothesis) Evidence() float64 {
	sample, fresh := h.Puzzle.Sample, float64(h.FreshLetters)
	if h.Letters == 0 {
		return min(h.Score, h.LogKey)
	}
	share := fresh / float64(h.Letters)
	// The key pays for the choice among homophones even in a repeat, and so would noise.
	spread := -math.Log(identify.Coincidence(sample.Counts) + 1/float64(len(sample.Symbols)))
	choices := (float64(h.Letters) - fresh) * max(spread-h.Puzzle.Model.Info().Entropy, 0)
	return min(h.Score, Temperature*h.LogPrior+h.LogKey-lm.Nats(h.FreshCost)+choices-sample.Noise.OfShare(sample.Counts, share))
}
