package main

import (
	"context"
	"math"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/attack/families"
	"kindi/internal/attack/flags"
	"kindi/internal/attack/homophone"
	"kindi/internal/attack/joined"
	"kindi/internal/attack/shift"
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
		}))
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

// A sort is one sort of trial, and how many of it to make.
type sort struct {
	name    string
	n       int
	foreign float64
	make    maker
}

// messages are texts as people paste them: mostly short cryptograms, some flawed, and a few of every family.
func messages() []sort {
	sorts := []sort{
		{"spaced", 3000, foreign / 2, cryptograms(4, 300, cipher.Keep, 0)},
		{"unspaced", 700, foreign, cryptograms(24, 300, cipher.Strip, 0)},
		{"misspelt", 500, 0, cryptograms(40, 300, cipher.Keep, 0.6)},
		{"misspelt and unspaced", 150, 0, cryptograms(60, 400, cipher.Strip, 0.3)},
		{"clean homophonic", 200, foreign, ofFamily(&homophone.Family, "")},
		{"encoded", 300, 0, ofThis(&shift.Plain, (*setter.Setter).Encoded)},
		{"joined", 60, 0, ofThis(&joined.Family, (*setter.Setter).Joined)},
		{"flags", 150, 0, ofThis(&flags.Family, (*setter.Setter).Flagged)},
		{"lists", 300, 0, ofSimple((*setter.Setter).List)},
		{"mixed", 100, 0, ofNoFamily((*setter.Setter).Mixed)},
		{"nomenclators", 160, foreign, ofNoFamily((*setter.Setter).Nomenclator)},
	}
	for _, f := range fittable(families.All) {
		sorts = append(sorts, sort{f.Name, int(12 + 2000*math.Min(f.Share, 0.1)), foreign, ofFamily(f, "")})
	}
	return sorts
}

// fitBeaten searches until the best answer cannot be mended, and fits how much of each best answer on the way could be.
func fitBeaten(src *source, numbers *fitted.Set) {
	var beaten, mended []example
	for _, s := range messages() {
		for _, l := range each(src, "beaten "+s.name, s.n, s.foreign, s.make, src.leaders) {
			mended = append(mended, l.mended)
			if !l.moves {
				beaten = append(beaten, l.beaten)
			}
		}
	}
	numbers.Beaten, numbers.Mended = regress("beaten", beaten), regress("mended", mended)
}

// fitReordered is fitBeaten for the answers that are transpositions.
func fitReordered(src *source, numbers *fitted.Set) {
	const perFamily = 50
	var beaten []example
	for _, f := range families.Transpositions {
		for _, l := range each(src, "reordered "+f.Name, perFamily, foreign/3, ofFamily(f, ""), src.leaders) {
			if l.moves {
				beaten = append(beaten, l.beaten)
			}
		}
	}
	numbers.Reordered = regress("reordered", beaten)
}

// A leader is an answer that was for a time the best.
type leader struct {
	beaten, mended example
	moves          bool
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
	score := math.Inf(-1)
	plan.Run(ctx, set, plan.Settings{Families: families.All, Effort: effort, Cores: 1, Patient: true, Watch: func(s *plan.State) {
		best := s.Best
		if best.Finds == nil || best.Score <= score || ctx.Err() != nil {
			return
		}
		score = best.Score
		mendable := t.errorOf(best.Puzzle, best.Candidate)
		isOwn := best.Family == t.family && best.Puzzle.Model == src.models[t.language] && (best.Puzzle.Spaced || !t.HasWords)
		if reachable.Finds != nil {
			// One wrong reading in place of another is no gain.
			left := t.errorOf(reachable.Puzzle, reachable.Candidate)
			mendable = max(mendable-left, 0) * fitted.Flag(reachable.Score > best.Score && left < nearlyRead)
		}
		features, own := best.Features(), fitted.Flag(isOwn)
		leaders = append(leaders, leader{example{features, mendable * (1 - own), s.LogOpen(), 1}, example{features, mendable * own, s.LogUnfound(), 1}, best.Reorders()})
		if mendable == 0 {
			stop()
		}
	}})
	return leaders
}
