package plan

// A key that is found in the wrong language is often mostly right, and its
// plaintext then tells the language far better than the ciphertext's statistics do.

import (
	"math"
	"slices"

	"kindi/internal/identify"
	"kindi/internal/logmath"
	"kindi/internal/view"
)

// A rival is the best answer's task in another language or view.
type rival struct {
	*task
	logChance float64 // that it is the right one
}

// findRivals raises the tasks in the languages that a new best answer looks more like than its own.
func (s *schedule) findRivals() {
	// Less evidence is a key that is mostly wrong. Text in the first language that fits it so well has no rival.
	const leastEvidence, clearFit, leastChance = 10, 0.75, 0.02
	best, models := s.Best, s.set.Models
	if best.Finds == nil || len(models) == 1 || best.Score == s.rivalled {
		return
	}
	s.rivalled, s.rivals = best.Score, nil
	if best.Evidence() < leastEvidence || best.Verbatim || best.Puzzle.Model == models[0] && models[0].Fit(best.Measure) > clearFit {
		return
	}
	s.Overhead += rankWork * float64(len(models))
	for language, logOdds := range identify.Resemblance(best.Puzzle.Plaintext(best.Candidate, best.Puzzle.Sample.Spans).Text, best.Puzzle.Model, models) {
		logChance := logmath.LogLogistic(logOdds)
		if models[language] == best.Puzzle.Model || logChance < math.Log(leastChance) {
			continue
		}
		s.raise(best.View, language, logChance)
	}
	// The answer has shown its language, which other readings of the text had no cause to try.
	own := slices.Index(models, best.Puzzle.Model)
	for _, v := range s.opened {
		if logChance := min(v.LogPrior-best.View.LogPrior, 0); own > 0 && v != best.View && logChance > math.Log(leastChance) {
			s.raise(v, own, logChance)
		}
	}
}

// raise makes a rival of the best answer's family in a view and a language.
func (s *schedule) raise(v *view.View, language int, logChance float64) {
	if v.Setting(language).Err != nil {
		return
	}
	t := s.taskFor(v, v.Setting(language), s.Best.Family)
	s.queue.remove(t)
	t.logWeight = max(t.logWeight, logChance)
	s.list(t)
	s.rivals = append(s.rivals, rival{t, logChance})
}
