// Package fitted holds the numbers that Kindi learns from puzzles of its own
// making. The command internal/fit writes them to numbers.go.
package fitted

import "kindi/internal/logmath"

// A Network is layers of weights, with a rectifier between each and the next.
// With one layer and one output, it is a logistic regression.
type Network []Layer

// A Layer has a row for each output: a weight for each input, and then a bias.
type Layer [][]float32

// Takes reports whether the network was fitted to so many features.
func (n Network) Takes(features int) bool { return len(n) > 0 && len(n[0][0]) == features+1 }

// Apply returns the network's outputs, which are log odds.
func (n Network) Apply(features []float64) []float64 {
	for i, layer := range n {
		outputs := make([]float64, len(layer))
		for j, row := range layer {
			sum := float64(row[len(features)])
			for k, x := range features {
				sum += float64(float64(row[k]) * x) // the conversion keeps processors from fusing these differently
			}
			outputs[j] = sum
			if i < len(n)-1 {
				outputs[j] = max(sum, 0)
			}
		}
		features = outputs
	}
	return features
}

// LogOdds returns the one output of a network, which is 0 until it is fitted to these features.
func (n Network) LogOdds(features []float64) float64 {
	if !n.Takes(len(features)) {
		return 0
	}
	return n.Apply(features)[0]
}

// Probability is LogOdds as a probability.
func (n Network) Probability(features []float64) float64 {
	return logmath.Logistic(n.LogOdds(features))
}

// A Set is all the fitted numbers.
type Set struct {
	// Identify gives the odds of each of Kinds, from a reading's statistics, if all are as common.
	Kinds    []string
	Identify Network
	// Success gives, by family, the chance that a round finds a key of that family which earlier ones have missed.
	Success map[string]Network
	// Beaten gives the chance that another task would mend over a tenth of an answer's letters.
	Beaten Network
	// Bettered gives, if none would, the share that other tasks would mend, and Mended the share that more of its own would.
	Bettered, Mended Network
	// Reordered is the share that other tasks would mend of a transposition, which a kindred one often reads in shuffled phrases.
	Reordered Network
	// Found gives the chance that the message is among the answers found, and
	// Partly the share of an answer's letters that are right if it is not.
	Found, Partly Network
	// Plausible gives the chance that an answer is mostly right, or reads as well as the message does.
	Plausible Network
	// Sure is the chance of being read above which an answer is solved.
	Sure float64
}

// Flag turns a condition into a feature.
func Flag(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

// Clamp keeps a feature within the range on which it is fitted.
func Clamp(x, least, most float64) float64 { return min(max(x, least), most) }
