package attack

import (
	"math"

	"kindi/cipher"
)

// startAffine tries every Caesar shift, Atbash and every other affine key, of
// letters or of a well-known code for them.
func startAffine(p *Puzzle) Search {
	if p.Reading().Raw || p.Reading().CaseDistinct {
		return nil
	}
	own, coded := p.ownTable(), false
	if own == nil {
		if own, coded = p.codeTable(), true; own == nil {
			return nil
		}
	}
	const work = 30
	return &once{Round{Work: work}, func() []Candidate {
		n := len(p.Model.Alphabet())
		return p.shortlist(p.affineTrials(own), func(key int) (cipher.Key, []byte) {
			affine, table := p.affine(own, key/n, key%n)
			if coded {
				return p.tableKey(table), table
			}
			return affine, table
		})
	}}
}

// Shifts returns a candidate for each Caesar shift, or nil if the symbols are
// not letters of the language.
func (p *Puzzle) Shifts() (candidates []Candidate) {
	own := p.ownTable()
	for shift := 0; own != nil && shift < len(p.Model.Alphabet()); shift++ {
		key, table := p.affine(own, 1, shift)
		candidates = p.admit(candidates, Candidate{Tables: [][]byte{table}, Key: fixedKey(key)})
	}
	return candidates
}

// inverse returns the multiplier that undoes another, or 0 if none does.
func inverse(multiplier, n int) int {
	for i := 1; i < n; i++ {
		if i*multiplier%n == 1 {
			return i
		}
	}
	return 0
}

func (p *Puzzle) affine(own []byte, multiplier, shift int) (cipher.Key, []byte) {
	n := len(p.Model.Alphabet())
	table, undo := make([]byte, len(own)), inverse(multiplier, n)
	for symbol, letter := range own {
		if table[symbol] = letter; !p.IsLiteral(symbol) {
			table[symbol] = byte((int(letter) + n - shift) * undo % n)
		}
	}
	return cipher.Affine{Alphabet: p.alphabet(), Multiplier: multiplier, Shift: shift}, table
}

func (p *Puzzle) affineTrials(own []byte) []trial {
	costs := p.letterCosts()
	n := len(costs)
	counts := make([]int, 2*n) // twice over, so that a shift needs no division
	for symbol, letter := range own {
		if !p.IsLiteral(symbol) {
			counts[letter] += p.Sample.Counts[symbol]
		}
	}
	copy(counts[n:], counts)
	var multipliers []int
	for multiplier := 1; multiplier < n; multiplier++ {
		if inverse(multiplier, n) != 0 {
			multipliers = append(multipliers, multiplier)
		}
	}
	trials := make([]trial, 0, len(multipliers)*n)
	for _, multiplier := range multipliers {
		first, logKey := len(trials), math.Log(0.2/float64(len(multipliers)*n))
		if multiplier == 1 {
			logKey = math.Log(0.7 / float64(n))
		}
		for shift := range n {
			trials = append(trials, trial{key: multiplier*n + shift, logKey: logKey})
		}
		for letter, cost := range costs {
			for shift, count := range counts[letter*multiplier%n:][:n] {
				trials[first+shift].cost += count * int(cost)
			}
		}
	}
	trials[len(trials)-1].logKey = math.Log(0.1) // Atbash
	return trials
}
