package kindi

// Every reading, language and kind of cipher makes one task, a search that
// works in ever longer rounds. The schedule always runs the round that promises
// most for its work, and stops when the best answer so far has earned no more.
// Work is counted, never timed, so the answer is the same on every machine.

import (
	"context"
	"math"
	"slices"
	"sync"

	"kindi/internal/attack"
	"kindi/internal/substitution"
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
	const longWeight = 0.6
	return (1-(1-longWeight)*s.length())*logOdds - math.Log(work)
}

// startWork stands for the work of a task's first round until it starts.
const startWork = 30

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
				tasks = append(tasks, task{reading: r, language: language, kind: kind, logPrior: logPrior, urgency: s.urgency(logPrior, startWork)})
				s.tasks = append(s.tasks, &tasks[len(tasks)-1])
			}
		}
	}
}

func (s *schedule) wants(kind *attack.Kind) bool {
	return (s.Kind == "" || slices.Contains(kind.Names, s.Kind)) && (len(s.texts) == 1 || !kind.ByPlace)
}

// choose returns the most urgent task, started, if it is at least so urgent.
func (s *schedule) choose(least float64) *task {
	for {
		var top *task
		for _, t := range s.tasks {
			if top == nil || t.urgency > top.urgency {
				top = t
			}
		}
		if s.opened < len(s.readings) {
			// A reading of a huge text takes long to build, but that must not hide a likely one.
			const mostOpeningWork = 2000
			u := s.urgency(s.readings[s.opened].LogPrior, startWork+min(float64(s.size)/100, mostOpeningWork))
			if u >= least && (top == nil || u > top.urgency) {
				s.open()
				continue
			}
		}
		if top == nil || top.urgency < least {
			return nil
		}
		if top.search != nil {
			return top
		}
		if setting := top.reading.setting(top.language); setting.err == nil {
			top.puzzle, top.search = setting.puzzle, top.kind.Start(setting.puzzle)
		}
		s.plan(top)
	}
}

// plan asks a task for its next round, and drops it if it has none.
func (s *schedule) plan(t *task) {
	if t.next = (attack.Round{}); t.search != nil {
		t.next = t.search.Next()
	}
	if t.next.Work == 0 {
		s.drop(t)
		return
	}
	t.urgency = s.urgency(t.logPrior+t.next.LogOdds, t.spent/2+t.next.Work)
}

func (s *schedule) drop(t *task) {
	s.tasks = slices.DeleteFunc(s.tasks, func(other *task) bool { return other == t })
}

var runners = sync.Pool{New: func() any { return new(substitution.Runner) }}

// run searches until it has done enough, and reports whether ctx cut it short.
func (s *schedule) run(ctx context.Context) (interrupted bool) {
	runner := runners.Get().(*substitution.Runner)
	defer runners.Put(runner)
	runner.Beam.Workers = s.Workers
	const firstReport, reportWork = 15_000, 100_000
	nextReport := float64(firstReport)
	for {
		t := s.choose(s.leastUrgency())
		if t == nil {
			return false
		}
		// However low the effort, a search that has no answer yet gets its first round.
		if s.spent+t.next.Work > s.budget() && (s.best.task != nil || t.spent > 0 || s.spent > fullBudget) {
			s.drop(t)
			continue
		}
		// The first few milliseconds always run, so that there is an answer to give.
		const graceWork = 3000
		if runner.Context = ctx; s.spent+t.next.Work < graceWork {
			runner.Context = context.Background()
		}
		if runner.Context.Err() != nil {
			return true
		}
		s.runRound(t, runner)
		if runner.Context.Err() != nil {
			return true
		}
		if s.Progress != nil && s.spent > nextReport {
			nextReport = s.spent + min(s.spent, reportWork)
			s.report()
		}
	}
}

func (s *schedule) runRound(t *task, runner *substitution.Runner) {
	if !slices.Contains(s.ran, t) {
		s.ran = append(s.ran, t)
	}
	runner.Unforeseen = 0
	t.candidates = t.search.Run(runner)
	work := t.next.Work + runner.Unforeseen
	s.spent, t.spent = s.spent+work, t.spent+work
	before := s.best
	s.consider(t)
	const noticeable = 0.5 // nats
	if before.task == nil || s.best.score > before.score+noticeable {
		s.foundAt = t.urgency
	}
	s.plan(t)
}

// consider makes a task's best candidate the best answer, if it is better.
func (s *schedule) consider(t *task) {
	for i := range t.candidates {
		if h := t.hypothesis(i); s.best.task == nil || h.score > s.best.score {
			s.best = h
		}
	}
}

func (s *schedule) report() {
	// Rendering a huge text again and again would cost more than the search.
	const mostReported = 1 << 20
	if s.size > mostReported {
		s.Progress(Result{Verdict: Unsolved}, s.spent/s.budget())
	} else if results, err := s.answer(s.rank()); err == nil {
		s.Progress(results[0], min(s.spent/s.budget(), 1))
	}
}
