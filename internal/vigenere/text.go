// Package vigenere searches for the keyword of a Vigenère or Beaufort cipher.
//
// Written in rows as long as the keyword, each column of the text is a shifted
// alphabet. Letter frequencies weigh every shift of every column, and their sum
// weighs the period. Short columns leave their shifts in doubt, so a beam then
// picks them from left to right, by the n-grams that run across the columns and
// by how much the keyword itself looks like a word.
package vigenere

import (
	"math"

	"kindi/internal/lm"
	"kindi/internal/prose"
)

const (
	// MaxPeriod is the length of the longest keyword.
	MaxPeriod = 64
	// mostRows is enough to tell any shift, so a longer text costs no more.
	mostRows = 48
	// MostLetters is how much of a text is ever looked at.
	MostLetters = MaxPeriod * mostRows
)

// A Text is the start of a ciphertext, to be deciphered into one language.
type Text struct {
	Letters []byte
	// Breaks, unless nil, tells the letters that end a word.
	Breaks   []bool
	Model    *lm.Model
	Beaufort bool
	// Shifts has a bit for each letter that the keyword may hold.
	Shifts uint64

	// plain gives the plaintext for each letter of ciphertext and of keyword.
	plain [prose.MaxLetters][prose.MaxLetters]byte
	// costs holds the cost of that plaintext without context.
	costs [prose.MaxLetters][prose.MaxLetters]int32
}

// Decipher returns the letter behind one of the ciphertext, in an alphabet of n.
func Decipher(letter, shift byte, n int, beaufort bool) byte {
	if beaufort {
		letter, shift = shift, letter
	}
	if letter < shift {
		letter += byte(n)
	}
	return letter - shift
}

// Prepare readies a text once its exported fields are set.
func (t *Text) Prepare() {
	n, grams := len(t.Model.Alphabet()), t.Model.Grams(false)
	alone := grams.Costs[len(grams.Costs)-grams.Base:]
	for letter := range byte(n) {
		for shift := range byte(n) {
			plain := Decipher(letter, shift, n, t.Beaufort)
			t.plain[letter][shift], t.costs[letter][shift] = plain, int32(alone[plain])
		}
	}
}

// Seen returns how many letters of a text are looked at for a period.
func Seen(letters, period int) int { return min(letters, max(period, 4)*mostRows) }

// Evidence returns the log odds, by letter frequencies, that the text has a
// period against its being letters drawn evenly.
func (t *Text) Evidence(period int) float64 {
	const negligible = 6 * lm.Nat
	n, letters := len(t.Model.Alphabet()), t.Letters[:Seen(len(t.Letters), period)]
	evidence := float64(len(letters)-period) * math.Log(float64(n))
	for column := range period {
		var sums [prose.MaxLetters]int32
		for at := column; at < len(letters); at += period {
			for shift, cost := range t.costs[letters[at]][:n] {
				sums[shift] += cost
			}
		}
		least, total := sums[0], 0.0
		for _, sum := range sums[:n] {
			least = min(least, sum)
		}
		for _, sum := range sums[:n] {
			if sum < least+negligible {
				total += math.Exp(lm.Nats(int(least - sum)))
			}
		}
		evidence += math.Log(total) - lm.Nats(int(least))
	}
	return evidence
}

// Gain returns the nats by which the plaintext of a keyword, as n-grams, is
// likelier than letters drawn evenly. It is scaled to all of t.Letters.
func (t *Text) Gain(keyword []byte) float64 {
	const perBreak = 2.4 // what a word space costs noise
	grams, seen := t.Model.Grams(t.Breaks != nil), Seen(len(t.Letters), len(keyword))
	codes, column := make([]byte, 0, 2*seen), 0
	for at, letter := range t.Letters[:seen] {
		if codes = append(codes, t.plain[letter][keyword[column]]); t.endsWord(at) {
			codes = append(codes, byte(grams.Space()))
		}
		if column++; column == len(keyword) {
			column = 0
		}
	}
	noise := float64(seen)*math.Log(float64(len(t.Model.Alphabet()))) + perBreak*float64(len(codes)-seen)
	return (noise - lm.Nats(grams.Cost(codes))) * float64(len(t.Letters)) / float64(seen)
}

func (t *Text) endsWord(at int) bool { return t.Breaks != nil && t.Breaks[at] }

// Seeds returns the partial keywords of a period that put a crib at some place.
func (t *Text) Seeds(period int, crib []byte) (seeds [][]byte) {
	for at := 0; at+len(crib) <= len(t.Letters); at++ {
		if seed := t.seed(period, at, crib); seed != nil {
			seeds = append(seeds, seed)
		}
	}
	return seeds
}

func (t *Text) seed(period, at int, crib []byte) []byte {
	seed, n := Blank(period), len(t.Model.Alphabet())
	for i, letter := range crib {
		shift := Decipher(t.Letters[at+i], letter, n, false)
		if t.Beaufort {
			shift = byte((int(t.Letters[at+i]) + int(letter)) % n)
		}
		place := &seed[(at+i)%period]
		if *place != open && *place != shift {
			return nil
		}
		*place = shift
	}
	return seed
}
