// Package plan decides what runs next, and when to stop.
//
// Each view, language and family makes one task, an attack that works in
// rounds. A task's weight is the chance that it holds the message and has not
// yet found it: the priors, times the classifier's chance of the family, times
// the chance that its rounds so far would have failed. The round with the most
// chance for its work runs next, until what more work is expected to mend is
// not worth that work. Work is counted, never timed, so the answer is the same
// on every machine.
package plan

import (
	"container/heap"
	"context"

	"kindi/internal/attack"
	"kindi/internal/search"
	"kindi/internal/view"
)

// Work is in about the microseconds of one core.
const (
	// Budget is the most work that a text may take at effort 1: about four seconds of two cores.
	Budget = 6_500_000
	// graceWork always runs, whatever the context, so that there is an answer to give.
	graceWork = 3000
	// longestGrace is the same for as long as there is none.
	longestGrace = 20_000
)

// Settings adjust a search.
type Settings struct {
	Families []*attack.Family
	Effort   float64
	Cores    int
	// Patient turns the stopping rule off, and leaves only the budget.
	Patient bool
	// Watch, if set, is called after each batch of rounds.
	Watch func(*State)
}

type schedule struct {
	Settings
	State
	set    *view.Set
	opened []*view.View
	tasks  map[taskName]*task
	// rivals are those of the best answer, as of when its score was rivalled.
	rivals   []rival
	rivalled float64
}

// Run searches until it has done enough, or ctx ends.
func Run(ctx context.Context, set *view.Set, settings Settings) *State {
	s := &schedule{Settings: settings, set: set, tasks: map[taskName]*task{}}
	s.listViews()
	for {
		batch, work := s.batch()
		if len(batch) == 0 {
			return &s.State
		}
		until := ctx
		if s.Spent+work < graceWork || s.Best.Finds == nil && s.Spent < longestGrace {
			until = context.WithoutCancel(ctx)
		}
		s.runRounds(until, batch)
		s.findRivals()
		if s.Watch != nil && until.Err() == nil {
			s.Watch(&s.State)
		}
		if until.Err() != nil {
			s.Interrupted = true
			return &s.State
		}
	}
}

// batch takes the most urgent round that the budget allows, and those nearly as
// urgent. It does not depend on the number of cores, so neither does the answer.
func (s *schedule) batch() (batch []*task, work float64) {
	const mostPeers, peerMargin = 16, 0.5
	var passed []entry
	leastOther, least := s.leastUrgency()
	for len(batch) < mostPeers && s.queue.Len() > 0 && s.queue.entries[0].urgency >= least {
		e := heap.Pop(&s.queue).(entry)
		if e.urgency < leastOther && e.task != nil && !e.task.reorders() {
			passed, s.unknown = append(passed, e), s.unknown+e.weight
			continue
		}
		if e.open != nil {
			e.open()
			if len(batch) == 0 {
				leastOther, least = s.leastUrgency() // a new view may have changed the scores
			}
			continue
		}
		if !s.affords(e.task, work) {
			s.unknown += e.weight
			continue
		}
		batch, work = append(batch, e.task), work+e.task.offer.Work
		if s.Spent < graceWork {
			break // an easy puzzle is over before a second core would help
		}
		if len(batch) == 1 {
			least = max(least, e.urgency-peerMargin)
		}
	}
	for _, e := range passed {
		heap.Push(&s.queue, e)
		s.unknown -= e.weight
	}
	if len(batch) > 0 {
		return batch, work
	}
	if t := s.mender(); t != nil {
		s.queue.remove(t)
		return []*task{t}, t.offer.Work
	}
	return nil, 0
}

// affords reports whether the budget has room for a task's round, beside some
// other work. However low the effort, a search that has no answer gets first rounds.
func (s *schedule) affords(t *task, other float64) bool {
	effort := s.Effort
	if s.Best.Finds == nil && t.spent == 0 {
		effort = max(effort, 1)
	}
	return s.Spent+s.Overhead+other+t.offer.Work <= effort*Budget*s.budgetShare()
}

// budgetShare is less than 1 for a short text, which cannot show the large keys that take long to find.
func (s *schedule) budgetShare() float64 {
	const least, fullLength = 0.45, 330 // symbols
	return min(least+(1-least)*float64(len(s.set.Views[0].Sample().Symbols))/fullLength, 1)
}

// runRounds runs the next round of each task, side by side.
func (s *schedule) runRounds(ctx context.Context, batch []*task) {
	works := make([]float64, len(batch))
	search.Parallel(len(batch), s.Cores, func(_, i int) {
		if t := batch[i]; ctx.Err() == nil {
			var found []attack.Candidate
			found, works[i] = t.attack.Run(ctx, attack.Work{Amount: t.offer.Work, Cores: s.Cores})
			t.Set(found)
		}
	})
	for i, t := range batch {
		if t.spent == 0 {
			s.Finds, s.ran = append(s.Finds, &t.Finds), append(s.ran, t)
		}
		s.Spent, t.spent = s.Spent+works[i], t.spent+works[i]
		t.pass()
		s.consider(t)
		s.list(t)
	}
}
