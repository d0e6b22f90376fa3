package kindi

import "math"

// fullBudget is the work, in about microseconds, that a text may take at effort 1.
const fullBudget = 2_200_000

func (s *schedule) budget() float64 { return s.Effort * fullBudget }

// leastUrgency says how unpromising a round may be and still run, given the best answer so far.
func (s *schedule) leastUrgency() float64 {
	if s.best.task == nil {
		return math.Inf(-1)
	}
	n, fit := float64(len(s.best.puzzle.Symbols)), s.best.fit()
	evidence := min(s.best.score, 1.5*n*(fit-0.4))
	worth := math.Log(s.Effort*fullBudget) + 2 - 0.15*max(evidence, 0) - 0.7*float64(s.confirmed)
	return min(-worth, s.foundAt-0.5, -math.Log(1500))
}
