package plan

// A round runs only if what it is expected to gain is worth its work.

import (
	"math"
	"slices"

	"kindi/internal/attack/families"
	"kindi/internal/fitted"
	"kindi/internal/logmath"
)

const (
	// One chance in twenty of a better message is worth the budget. So is one in
	// three of a better order of its words, and so is mending all its letters.
	worthBeating, worthReordering, worthMending = 20 * Budget, 3 * Budget, Budget
	// However good the answer, a look at what was as likely beforehand is worth a few milliseconds.
	worthLooking = 3500
)

// logWorth scales a worth. Effort must also make the search harder to satisfy, or it would stop as soon.
func (s *schedule) logWorth(worth float64) float64 {
	return math.Log(worth * s.Effort * max(s.Effort, 1))
}

// reorders reports whether a task takes the letters in another order, and so may read much as another that does.
func (t *task) reorders() bool {
	return slices.Contains(families.Transpositions, t.Family) || t.View.Reading().Backwards
}

// leastUrgency says how unpromising a round may be and still run: any round, and one that reorders.
func (s *schedule) leastUrgency() (least, leastReordering float64) {
	if s.Best.Finds == nil || s.Patient {
		return math.Inf(-1), math.Inf(-1)
	}
	// In a short text, other tasks mostly find other wrong readings.
	const fullLength = 72 // bytes, or about sixty letters
	length := min(float64(s.set.Size)/fullLength, 1)
	worth := worthBeating * length * length * length
	// The odds of the best answer being beaten shrink with the weight that is still
	// open, and a task's part in that is its share of the weight.
	open, traits := s.LogOpen(), s.Best.Traits()
	features := traits.Features()
	under := func(beaten fitted.Network, worth float64) float64 {
		return open - logmath.LogLogistic(beaten.LogOdds(features)+open) - s.logWorth(worth)
	}
	least = min(under(fitted.Numbers.Beaten, worth), under(fitted.Numbers.Bettered, min(worth, worthMending)))
	least = min(least, -s.logWorth(worthLooking))
	if traits.IsHopeless() && length > 0.5 { // if there is a message to find, some task still holds it
		least = math.Log(max(s.queue.weight, 0)) - s.logWorth(worth)
	}
	if s.Best.IsSalad() || s.Best.IsLoose { // either is what is left when nothing better is found
		least = min(least, open-s.logWorth(min(worth, worthMending)))
	}
	leastReordering = least
	if s.Best.Reorders() {
		leastReordering = min(least, under(fitted.Numbers.Reordered, min(worth, worthReordering)))
	}
	return least, leastReordering
}

// mender returns the best answer's own task, or else a rival, if its next round is worth its work.
func (s *schedule) mender() *task {
	if s.leader == nil {
		return nil
	}
	features := s.Best.Features()
	// An answer that is as likely as not to be wrong is worth going on from, however few like it were seen mended.
	logDoubt := 2 * logmath.LogLogistic(-fitted.Numbers.Found.LogOdds(features))
	logOdds := max(fitted.Numbers.Mended.LogOdds(features), logDoubt)
	for _, r := range append([]rival{{task: s.leader}}, s.rivals...) {
		logMended := r.logChance + logmath.LogLogistic(logOdds+r.logUnfound()+r.offer.LogOdds)
		if r.offer.Work > 0 && logMended+math.Log(r.success()/r.offer.Work)+s.logWorth(worthMending) > 0 && s.affords(r.task, 0) {
			return r.task
		}
	}
	return nil
}
