package solver

import (
	"cmp"
	"math"
	"slices"

	"kindi/internal/attack"
	"kindi/internal/attack/families"
	"kindi/internal/fitted"
	"kindi/internal/identify"
	"kindi/internal/view"
)

// A Chance is the probability of a kind of cipher.
type Chance struct {
	Kind        string
	Probability float64
}

// unlikely is the least chance of a kind that is worth a mention.
const unlikely = 0.005

// Kinds returns the likely kinds of a text, the likeliest first. A view that
// looks like no cipher is a wrong one, unless every view does.
func Kinds(set *view.Set) (list []Chance) {
	const mostViews = 6
	sums, total, unknown := identify.Chances{}, 0.0, 1.0
	for _, v := range set.Views[:min(len(set.Views), mostViews)] {
		if set.Size > 100*view.SampleBytes && total > 0 {
			break // building another view of a huge text is not worth it
		}
		chances := identify.Kinds(v.Likeliest())
		ruleOut(chances, set, v)
		unknown = min(unknown, chances[identify.Unknown])
		for kind, p := range chances {
			sums[kind] += math.Exp(v.LogPrior) * p
		}
		total += math.Exp(v.LogPrior) * (1 - chances[identify.Unknown])
	}
	for _, kind := range identify.Classes() {
		p := (1 - unknown) * sums[kind] / total
		if kind == identify.Unknown {
			p = unknown
		}
		if p >= unlikely {
			list = append(list, Chance{kind, p})
		}
	}
	slices.SortStableFunc(list, byProbability)
	return list
}

// kindsLeft is Kinds once a search has failed, which makes what it has tried less likely than it looked.
func (o *outcome) kindsLeft() []Chance {
	kinds, total := Kinds(o.set), 0.0
	for i, c := range kinds {
		if at := slices.IndexFunc(families.All, func(f *attack.Family) bool { return !f.ByForm && slices.Contains(f.Kinds, c.Kind) }); at >= 0 {
			kinds[i].Probability *= o.Unfound(families.All[at])
		}
		total += kinds[i].Probability
	}
	for i := range kinds {
		kinds[i].Probability /= total
	}
	slices.SortStableFunc(kinds, byProbability)
	return kinds
}

// kinds is kindsLeft, with the kind of the best answer as likely as that is to be right.
func (o *outcome) kinds() []Chance {
	kinds := o.kindsLeft()
	if len(o.ranking) == 0 {
		return kinds
	}
	best := o.ranking[0]
	reading, _ := readingOf(best)
	if !slices.Contains(identify.Classes(), reading.Kind) { // it is named after a layer
		key, _ := best.Key()
		reading.Kind = key.Kind()
	}
	read := o.ranking.Belief(best.Traits(), false).Read
	if !slices.ContainsFunc(kinds, func(c Chance) bool { return c.Kind == reading.Kind }) {
		kinds = append(kinds, Chance{Kind: reading.Kind})
	}
	for i, c := range kinds {
		kinds[i].Probability = (1-read)*c.Probability + read*fitted.Flag(c.Kind == reading.Kind)
	}
	slices.SortStableFunc(kinds, byProbability)
	return slices.DeleteFunc(kinds, func(c Chance) bool { return c.Probability < unlikely })
}

func byProbability(a, b Chance) int { return cmp.Compare(b.Probability, a.Probability) }

// ruleOut gives the chances of the kinds that no attack can start on to the others.
func ruleOut(chances identify.Chances, set *view.Set, v *view.View) {
	possible := map[string]bool{identify.Unknown: true}
	for _, family := range families.All {
		for i := 0; i < len(set.Models) && !possible[family.Kinds[0]] && chances.Of(family) > unlikely; i++ {
			for _, kind := range family.Kinds {
				possible[kind] = possible[kind] || family.Start(v.Setting(i).Puzzle.Fork()) != nil
			}
		}
	}
	total := 0.0
	for _, kind := range identify.Classes() {
		chances[kind] *= fitted.Flag(possible[kind])
		total += chances[kind]
	}
	for kind := range chances {
		chances[kind] /= total
	}
}
