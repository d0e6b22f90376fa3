// Package attack is what all attacks share: the puzzle that they are given, and
// the candidates that they propose. An attack ranks nothing across kinds. Each
// candidate carries a log probability that can be set beside any other.
//
// The attacks are in the packages below this one, and package families lists them.
package attack

import (
	"context"
	"math"
	"slices"
)

// A Family is some kinds of cipher, and the way to search them.
type Family struct {
	// Name tells its fitted numbers from those of other families.
	Name string
	// Kinds name its keys, as package cipher does.
	Kinds []string
	// Share is the prior: about how many of the texts that people paste are of this family.
	Share float64
	// Quick says that it has so few keys that they are worth trying whatever the statistics say.
	Quick bool
	// Shortest and Longest bound the letters in most such texts. Its numbers are fitted on that range.
	Shortest, Longest int
	// Smallest and Largest, if set, bound the usual cipher.Recipe.Size, and Variants are options that a few keys have.
	Smallest, Largest int
	Variants          []string
	// OnRequest are further kinds, which are tried only if they are asked for, as no text tells them from others.
	OnRequest []string
	// ByForm says that Start knows the family's texts by their form, so the classifier is not asked. Share is then of those texts.
	ByForm bool
	// Start returns an attack, or nil if the family cannot fit the puzzle. It is cheap.
	Start func(*Puzzle) Attack
}

// Takes reports whether a user may ask the family for a kind.
func (f *Family) Takes(kind string) bool {
	return slices.Contains(f.Kinds, kind) || slices.Contains(f.OnRequest, kind)
}

// An Attack works on one puzzle in rounds.
type Attack interface {
	// Next offers the next round. It is cheap.
	Next() Offer
	// Run does that round, until it has done the work or ctx ends. It returns all
	// the good candidates so far, and the work that it did. What it finds depends
	// on the puzzle's Seed, and never on the number of cores.
	Run(ctx context.Context, work Work) (found []Candidate, spent float64)
}

// An Offer is a round that an attack can do.
type Offer struct {
	// Work is 0 if the attack has nothing left to try.
	Work float64
	// LogOdds is what the attack has itself worked out for the text being of its
	// family: nearly always against, as when no period fits. The schedule already
	// knows the text's statistics, and how rounds that fail lower the chances.
	LogOdds float64
}

// Work is what a round may use.
type Work struct {
	// Amount is in about the microseconds of one core. Work is counted, and never timed.
	Amount float64
	Cores  int
}

// Once returns an attack of one round.
func Once(offer Offer, run func() []Candidate) Attack { return &once{offer, run} }

type once struct {
	offer Offer
	run   func() []Candidate
}

func (o *once) Next() Offer { return o.offer }

func (o *once) Run(_ context.Context, work Work) ([]Candidate, float64) {
	o.offer = Offer{}
	return o.run(), work.Amount
}

// A Round counts an attack's rounds from 0. They widen, so that an easy puzzle
// costs little, and a hard one at most a few times what it needs.
type Round int

// Grown returns an amount that starts at first, and grows fourfold a round up to most.
func (r Round) Grown(first, most float64) float64 { return min(first*math.Pow(4, float64(r)), most) }

// Band returns the sizes of key that the round takes in, none above most. Round
// i takes those above limits[i], up to limits[i+1]. Once all are in, from exceeds to.
func (r Round) Band(most int, limits ...int) (from, to int) {
	last := len(limits) - 1
	return limits[min(int(r), last)] + 1, min(limits[min(int(r)+1, last)], most)
}
