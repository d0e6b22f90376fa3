package main

import (
	"context"
	"math"

	"kindi/internal/attack"
	"kindi/internal/attack/families"
	"kindi/internal/fitted"
	"kindi/internal/plan"
	"kindi/internal/rank"
	"kindi/internal/setter"
)

// fitSuccess runs each family's attack alone, on its own puzzles, and fits the chance that a round finds the key.
func fitSuccess(src *source, chosen []*attack.Family, numbers *fitted.Set) {
	if numbers.Success == nil {
		numbers.Success = map[string]fitted.Network{}
	}
	for _, f := range fittable(chosen) {
		// The common families get more puzzles, as their chances matter more.
		n := int(60 + 4000*f.Share)
		numbers.Success[f.Name] = regress("success "+f.Name, each(src, "success "+f.Name, n, foreign, ofFamily(f, ""), func(t trial) []example {
			examples, _ := src.rounds(t, plan.Budget/5)
			return examples
		}), free)
	}
}

// rounds returns an example for each round of a trial's own task, up to the one
// that finds the message or what reads as well. It returns that answer too, if it comes.
func (src *source) rounds(t trial, mostWork float64) (examples []example, answer rank.Hypothesis) {
	const nearlyRight = 0.02
	_, v := src.views(t)
	if v == nil {
		return nil, answer
	}
	p := v.Setting(t.language).Puzzle.Fork()
	a := t.family.Start(p)
	for spent, offer := 0.0, a.Next(); offer.Work > 0 && spent+offer.Work < mostWork; offer = a.Next() {
		found, work := a.Run(context.Background(), attack.Work{Amount: offer.Work, Cores: 1})
		e, best := newExample(plan.RoundFeatures(p, spent, offer.Work), 0), attack.Best(found)
		if best != nil && (t.errorOf(p, best) <= nearlyRight || t.readsAsWell(p, best)) {
			e.outcome = 1
			finds := &rank.Finds{View: v, Puzzle: p, Family: t.family, LogPrior: v.LogPrior + v.LanguagePrior(t.language) + math.Log(t.family.Share)}
			finds.Set(found)
			return append(examples, e), finds.Better(answer)
		}
		examples, spent = append(examples, e), spent+work
	}
	return examples, answer
}

// fitBeaten searches until the best answer cannot be mended, and fits how much of each best answer on the way could be.
func fitBeaten(src *source, numbers *fitted.Set) {
	var beaten, bettered, mended []example
	for _, s := range messages() {
		for _, l := range each(src, "beaten "+s.name, s.n, s.foreign, s.make, src.leaders) {
			// Each fit leaves out the wrong answers that are not its business, as they would blur its line between right and wrong.
			if l.Mendable == 0 && !l.IsPlausible() {
				continue
			}
			if l.IsOwn || l.Mendable == 0 {
				mended = append(mended, example{l.Features(), l.Mendable, l.LogUnfound, 1})
			}
			if l.Reorders || l.IsOwn && l.Mendable > 0 {
				continue
			}
			beaten = append(beaten, example{l.Features(), fitted.Flag(l.Mendable > setter.MostWrong), l.LogOpen, 1})
			if l.Mendable <= setter.MostWrong {
				bettered = append(bettered, example{l.Features(), l.Mendable, l.LogOpen, 1})
			}
		}
	}
	numbers.Beaten, numbers.Bettered, numbers.Mended = regress("beaten", beaten, towardsWrong), regress("bettered", bettered, towardsWrong), regress("mended", mended, towardsWrong)
}

// fitReordered is fitBeaten for the answers that are transpositions.
func fitReordered(src *source, numbers *fitted.Set) {
	var beaten []example
	for _, s := range transpositions() {
		for _, l := range each(src, "reordered "+s.name, s.n, s.foreign, s.make, src.leaders) {
			if l.Reorders {
				beaten = append(beaten, example{l.Features(), l.Mendable * fitted.Flag(!l.IsOwn), l.LogOpen, 1})
			}
		}
	}
	numbers.Reordered = regress("reordered", beaten, towardsWrong)
}

// A leader is an answer that was for a time the best.
type leader struct {
	rank.Traits
	// Mendable is the share of its letters that more search would mend, and IsOwn says that its own task would.
	Mendable            float64
	IsOwn               bool
	LogOpen, LogUnfound float64
}

func (src *source) leaders(t trial) (leaders []leader) {
	const effort, nearlyRead = 0.03, 0.2
	if t.family == nil {
		return nil // no task would mend it
	}
	job := src.job(t, effort)
	set, err := job.Views()
	if err != nil {
		return nil
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	_, reachable := src.rounds(t, effort*plan.Budget)
	score, left := math.Inf(-1), 0.0
	if reachable.Finds != nil {
		left = t.errorOf(reachable.Puzzle, reachable.Candidate)
	}
	plan.Run(ctx, set, plan.Settings{Families: families.All, Effort: effort, Cores: 1, Patient: true, Watch: func(s *plan.State) {
		best := s.Best
		if best.Finds == nil || best.Score <= score || ctx.Err() != nil {
			return
		}
		score = best.Score
		mendable := t.errorOf(best.Puzzle, best.Candidate)
		if reachable.Finds != nil {
			// One wrong reading in place of another is no gain.
			mendable = max(mendable-left, 0) * fitted.Flag(reachable.Score > best.Score && left < nearlyRead)
		}
		isOwn := best.Family == t.family && best.Puzzle.Model == src.models[t.language] && (best.Puzzle.Spaced || !t.HasWords) && s.MayMend()
		leaders = append(leaders, leader{best.Traits(), mendable, isOwn, s.LogOpen(), s.LogUnfound()})
		if mendable == 0 {
			stop()
		}
	}})
	// Where the right attack has not shown what can be read, the search itself must, but for an answer that is plainly wrong.
	if last := len(leaders) - 1; reachable.Finds == nil && last >= 0 && leaders[last].Mendable < 0.5 {
		for i, stays := 0, leaders[last].Mendable; i <= last; i++ {
			leaders[i].Mendable = max(leaders[i].Mendable-stays, 0)
		}
	}
	return leaders
}
