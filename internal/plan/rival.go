package plan

// A key that is found in the wrong language is often mostly right, and its
// plaintext then tells the language far better than the ciphertext's statistics do.

import (
	"math"

	"kindi/internal/identify"
	"kindi/internal/logmath"
)

// A rival is the best answer's task in another language.
type rival struct {
	*task
	logChance float64 // that the text is in that language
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
		if models[language] == best.Puzzle.Model || logChance < math.Log(leastChance) || best.View.Setting(language).Err != nil {
			continue
		}
		t := s.taskFor(best.View, best.View.Setting(language), best.Family)
		s.queue.remove(t)
		t.logWeight = max(t.logWeight, logChance)
		s.list(t)
		s.rivals = append(s.rivals, rival{t, logChance})
	}
}
