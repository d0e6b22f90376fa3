package solver

import (
	"context"

	"kindi/internal/script"
)

// A Survey is what a text looks like before it is solved, in its likeliest view.
type Survey struct {
	Assumed string
	Reading *script.Reading
	// Order has the symbols, the commonest first, and Counts how often each occurs.
	Order, Counts []int
	Kinds         []Chance
	Advice        string
}

// Analyze surveys the job's first text.
func Analyze(j Job) (Survey, error) {
	// Statistics cannot tell kindred kinds apart in a short text, but the first rounds of their attacks often can.
	const briefEffort = 0.005
	j.Effort = briefEffort
	o, err := j.search(context.Background())
	if err != nil {
		return Survey{}, err
	}
	set := o.set
	s := Survey{Assumed: set.Views[0].Describe(), Reading: set.Views[0].Reading(), Kinds: o.kinds()}
	s.Order, s.Counts = byFrequency(s.Reading)
	s.Advice = layersPeeled(set) + advise(set, len(s.Reading.Text), s.Kinds)
	return s, nil
}
