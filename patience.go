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
	power := 1.1
	if s.readings[0].Reading().Spaced {
		power = 3.7 // word patterns prune the search
	}
	const least = 15_000
	return s.Effort * max(fullBudget*math.Pow(s.length(), power), least)
}

// leastUrgency says how unpromising a round may be and still run.
func (s *schedule) leastUrgency() float64 {
	if s.best.task == nil {
		return math.Inf(-1)
	}
	// These are logs of the work that a round with even odds may take.
	const ifNothingReads, always, ifOddlyWritten = 18.5, 7, 10.5
	// Effort also makes the search harder to satisfy, or it would stop as soon.
	logWork := max(ifNothingReads+2*math.Log(s.Effort)-s.best.finality(), always)
	if s.best.reading.Reading().Punctuation {
		// A key that may call any symbol a mark can mimic a better reading.
		logWork = max(logWork, ifOddlyWritten)
	}
	// Peers of the round that found the answer run too: its sister languages, say.
	return min(-logWork, s.foundAt-peerMargin)
}

// finality is about minus the log of the chance that more work beats an answer,
// which falls in line with its fit and its score.
func (h hypothesis) finality() float64 {
	const perFit, perScore, decisive, telling = 8, 0.05, 80, 25
	finality := perFit*h.earnedFit() + perScore*min(max(h.score, 0), decisive)
	switch n := float64(len(h.puzzle.Symbols)); {
	case !h.IsTable():
	case !h.hasFreeKey():
		// A small key space is tried in full, and holds no near misses to improve on.
		finality += 0.15 * min(max(h.score, 0), telling)
	case h.puzzle.Spaced:
		// Word patterns that fit at all rule out other ciphers, however the words are spelt.
		finality = max(finality+1.3, 0.25*min(h.score, telling))
	case n > fullLength && len(h.puzzle.Own) <= len(h.puzzle.Model.Alphabet()):
		// So does a score far above those of wrong keys, which fall behind noise with every letter.
		finality = max(finality, 0.12*min(h.score+0.45*n, telling))
	}
	return finality
}
