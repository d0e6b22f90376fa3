package homophonic

import (
	"math"

	"kindi/internal/lm"
	"kindi/internal/logmath"
	"kindi/internal/prose"
	"kindi/internal/substitution"
)

// A Prior prices keys. Each symbol is given to a letter, a common one more
// often than a rare one. The writer then picks among a letter's symbols, either
// about evenly or with favourites.
type Prior struct {
	p      *substitution.Problem
	counts []int
	// logShare is the log probability of a symbol being given to each letter.
	logShare []float64
	habits   [2]habit
	// logFactorial is long enough for every habit.
	logFactorial []float64
}

// A habit is a Dirichlet prior on how often each of a letter's symbols is picked.
type habit struct {
	concentration int
	// unseen is the concentration, for each letter, of its symbols that the text never uses.
	unseen []int
	// logSymbols is the part of the probability that no key changes.
	logSymbols float64
}

const (
	// spareSymbols is how far the smallest homophonic key outnumbers the alphabet.
	spareSymbols = 4
	// evenShare is the share of symbols that are given out with no regard to frequency.
	evenShare = 0.25
	// The concentrations of the two habits.
	favourites, evenly = 1, 30
)

// NewPrior returns the prior for a problem. It is safe for concurrent use.
func NewPrior(p *substitution.Problem) *Prior {
	letters := len(p.Model.Alphabet())
	keySize := max(len(p.Allowed), letters+spareSymbols)
	prior := &Prior{p: p, counts: p.Count(len(p.Allowed)), logFactorial: make([]float64, len(p.Symbols)+evenly*(keySize+1))}
	for n := 2; n < len(prior.logFactorial); n++ {
		prior.logFactorial[n] = prior.logFactorial[n-1] + math.Log(float64(n))
	}
	for letter := range letters {
		frequency := math.Exp(-lm.Nats(p.Model.Tables().Unspaced.Last(byte(letter))))
		prior.logShare = append(prior.logShare, math.Log(float64((1-evenShare)*frequency)+evenShare/float64(letters)))
	}
	unseen := keySize - len(p.Allowed)
	prior.habits = [...]habit{prior.newHabit(favourites, unseen), prior.newHabit(evenly, unseen)}
	return prior
}

func (prior *Prior) newHabit(concentration, unseen int) habit {
	h := habit{concentration: concentration}
	for _, logShare := range prior.logShare {
		h.unseen = append(h.unseen, int(math.Round(float64(concentration*unseen)*math.Exp(logShare))))
	}
	for symbol, count := range prior.counts {
		if !prior.p.IsLiteral(symbol) {
			h.logSymbols += prior.logRising(concentration, count)
		}
	}
	return h
}

// logRising returns the log of x(x+1)...(x+n-1).
func (prior *Prior) logRising(x, n int) float64 {
	return prior.logFactorial[x+n-1] - prior.logFactorial[x-1]
}

// LogKey returns log P(key) + log P(ciphertext | plaintext, key). Symbols that
// stand for marks are left for the caller to price.
func (prior *Prior) LogKey(key []byte) float64 {
	var symbols, counts [prose.MaxLetters]int
	logKey, picks := 0.0, [...]float64{prior.habits[0].logSymbols, prior.habits[1].logSymbols}
	for symbol, unit := range key {
		switch {
		case prior.p.IsLiteral(symbol):
		case int(unit) < len(prior.logShare):
			symbols[unit]++
			counts[unit] += prior.counts[symbol]
			logKey += prior.logShare[unit]
		default:
			for i := range picks {
				picks[i] -= prior.logRising(prior.habits[i].concentration, prior.counts[symbol])
			}
		}
	}
	for i := range picks {
		h := &prior.habits[i]
		for letter, unseen := range h.unseen {
			if symbols[letter] > 0 {
				picks[i] -= prior.logRising(h.concentration*symbols[letter]+unseen, counts[letter])
			}
		}
	}
	return logKey + logmath.Mean(picks[:]...)
}

// LogShare is the log probability of a symbol being given to a letter.
func (prior *Prior) LogShare(letter byte) float64 { return prior.logShare[letter] }
