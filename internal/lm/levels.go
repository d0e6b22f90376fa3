package lm

import "math"

// A listed n-gram stores what it saves over backing off, and not its own cost.
// A search tries so many absent n-grams that it does meet false finds; this way
// one is worth a few nats, and cannot make a rare word as cheap as a common one.

// A bigram's value is the level of its saving, and above that the level of its
// cost of backing off from trigrams, which is 0 if it starts none.
const savingBits = 5

var (
	bigramSavings = [1 << savingBits]uint8{
		0, 2, 4, 6, 9, 11, 14, 17, 20, 23, 26, 29, 33, 36, 40, 44,
		48, 52, 56, 60, 65, 69, 74, 79, 84, 89, 94, 99, 105, 110, 116, 122,
	}
	backoffCosts   = [1 << (8 - savingBits)]uint8{0, 1, 3, 5, 8, 12, 18, 28}
	trigramSavings = [inlineValue + 1]uint8{1, 3, 6, 9, 12, 15, 19, 23, 27, 32, 37, 43, 50, 58, 68, 82}
)

// BigramSaving returns the bits of a bigram that is so many times likelier than backing off makes it.
func BigramSaving(factor float64) byte { return nearest(bigramSavings[:], factor) }

// BigramBackoff returns the bits of a bigram whose trigrams leave this share to backing off.
func BigramBackoff(share float64) byte { return (1 + nearest(backoffCosts[1:], 1/share)) << savingBits }

// TrigramSaving is as BigramSaving.
func TrigramSaving(factor float64) byte { return nearest(trigramSavings[:], factor) }

func nearest(levels []uint8, factor float64) (level byte) {
	twice := 2 * Nat * math.Log(factor)
	for int(level)+1 < len(levels) && twice > float64(levels[level])+float64(levels[level+1]) {
		level++
	}
	return level
}
