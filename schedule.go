package kindi

// Every reading, language and kind of cipher makes one task, a search that
// works in ever longer rounds. The schedule always runs the round that promises
// most for its work, and stops when the best answer so far has earned no more.
// Work is counted, never timed, so the answer is the same on every machine.

import (
	"math"
	"slices"

	"kindi/internal/attack"
)

type task struct {
	reading  *reading
	language int
	kind     *attack.Kind
	logPrior float64

	puzzle     *attack.Puzzle
	search     attack.Search // nil until it starts
	next       attack.Round
	urgency    float64
	spent      float64
	candidates []attack.Candidate
	// surplus is what the candidates gain from a sample longer than other readings have.
	surplus float64
}

type schedule struct {
	*job
	tasks  []*task // those with a round to offer
	ran    []*task
	opened int // readings whose tasks are listed

	spent float64
	best  hypothesis
	// foundAt is the urgency of the round that found the best answer.
	foundAt float64
}

func newSchedule(j *job) *schedule { return &schedule{job: j} }

// urgency orders rounds. In a long text priors count for less than they would
// in a bet, so that an unlikely cipher is still reached within the budget.
func (s *schedule) urgency(logOdds, work float64) float64 {
	const longWeight = 0.54
	return (1-(1-longWeight)*s.length())*logOdds - math.Log(work)
}

// startWork stands for the work of building a reading, or of a task's first
// round until it starts. It grows more slowly than the real work does, so that
// a huge text does not hide a likely reading.
func (s *schedule) startWork() float64 {
	const least, short, ordinary, huge = 30, 200, 2500, 2_000_000 // work, and bytes
	return least + float64(min(max(s.size-short, 0), ordinary))/15 + float64(min(s.size, huge))/1000
}

// open lists the tasks of the next reading.
func (s *schedule) open() {
	r := s.readings[s.opened]
	s.opened++
	r.build()
	s.spent += float64(len(r.sample.Reading.Text)) / 100
	tasks := make([]task, 0, len(s.models)*len(attack.Kinds))
	for language := range s.models {
		for i := range attack.Kinds {
			if kind := &attack.Kinds[i]; s.wants(kind) {
				logPrior := r.LogPrior + r.settings[language].logPrior + math.Log(kind.Prior)
				tasks = append(tasks, task{reading: r, language: language, kind: kind, logPrior: logPrior, urgency: s.urgency(logPrior, s.startWork())})
				s.tasks = append(s.tasks, &tasks[len(tasks)-1])
			}
		}
	}
}

func (s *schedule) wants(kind *attack.Kind) bool {
	return (s.Kind == "" || slices.Contains(kind.Names, s.Kind)) && (len(s.texts) == 1 || !kind.ByPlace)
}

// take removes the most urgent task and returns it, started, if it is at least so urgent.
func (s *schedule) take(least float64) *task {
	for {
		var top *task
		for _, t := range s.tasks {
			if top == nil || t.urgency > top.urgency {
				top = t
			}
		}
		if s.opened < len(s.readings) {
			u := s.urgency(s.readings[s.opened].LogPrior, s.startWork())
			if u >= least && (top == nil || u > top.urgency) {
				s.open()
				continue
			}
		}
		if top == nil || top.urgency < least {
			return nil
		}
		s.tasks = slices.DeleteFunc(s.tasks, func(t *task) bool { return t == top })
		if top.search != nil {
			return top
		}
		if setting := top.reading.setting(top.language); setting.err == nil {
			top.puzzle = setting.puzzle.Fork()
			top.search = top.kind.Start(top.puzzle)
		}
		s.plan(top)
	}
}

// plan asks a task for its next round, and lists it if it has one.
func (s *schedule) plan(t *task) {
	if t.next = (attack.Round{}); t.search != nil {
		t.next = t.search.Next()
	}
	if t.next.Work > 0 {
		t.urgency = s.urgency(t.logPrior+t.next.LogOdds, t.spent/2+t.next.Work)
		s.tasks = append(s.tasks, t)
	}
}

// batch takes the most urgent task that the budget allows, and its peers. It
// does not depend on the number of cores, so neither does the answer.
func (s *schedule) batch() (batch []*task, work float64) {
	const mostPeers = 16
	for least := s.leastUrgency(); len(batch) < mostPeers; {
		t := s.take(least)
		if t == nil {
			break
		}
		// However low the effort, a search that has no answer yet gets its first round.
		if s.spent+work+t.next.Work > s.budget() && (s.best.task != nil || t.spent > 0 || s.spent > fullBudget) {
			continue
		}
		if batch, work = append(batch, t), work+t.next.Work; s.spent < graceWork {
			break // an easy puzzle is over before a second core would help
		}
		least = max(least, batch[0].urgency-peerMargin)
	}
	return batch, work
}
