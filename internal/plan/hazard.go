package plan

import "math"

// A hazard follows the chance that a task's rounds would all have failed, if it holds the message.
//
// The rounds' chances are fitted on clean prose. Some real texts are awkward, as one
// full of names is, and then every round is less likely to succeed. So after a few
// failures the text is probably awkward, and the chance falls ever more slowly.
type hazard struct {
	usual, awkward float64 // the chances of being such a text, and still unfound
	// fitted is the chance that the round on offer finds the message in a usual text.
	fitted float64
}

const (
	// About one real puzzle in twenty is awkward, and a round then has a third of its chance.
	awkwardShare, awkwardSuccess = 0.05, 1.0 / 3
	// leastSuccess keeps a round that is offered from being hopeless, as the fit has seen few late ones.
	leastSuccess = 0.02
)

func newHazard() hazard { return hazard{usual: 1 - awkwardShare, awkward: awkwardShare} }

// expect takes the fitted chance of the next round.
func (h *hazard) expect(success float64) { h.fitted = max(success, leastSuccess) }

// success returns the chance that the round on offer finds the message, if none before has.
func (h *hazard) success() float64 {
	return h.fitted * (h.usual + awkwardSuccess*h.awkward) / (h.usual + h.awkward)
}

// pass notes that the round on offer has run.
func (h *hazard) pass() {
	h.usual, h.awkward = h.usual*(1-h.fitted), h.awkward*(1-awkwardSuccess*h.fitted)
}

func (h *hazard) logUnfound() float64 { return math.Log(h.usual + h.awkward) }
