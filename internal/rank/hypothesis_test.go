package rank

import (
	"math"
	"testing"

	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/noise"
	"kindi/internal/view"
)

// A reading with many rare symbols has a longer sample, which must not count as a better answer.
func TestLongerSampleGainsNothing(t *testing.T) {
	score := func(letters int, surplus float64) float64 {
		const noisePerLetter, costPerLetter = 3, 2 * lm.Nat
		sample := &attack.Sample{Surplus: surplus, Noise: noise.Weight{Adaptive: -noisePerLetter * float64(letters)}}
		finds := &Finds{View: &view.View{}, Puzzle: &attack.Puzzle{Sample: sample}}
		finds.Set([]attack.Candidate{{Measure: lm.Measure{Cost: costPerLetter * letters}}})
		return finds.Better(Hypothesis{}).Score
	}
	if asked, longer := score(600, 0), score(800, 0.25); math.Abs(asked-longer) > 1e-6 || asked != 600 {
		t.Errorf("a sample scores %v, and one a third longer %v", asked, longer)
	}
}
