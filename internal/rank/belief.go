package rank

import (
	"math"
	"math/bits"

	"kindi/internal/fitted"
	"kindi/internal/logmath"
)

// A Belief is what a ranking says of its answer.
type Belief struct {
	// Right is the probability of each unit of the sample's plaintext, and Sources the symbol that gave it.
	Right   []float64
	Sources []uint16
	// Guesses has, for each symbol, the probability of each letter. It is made on request.
	Guesses []map[rune]float64

	// Traits are those of the answer, and Agreed is the probability of the
	// hypotheses that differ from it in at most a tenth of its letters.
	Traits
	Agreed float64
	// Read is the probability that at most a tenth of the letters are wrong.
	Read float64
	// Wrong is the share of the letters that is expected to be wrong.
	Wrong float64
	// Withheld is the share of the message that the key leaves untold.
	Withheld float64
}

// Belief weighs the answer against its rivals, and against the chance that the
// message is none of them, which it tells from the answer's traits.
func (r Ranking) Belief(traits Traits, withGuesses bool) Belief {
	b := r.vote(withGuesses)
	best, own, features := r[0], r.spelling(0), traits.Features()
	found, partly := fitted.Numbers.Found.Probability(features), fitted.Numbers.Partly.Probability(features)
	b.Traits, b.Read = traits, min(found, r.messageChance(traits))*b.Agreed
	b.Withheld = float64(best.Withheld) / float64(best.Withheld+max(best.Letters, 1))
	kept := found + (1-found)*partly
	for _, guesses := range b.Guesses {
		for letter := range guesses {
			guesses[letter] *= kept
		}
	}
	for at, symbol := range b.Sources {
		b.Right[at] *= kept * (1 - own.doubts[at])
		if best.IsTable() && best.Puzzle.Hinted && bits.OnesCount64(best.Puzzle.Allowed[symbol]) == 1 {
			b.Right[at] = 1
		}
		b.Wrong += (1 - b.Right[at]) / float64(len(b.Right))
	}
	return b
}

// messageChance is the probability that the text holds any message. It bounds
// the fitted chances, which cannot be trusted on a text unlike all that they have seen.
func (r Ranking) messageChance(t Traits) float64 {
	return logmath.Logistic(t.Evidence/Temperature - math.Log(r[0].Probability) + logOddsOfMessage)
}

// vote gives each letter the probability of the hypotheses that agree with it.
func (r Ranking) vote(withGuesses bool) Belief {
	const negligible = 1e-5
	p, own := r[0].Puzzle, r.spelling(0)
	b := Belief{Right: make([]float64, len(own.letters)), Sources: p.Symbols}
	if own.source != nil {
		b.Sources = make([]uint16, len(own.source))
		for at, source := range own.source {
			b.Sources[at] = p.Reading().Text[source]
		}
	}
	if withGuesses {
		b.Guesses = make([]map[rune]float64, len(p.Own))
		for symbol := range b.Guesses {
			b.Guesses[symbol] = map[rune]float64{}
		}
	}
	for i, h := range r {
		if i > 0 && h.Probability < negligible {
			break
		}
		wrong := 0
		for at, rival := range own.align(r.spelling(i)) {
			if rival == own.letters[at] {
				b.Right[at] += h.Probability
			} else {
				wrong++
			}
			if symbol := b.Sources[at]; withGuesses && rival > 0 && r[0].IsTable() {
				b.Guesses[symbol][rival] += h.Probability / float64(p.Sample.Counts[symbol])
			}
		}
		if 10*wrong <= r[0].Letters {
			b.Agreed += h.Probability
		}
	}
	return b
}

// A Verdict says how far an answer can be trusted.
type Verdict int

const (
	Unsolved Verdict = iota
	Uncertain
	Solved
)

// MostWithheld is half of the tenth that a solved text may miss. With more untold, the rest is too easily wrong.
const MostWithheld = 0.05

// MayBeSolved reports whether nothing but its chance of being read can keep an answer from being solved.
func (b Belief) MayBeSolved() bool {
	// A solved text may have the odd doubtful letter: about one in a line of forty-five.
	const mostWrong = 0.022
	return b.Wrong < mostWrong && b.Withheld < MostWithheld && !b.IsLoose
}

// Verdict judges the answer as a whole.
func (b Belief) Verdict() Verdict {
	switch {
	case b.Read > fitted.Numbers.Sure && b.MayBeSolved():
		return Solved
	case b.IsPlausible():
		return Uncertain
	}
	return Unsolved
}
