package plan

import (
	"math"

	"kindi/internal/attack"
	"kindi/internal/rank"
)

// A State is how far a search has come.
type State struct {
	Finds []*rank.Finds
	// Best has no Finds until there is a candidate.
	Best rank.Hypothesis
	// Spent is the work of the rounds, and Overhead that of preparing them.
	Spent, Overhead float64
	Interrupted     bool

	queue  queue
	ran    []*task
	leader *task // whose answer is the best
	// unknown is the chance that no task holds the message.
	unknown float64
}

// LogOpen returns the log of the chance, from before any answer was seen, that the message is yet to be found.
func (s *State) LogOpen() float64 { return math.Log(max(s.queue.weight, 0) + s.unknown) }

// LogUnfound returns the log of the chance that the best answer's own task would not yet have found the message.
func (s *State) LogUnfound() float64 { return s.leader.logUnfound() }

// MayMend reports whether the best answer's own task has another round.
func (s *State) MayMend() bool { return s.leader.offer.Work > 0 }

// Unfound returns the chance that a family's rounds would have failed, in its likeliest task that has run.
func (s *State) Unfound(family *attack.Family) float64 {
	likeliest := &task{hazard: newHazard(), logWeight: math.Inf(-1)}
	for _, t := range s.ran {
		if t.Family == family && t.logWeight > likeliest.logWeight {
			likeliest = t
		}
	}
	return math.Exp(likeliest.logUnfound())
}

// consider makes a task's best candidate the best answer, if it is better.
func (s *State) consider(t *task) {
	s.Best = t.Better(s.Best)
	if s.Best.Finds == &t.Finds {
		s.leader = t
	}
}
