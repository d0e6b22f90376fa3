package plan

// Tasks are opened in stages, so that an easy puzzle pays for none of those that
// it does not reach: first a view, then a language, then a family.

import (
	"container/heap"
	"math"
	"slices"

	"kindi/internal/attack"
	"kindi/internal/fitted"
	"kindi/internal/identify"
	"kindi/internal/lm"
	"kindi/internal/logmath"
	"kindi/internal/rank"
	"kindi/internal/view"
)

type task struct {
	rank.Finds
	attack attack.Attack
	hazard
	// logWeight is the log chance that it holds the message.
	logWeight float64
	spent     float64

	offer attack.Offer
}

// About the work of opening a language or starting a family, and of building a view for each byte of it.
const openWork, sampleWork, readWork = 30, 0.1, 0.006

// rankWork is about the work of ranking a language whose pages have not been read.
const rankWork = 15

// later lists something to open, which holds the message with a given chance.
func (s *schedule) later(logWeight, work float64, open func()) {
	heap.Push(&s.queue, entry{urgency: logWeight - math.Log(work), weight: math.Exp(logWeight), open: func() {
		s.Overhead += work
		open()
	}})
}

func (s *schedule) listViews() {
	work := 3*openWork + sampleWork*float64(min(s.set.Size, view.SampleBytes)) + readWork*float64(s.set.Size)
	for _, v := range s.set.Views {
		s.later(v.LogPrior, work, func() { s.openView(v) })
	}
}

func (s *schedule) openView(v *view.View) {
	s.opened = append(s.opened, v)
	view.Compare(s.opened)
	s.Best = rank.Hypothesis{}
	for _, t := range s.ran {
		s.consider(t)
	}

	chances, total := make([]float64, len(s.Families)), 0.0
	kinds := identify.Kinds(v.Likeliest())
	for i, family := range s.Families {
		chances[i] = kinds.Of(family)
		if family.Quick {
			chances[i] = max(chances[i], family.Share)
		}
		total += chances[i]
	}
	if s.set.Kind != "" { // the user knows better
		chances, total = slices.Repeat([]float64{1 / float64(len(chances))}, len(chances)), 1
	}
	s.unknown += math.Exp(v.LogPrior) * max(1-total, kinds[identify.Unknown])
	s.listLanguages(v, kinds, chances, total)
}

// listLanguages lists a view's likeliest language, and the others as one entry,
// as ranking them reads a page of each model. The families' chances sum to total.
func (s *schedule) listLanguages(v *view.View, kinds identify.Chances, chances []float64, total float64) {
	list := func(language int, logFactor float64) {
		logWeight := v.LogPrior + v.LanguagePrior(language) + logFactor + math.Log(total)
		s.later(logWeight, openWork+s.startWork(v), func() { s.openLanguage(v, v.Setting(language), chances, logFactor) })
	}
	var (
		others    []int
		models    []*lm.Model
		logPriors []float64
	)
	likeliest := v.Likeliest()
	for language, m := range s.set.Models {
		if m == likeliest.Model {
			list(language, 0)
		} else {
			others, models, logPriors = append(others, language), append(models, m), append(logPriors, v.LanguagePrior(language))
		}
	}
	if len(others) == 0 {
		return
	}
	s.later(v.LogPrior+logmath.Sum(logPriors...)+math.Log(total), rankWork*float64(len(others))+s.startWork(v), func() {
		for i, factor := range identify.Languages(likeliest, kinds, models, logPriors) {
			list(others[i], math.Log(factor))
		}
	})
}

// startWork stands for the work of a family's first round, until it has offered one.
func (s *schedule) startWork(v *view.View) float64 {
	return openWork + sampleWork*float64(len(v.Sample().Symbols))
}

// The rare kinds are set mostly by clubs and competitions in English, so they are a quarter as common in other languages.
const rareShare, rareAbroad = 0.01, 0.25

func (s *schedule) openLanguage(v *view.View, setting *view.Setting, chances []float64, logFactor float64) {
	if setting.Err != nil {
		return
	}
	logPrior := v.LogPrior + setting.LogPrior
	for i, family := range s.Families {
		logWeight := logPrior + logFactor + math.Log(chances[i])
		if family.Share < rareShare && setting.Puzzle != v.Likeliest() {
			logWeight += math.Log(rareAbroad)
		}
		s.later(logWeight, openWork, func() {
			if s.tasks[taskName{setting, family}] == nil { // or else it is a rival
				t := s.taskFor(v, setting, family)
				t.logWeight = logWeight
				s.list(t)
			}
		})
	}
}

type taskName struct {
	*view.Setting
	*attack.Family
}

// taskFor returns a task, which it starts if need be, without any weight.
func (s *schedule) taskFor(v *view.View, setting *view.Setting, family *attack.Family) *task {
	name := taskName{setting, family}
	if s.tasks[name] == nil {
		finds := rank.Finds{View: v, Puzzle: setting.Puzzle.Fork(), Family: family, LogPrior: v.LogPrior + setting.LogPrior + math.Log(family.Share)}
		s.tasks[name] = &task{Finds: finds, attack: family.Start(finds.Puzzle), hazard: newHazard(), logWeight: math.Inf(-1)}
	}
	return s.tasks[name]
}

// list asks a task for its next round, and queues it if it has one.
func (s *schedule) list(t *task) {
	if t.attack == nil {
		return
	}
	t.offer = t.attack.Next()
	if t.offer.Work == 0 {
		return
	}
	t.expect(fitted.Numbers.Success[t.Family.Name].Probability(RoundFeatures(t.Puzzle, t.spent, t.offer.Work)))
	logWeight := t.logWeight + t.logUnfound() + t.offer.LogOdds
	heap.Push(&s.queue, entry{urgency: logWeight + math.Log(t.success()/t.offer.Work), weight: math.Exp(logWeight), task: t})
}

// RoundFeatures returns what the chance of a round's success is fitted on,
// given the work of the rounds before it, and its own.
func RoundFeatures(p *attack.Puzzle, spent, work float64) []float64 {
	const usualLength, usualWork, longest = 100, 1000, 1000
	length := math.Log(min(float64(len(p.Symbols)), longest) / usualLength)
	spaced, first, before := fitted.Flag(p.Spaced), fitted.Flag(spent == 0), math.Log1p(spent/usualWork)
	return []float64{
		length, length * length, spaced, spaced * length, math.Log(float64(len(p.Allowed))),
		first, first * length, before, before * length, before * spaced, math.Log(work / (spent + work)),
	}
}
