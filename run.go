package kindi

import (
	"context"
	"sync"

	"kindi/internal/search"
	"kindi/internal/substitution"
)

// run searches until it has done enough, and reports whether ctx cut it short.
func (s *schedule) run(ctx context.Context) (interrupted bool) {
	const firstReport, reportWork = 15_000, 100_000
	for nextReport := float64(firstReport); ; {
		batch, work := s.batch()
		if len(batch) == 0 {
			return false
		}
		until := ctx
		if s.spent+work < graceWork {
			until = context.WithoutCancel(ctx)
		}
		if until.Err() != nil {
			return true
		}
		if s.runRounds(until, batch); until.Err() != nil {
			return true
		}
		if s.Progress != nil && s.spent > nextReport {
			nextReport = s.spent + min(s.spent, reportWork)
			s.report()
		}
	}
}

var runners = sync.Pool{New: func() any { return new(substitution.Runner) }}

// runRounds runs the next round of each task, side by side.
func (s *schedule) runRounds(ctx context.Context, batch []*task) {
	works := make([]float64, len(batch))
	search.Parallel(len(batch), s.Workers, func(_, i int) {
		runner := runners.Get().(*substitution.Runner)
		defer runners.Put(runner)
		runner.Context, runner.Beam.Workers, runner.Unforeseen = ctx, s.Workers, 0
		if ctx.Err() == nil {
			batch[i].candidates = batch[i].search.Run(runner)
		}
		works[i] = batch[i].next.Work + runner.Unforeseen
	})
	for i, t := range batch {
		if t.spent == 0 {
			s.ran = append(s.ran, t)
		}
		s.spent, t.spent = s.spent+works[i], t.spent+works[i]
		const noticeable = 0.5 // nats
		before := s.best
		if s.consider(t); before.task == nil || s.best.score > before.score+noticeable {
			s.foundAt = t.urgency
		}
		s.plan(t)
	}
}

// consider makes a task's best candidate the best answer, if it is better.
func (s *schedule) consider(t *task) {
	for i := range t.candidates {
		t.surplus = max(t.surplus, t.reading.sample.Surplus*(t.candidates[i].Score()-t.reading.sample.LogNoise()))
	}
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
