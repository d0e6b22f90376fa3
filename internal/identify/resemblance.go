package identify

import (
	"math"

	"kindi/internal/lm"
)

// Resemblance returns, for each of some languages, about the log odds that a
// plaintext which was found in one language is in that one instead.
func Resemblance(text lm.Text, found *lm.Model, models []*lm.Model) []float64 {
	// The key was bent to suit its own language by about so many nats a letter, and the trigrams of a text are far from independent.
	const bent, tempering = 0.15, 4
	text.Units = text.Units[:min(len(text.Units), studied)]
	own, logOdds := trigramCost(text, found, found), make([]float64, len(models))
	for i, m := range models {
		logOdds[i] = (own + bent*float64(len(text.Units)) - trigramCost(text, found, m)) / tempering
	}
	return logOdds
}

// trigramCost returns the nats of one language's text in another, which are infinite if that is of another script.
func trigramCost(text lm.Text, from, in *lm.Model) float64 {
	const trigram, lacking = 3, 8 * lm.Nat // a letter that the language lacks is about as dear as its rarest
	if from.Alphabet().IsLatin() != in.Alphabet().IsLatin() {
		return math.Inf(1)
	}
	grams, folded := in.Grams(text.Spaced), make([][]byte, len(from.Alphabet()))
	for unit, letter := range from.Alphabet() {
		folded[unit] = in.Alphabet().Fold(letter)
	}
	reader, cost := grams.Reader(trigram), 0
	for at, unit := range text.Units {
		if text.Spaced && text.Marks[at].Breaks() {
			cost += reader.Next(byte(grams.Space()))
		}
		switch {
		case lm.IsMark(unit):
		case len(folded[unit]) == 0:
			cost += lacking
		default:
			cost += reader.Next(folded[unit][0])
		}
	}
	return lm.Nats(cost)
}
