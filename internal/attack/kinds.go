// Package attack proposes keys, with one file for each kind of cipher. It
// ranks nothing across kinds: each candidate carries a log probability that
// the root package can set beside any other.
package attack

import "kindi/internal/substitution"

// A Kind is a family of ciphers, and the way to search it.
type Kind struct {
	// Names are the kinds of its keys.
	Names []string
	// Prior is the share of ciphertexts that are of this kind.
	Prior float64
	// ByPlace is set if a key acts on a letter by its place in the message.
	ByPlace bool
	// Start returns a search, or nil if the kind cannot fit the puzzle. It is cheap.
	Start func(*Puzzle) Search
}

// Kinds lists every kind.
var Kinds = []Kind{
	{[]string{"simple"}, 0.60, false, startSimple},
	{[]string{"caesar", "rot13", "atbash", "affine"}, 0.20, false, startAffine},
	{[]string{"rot47", "ascii-shift", "keyboard"}, 0.20, false, startASCII},
	{[]string{"simple"}, 0.02, false, startASCIINumbers},
	{[]string{"vigenere", "beaufort"}, 0.06, true, startVigenere},
	{[]string{"railfence"}, 0.02, true, startRailFence},
	{[]string{"block"}, 0.02, true, startBlock},
	{[]string{"columnar"}, 0.02, true, startColumnar},
	{[]string{"substitution-block"}, 0.005, true, startSubstitutionBlock},
	{[]string{"homophonic"}, 0.05, false, startHomophonic},
}

// A Search works on one puzzle in rounds, each about four times the last.
type Search interface {
	// Next describes the next round.
	Next() Round
	// Run does that round, on the runner's cores and until its context ends, and
	// returns all the good candidates so far. What it finds depends on the
	// puzzle's Seed, and never on the number of cores.
	Run(*substitution.Runner) []Candidate
}

// A Round is some work that a search offers to do.
type Round struct {
	// Work is about the microseconds that it takes one core, worked out and
	// never measured. It is 0 if the search has nothing left to try.
	Work float64
	// LogOdds, at most 0, says how far the text's statistics and the rounds so
	// far speak against it finding the answer. It decides only what runs first.
	LogOdds float64
}

// once is a search of one round.
type once struct {
	round Round
	run   func() []Candidate
}

func (s *once) Next() Round { return s.round }

func (s *once) Run(*substitution.Runner) []Candidate {
	s.round = Round{}
	return s.run()
}
