// Package shift tries every key of the ciphers that have few.
package shift

import (
	"math"
	"slices"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/prose"
)

// A ring is an alphabet along which letters may have been shifted.
type ring struct {
	*attack.Puzzle
	alphabet prose.Alphabet
	letters  []byte // the model's letter at each place
	places   []int  // of each symbol
	merges   []attack.Merge
}

// ringsOf returns the alphabets that have all the symbols: the model's own, and
// those that people also use for its language.
func ringsOf(p *attack.Puzzle) (rings []ring) {
	if p.Reading().Raw || p.Reading().CaseDistinct {
		return nil
	}
	for _, alphabet := range p.Alphabets() {
		if r, ok := newRing(p, prose.Alphabet(alphabet)); ok {
			rings = append(rings, r)
		}
	}
	return rings
}

func newRing(p *attack.Puzzle, alphabet prose.Alphabet) (ring, bool) {
	r := ring{Puzzle: p, alphabet: alphabet, letters: p.Units(alphabet), merges: p.Merges(alphabet)}
	if r.letters == nil {
		return r, false
	}
	for symbol, name := range p.Reading().Names {
		place := -1
		if letters := []rune(name); p.IsLiteral(symbol) {
			place = 0
		} else if len(letters) == 1 {
			place = alphabet.Place(letters[0])
		}
		r.places = append(r.places, place)
	}
	return r, !slices.Contains(r.places, -1) && !p.HasLiteralIn(alphabet)
}

// Affine is every Caesar shift, Atbash and every other affine key.
var Affine = attack.Family{Name: "affine", Kinds: []string{"caesar", "rot13", "atbash", "affine"}, Share: 0.2, Quick: true, Shortest: 8, Longest: 1000, Start: startAffine}

func startAffine(p *attack.Puzzle) attack.Attack {
	rings := ringsOf(p)
	if len(rings) == 0 {
		return nil
	}
	share := 1 / float64(len(rings))
	if p.Reading().Space != "" {
		// A shift of letters does not say why that symbol is the space, as a shift of ASCII does.
		const symbols = 100
		share /= symbols
	}
	const work = 60
	return attack.Once(attack.Offer{Work: work}, func() (candidates []attack.Candidate) {
		for _, r := range rings {
			candidates = append(candidates, shortlist(p, r.trials(share), r.candidate)...)
		}
		return candidates
	})
}

// Shifts returns a candidate for each Caesar shift, or nil if the symbols are
// not letters of the language.
func Shifts(p *attack.Puzzle) (best []attack.Candidate) {
	top := math.Inf(-1)
	for _, r := range ringsOf(p) {
		var candidates []attack.Candidate
		for shift := range r.alphabet {
			candidates = p.Admit(candidates, r.candidate(len(r.alphabet)+shift))
		}
		for _, c := range candidates {
			if c.Score() > top {
				best, top = candidates, c.Score()
			}
		}
	}
	return best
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

// candidate returns key number multiplier×n + shift.
func (r ring) candidate(number int) attack.Candidate {
	n := len(r.alphabet)
	multiplier, shift := number/n, number%n
	table, undo := r.Fixed(), inverse(multiplier, n)
	for symbol, place := range r.places {
		if !r.IsLiteral(symbol) {
			table[symbol] = r.letters[(place+n-shift)*undo%n]
		}
	}
	c := attack.Candidate{Table: table, Key: attack.FixedKey(cipher.Affine{Alphabet: string(r.alphabet), Multiplier: multiplier, Shift: shift})}
	if r.Reading().Space != "" {
		c.Key = func() (cipher.Key, string) { return r.TableKey(table), "" }
	}
	if len(r.merges) > 0 {
		c.Decode = func(spans []attack.Span) attack.Plain {
			return attack.Plain{Text: lm.Text{Units: r.Substitute(table, spans)}}.Merged(r.merges)
		}
	}
	return c
}

// trials returns all the keys, whose priors sum to about share.
func (r ring) trials(share float64) []trial {
	n := len(r.alphabet)
	counts := make([]int, 2*n) // twice over, so that a shift needs no division
	for symbol, place := range r.places {
		if !r.IsLiteral(symbol) {
			counts[place] += r.Sample.Counts[symbol]
		}
	}
	copy(counts[n:], counts)
	var multipliers []int
	for multiplier := 1; multiplier < n; multiplier++ {
		if inverse(multiplier, n) != 0 {
			multipliers = append(multipliers, multiplier)
		}
	}
	costs, trials := r.LetterCosts(), make([]trial, 0, len(multipliers)*n)
	for _, multiplier := range multipliers {
		first, logKey := len(trials), math.Log(0.2*share/float64(len(multipliers)*n))
		if multiplier == 1 {
			logKey = math.Log(0.7 * share / float64(n))
		}
		for shift := range n {
			trials = append(trials, trial{key: multiplier*n + shift, logKey: logKey})
		}
		for place, letter := range r.letters {
			for shift, count := range counts[place*multiplier%n:][:n] {
				trials[first+shift].cost += count * int(costs[letter])
			}
		}
	}
	trials[len(trials)-1].logKey = math.Log(0.1 * share) // Atbash
	if r.Kind == "" {
		return trials[1:] // the shift of 0 is Plain's
	}
	return trials
}
