package plan

import (
	"math"
	"testing"
)

func TestHazardLosesJustTheChanceOfEachRound(t *testing.T) {
	h := newHazard()
	for _, fitted := range []float64{0.97, 0.5, 0.001, 1} {
		h.expect(fitted)
		want := h.logUnfound() + math.Log1p(-h.success())
		h.pass()
		if math.Abs(h.logUnfound()-want) > 1e-12 {
			t.Errorf("after a round of %v the log chance is %v, want %v", fitted, h.logUnfound(), want)
		}
	}
}

func TestRoundsThatCannotFailLeaveAwkwardTexts(t *testing.T) {
	h := newHazard()
	for range 3 {
		h.expect(1)
		h.pass()
	}
	if unfound := math.Exp(h.logUnfound()); unfound < 0.01 || unfound > awkwardShare {
		t.Errorf("the chance left is %v", unfound)
	}
}
