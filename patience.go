package kindi

import "math"

const (
	// fullBudget is the work, in about microseconds, that a text may take at effort 1.
	fullBudget = 2_000_000
	// fullLength is the length below which a text has too few keys worth finding to use it all.
	fullLength = 60
	// graceWork always runs, whatever the context, so that there is an answer to give.
	graceWork = 3000
	// Rounds are peers if their urgencies are within peerMargin.
	peerMargin = 0.5
)

// length is the text's share of fullLength, at most 1.
func (s *schedule) length() float64 {
	return min(float64(len(s.readings[0].Reading().Text))/fullLength, 1)
}

// budget is the most work that the search may take.
func (s *schedule) budget() float64 {
	power := 1.2
	if s.readings[0].Reading().Spaced {
		power = 3.8 // word patterns prune the search
	}
	const least = 20_000
	return s.Effort * max(fullBudget*math.Pow(s.length(), power), least)
}

// leastUrgency says how unpromising a round may be and still run. That depends
// on the chance of the best answer being beaten, whose logarithm falls about in
// line with its score and with its fit.
func (s *schedule) leastUrgency() float64 {
	if s.best.task == nil {
		return math.Inf(-1)
	}
	const (
		hopeless                          = 18.5 // the log of the work that a round may take if nothing reads
		perFit, perScore                  = 8.0, 0.05
		decisiveScore                     = 80
		perPatternScore, decisivePatterns = 0.25, 25
		perSmallKeyScore                  = 0.12
		spacedAdvantage                   = 1.0
		always                            = 7.0
	)
	// Effort also makes the search harder to satisfy, or it would stop as soon.
	most := hopeless + 2*math.Log(s.Effort)
	logWork := most - perFit*s.best.earnedFit() - perScore*min(max(s.best.score, 0), decisiveScore)
	if s.best.puzzle.Spaced {
		// Word patterns that fit at all rule out other ciphers, however the words are spelt.
		logWork = min(logWork-spacedAdvantage, most-perPatternScore*min(s.best.score, decisivePatterns))
	}
	if !s.best.hasFreeKey() && s.best.IsTable() {
		// A small key space is tried in full, and holds no near misses to improve on.
		logWork -= perSmallKeyScore * min(max(s.best.score, 0), decisivePatterns)
	}
	// Rounds as promising as the one that found the answer run too: its sister languages, say.
	return min(-max(logWork, always), s.foundAt-peerMargin)
}
