package attack

import (
	"math"

	"kindi/internal/prose"
	"kindi/internal/script"
	"kindi/internal/substitution"
)

// A Sample is the part of a reading on which answers are scored: all of it,
// unless it is very long.
type Sample struct {
	Reading *script.Reading
	substitution.Text
	// Spans are the parts of the reading's text that Text holds, or nil for all.
	Spans  []substitution.Span
	Counts []int // by symbol, in Text
	// Surplus is the part of Text beyond the share that was asked for.
	Surplus float64

	logNoise float64
}

// NewSample takes about the given share of a reading, away from its ends, where
// tables of contents stand, and the surroundings of the symbols that are rare there.
// A text that mostly repeats itself counts once.
func NewSample(r *script.Reading, share float64) *Sample {
	enough := 6
	if r.Raw {
		enough = 1 // its keys are too few to turn on a rare symbol
	}
	s := &Sample{Reading: r, Text: Whole(r)}
	length := max(int(share*float64(len(r.Text))), 1)
	if s.Spans = s.Unrepeated(s.Excerpt(len(r.Names), length, enough, 0.2, 0.5, 0.8)); s.Spans != nil {
		s.Text = s.Cut(s.Spans)
	}
	s.Counts = s.Count(len(r.Names))
	s.logNoise = s.weighNoise()
	s.Surplus = max(1-float64(length)/float64(len(s.Symbols)), 0)
	return s
}

// Whole returns all of a reading's text.
func Whole(r *script.Reading) substitution.Text {
	return substitution.Text{Symbols: r.Text, Marks: r.Marks, Spaced: r.Spaced}
}

// Coincidence returns the chance that two symbols picked at random are the same.
func Coincidence(counts []int) float64 {
	pairs, n := 0.0, 0.0
	for _, count := range counts {
		pairs, n = pairs+float64(count)*float64(count-1), n+float64(count)
	}
	return pairs / max(n*(n-1), 1)
}

// LogNoise returns the log probability of the sample if it holds no message:
// its symbols and marks are independent draws, whose frequencies may be as
// uneven as a language's or all equal.
func (s *Sample) LogNoise() float64 { return s.logNoise }

func (s *Sample) weighNoise() float64 {
	universe := max(len(s.Counts), len(prose.English))
	const uneven, nearlyEven = 1.3, 50
	symbols := LogSum(logPolya(s.Counts, universe, uneven), logPolya(s.Counts, universe, nearlyEven)) - math.Ln2

	var marks [prose.Gap + 1]int
	for _, mark := range s.Marks[1:] {
		marks[mark]++
	}
	logMarks := logMarksAmong(marks, 8)
	if !s.Spaced {
		logMarks = LogSum(logMarks, logMarksAmong(marks, 1000))
	}
	return symbols + logMarks
}

// logMarksAmong returns the log probability of marks with these counts, where
// about so many letters are expected to touch for every two breaks.
func logMarksAmong(marks [prose.Gap + 1]int, touching float64) float64 {
	expected := [...]float64{prose.None: touching, prose.Apostrophe: 0.05, prose.Hyphen: 0.03, prose.Space: 1.8, prose.Comma: 0.15, prose.Number: 0.03, prose.Stop: 0.15}
	sum, total, n := 0.0, 0.0, 0
	for mark, prior := range expected {
		sum, total, n = sum+logRising(prior, marks[mark]), total+prior, n+marks[mark]
	}
	return sum - logRising(total, n)
}

// logPolya returns the log probability of a sequence with these counts, drawn
// from so many values whose frequencies have a Dirichlet prior.
func logPolya(counts []int, values int, concentration float64) float64 {
	sum, n := 0.0, 0
	for _, count := range counts {
		sum, n = sum+logRising(concentration, count), n+count
	}
	return sum - logRising(concentration*float64(values), n)
}

// logRising returns the log of x(x+1)...(x+n-1).
func logRising(x float64, n int) float64 {
	if n == 0 {
		return 0
	}
	above, _ := math.Lgamma(x + float64(n))
	below, _ := math.Lgamma(x)
	return above - below
}

// LogSum returns log(exp(a) + exp(b)).
func LogSum(a, b float64) float64 {
	if a < b {
		a, b = b, a
	}
	if math.IsInf(b, -1) {
		return a
	}
	return a + math.Log1p(math.Exp(b-a))
}

// PeriodicCoincidence returns the mean Coincidence of a text's columns, when it
// is written in rows of period symbols.
func PeriodicCoincidence(text []script.Symbol, symbols, period int) float64 {
	counts, sum := make([]int, symbols), 0.0
	for column := range period {
		clear(counts)
		for at := column; at < len(text); at += period {
			counts[text[at]]++
		}
		sum += Coincidence(counts)
	}
	return sum / float64(period)
}
