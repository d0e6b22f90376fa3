package solver

import (
	"math"

	"kindi/internal/attack"
	"kindi/internal/rank"
	"kindi/internal/script"
)

// confidence returns a function that appends the probability of some letters, if they are
// under the key. In a long text, that is the mean for each one's symbol in the sample.
func confidence(h rank.Hypothesis, plain attack.Plain, b rank.Belief) func([]float32, script.Letters) []float32 {
	var bySymbol []float32
	if h.Puzzle.Sample.Spans != nil {
		bySymbol = meansBySymbol(b, len(h.Puzzle.Own))
	}
	text := h.Puzzle.Reading().Text
	return func(list []float32, l script.Letters) []float32 {
		for at := l.From; at < l.From+l.Count; at++ {
			switch {
			case l.From == script.InClear:
				list = append(list, 1)
			case bySymbol == nil:
				list = append(list, rounded(float32(b.Right[at])))
			default:
				list = append(list, bySymbol[text[plain.SourceOf(at)]])
			}
		}
		return list
	}
}

func meansBySymbol(b rank.Belief, symbols int) []float32 {
	sums, counts, means := make([]float64, symbols), make([]float64, symbols), make([]float32, symbols)
	for at, symbol := range b.Sources {
		sums[symbol], counts[symbol] = sums[symbol]+b.Right[at], counts[symbol]+1
	}
	for symbol, sum := range sums {
		means[symbol] = rounded(float32(sum / max(counts[symbol], 1)))
	}
	return means
}

// rounded keeps JSON short.
func rounded(p float32) float32 {
	const steps = 1e4
	return float32(math.Floor(float64(min(p, 1))*steps+0.5) / steps)
}
