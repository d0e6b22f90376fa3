package lab

import (
	"math"
	"slices"
)

// readShare of a passage's letters must be right for it to count as read.
const readShare = 0.9

// Findings are the outcome of an Experiment.
type Findings struct {
	Vary Factor `json:"vary"`
	// Axis names the factor for a reader.
	Axis   string `json:"axis"`
	Trials int    `json:"trials"`
	Seed   uint64 `json:"seed"`
	Lines  []Line `json:"lines"`
}

// A Line holds one method's outcomes. Every line has the same values, in the same order.
type Line struct {
	Name     string    `json:"name"`
	Outcomes []Outcome `json:"outcomes"`
}

// An Outcome sums up the trials at one value of the factor.
type Outcome struct {
	Value string `json:"value"`
	// Accuracy is the mean share of letters right, with a percentile bootstrap interval.
	Accuracy Estimate `json:"accuracy"`
	// Read is the share of passages with at least 90% of their letters right, with Wilson's interval.
	Read Estimate `json:"read"`
}

// An Estimate is a share with its 95% confidence interval.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

func (l plannedLine) summarize(seed uint64) Line {
	line := Line{Name: l.name}
	for i, s := range l.samples {
		read := 0
		for _, accuracy := range s.accuracies {
			if accuracy >= readShare {
				read++
			}
		}
		line.Outcomes = append(line.Outcomes, Outcome{l.labels[i], bootstrap(s.accuracies, seed), wilson(read, len(s.accuracies))})
	}
	return line
}

// bootstrap suits accuracies, which crowd at both ends and are far from normal.
func bootstrap(values []float64, seed uint64) Estimate {
	const resamples, tail = 2000, 50
	random, n := newRandom(seed, resampleStream), float64(len(values))
	sums := make([]float64, resamples)
	for i := range sums {
		for range values {
			sums[i] += values[random.IntN(len(values))]
		}
	}
	slices.Sort(sums)
	return Estimate{Mean: sum(values) / n, Low: sums[tail] / n, High: sums[resamples-1-tail] / n}
}

func wilson(successes, trials int) Estimate {
	const z = 1.959964
	p, n := share(successes, trials), float64(trials)
	centre := (p + z*z/(2*n)) / (1 + z*z/n)
	reach := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
	return Estimate{Mean: p, Low: max(centre-reach, 0), High: min(centre+reach, 1)}
}
