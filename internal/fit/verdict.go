package main

import (
	"cmp"
	"context"
	"log"
	"slices"

	"kindi/internal/fitted"
	"kindi/internal/rank"
	"kindi/internal/setter"
	"kindi/internal/solver"
)

// A marked is an answer, with how right it is.
type marked struct {
	rank.Belief
	Error float64 // the share of its letters
	// IsMostlyRight is set if it is mostly right, or the text is too short for any to be.
	IsMostlyRight bool
	// HasUnread is set if some of it was found not to be under the key.
	HasUnread bool
}

func (m marked) isRead() bool { return m.Error <= setter.MostWrong }

// fitVerdict solves messages and junk, and fits the chances that the verdict and the confidence rest on.
func fitVerdict(src *source, numbers *fitted.Set) {
	var all []marked
	for _, s := range slices.Concat(messages(), transpositions(), []sort{{"junk", 250, 0, ofNoFamily((*setter.Setter).Junk)}}) {
		all = append(all, each(src, "verdict "+s.name, s.n, s.foreign, s.make, src.mark)...)
	}
	var found, partly, plausible []example
	for _, m := range all {
		// A message in pieces that are out of order is still worth showing.
		const readsInPieces = 0.1 // nats a letter past noise, which no chance order reaches
		isInPieces := m.Reorders && m.Evidence > readsInPieces*float64(m.Letters)
		plausible = append(plausible, newExample(m.Features(), fitted.Flag(m.IsMostlyRight || isInPieces)))
		// These are kept from being solved by what is known of them, and the letters that they do give are as sure as any.
		if (m.HasUnread || m.Withheld >= rank.MostWithheld) && m.IsMostlyRight {
			continue
		}
		// An answer can be read by luck, however few agree with it.
		const leastAgreed = 0.01
		found = append(found, example{m.Features(), fitted.Flag(m.isRead()), 0, max(m.Agreed, leastAgreed)})
		if !m.isRead() && m.Agreed > 0.5 {
			partly = append(partly, newExample(m.Features(), 1-m.Error))
		}
	}
	numbers.Found, numbers.Partly, numbers.Plausible = regress("found", found, towardsRight), regress("partly", partly, towardsRight), regress("plausible", plausible, towardsRight)
	numbers.Sure = leastSure(slices.DeleteFunc(all, func(m marked) bool { return m.HasUnread || !m.MayBeSolved() }), numbers.Found)
}

func (src *source) mark(t trial) []marked {
	const mostlyRight, tooShort, tooShortUnspaced = 0.5, 25, 35
	// A search that is cut short fails in the same ways as a whole one. What no family reads would use all of it.
	effort := 0.3
	if t.family == nil {
		effort = 0.06
	}
	answers, err := solver.Solve(context.Background(), src.job(t, effort))
	if err != nil || answers[0].Key == nil {
		return nil
	}
	a, letters := answers[0], len([]rune(setter.Letters(t.Plaintext)))
	m := marked{Belief: a.Belief, Error: t.Error(a.Plaintext), HasUnread: len(a.Unread) > 0}
	m.IsMostlyRight = letters > 0 && (m.Error < mostlyRight || letters < tooShort || letters < tooShortUnspaced && a.Style.Spacing == "none")
	return []marked{m}
}

// leastSure returns the least chance of being read above which few enough answers are not.
func leastSure(all []marked, found fitted.Network) float64 {
	// The promise to users is under one in two hundred. This leaves room for texts unlike these.
	// So few are wrong that the threshold would swing with each one, so it is never under one in twenty.
	const mostFalse, least = 1.0 / 400, 0.95
	for i := range all {
		all[i].Read = all[i].Agreed * found.Probability(all[i].Features())
	}
	slices.SortFunc(all, func(a, b marked) int { return cmp.Compare(b.Read, a.Read) })
	sure, solved, wrong := 1.0, 0, 0.0
	for i, m := range all {
		wrong += fitted.Flag(!m.isRead())
		if wrong <= mostFalse*float64(i) && m.Read >= least {
			sure, solved = m.Read, i
		}
	}
	log.Printf("sure: %d of %d answers are above %.3f", solved, len(all), sure)
	return sure
}
