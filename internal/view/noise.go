package view

import (
	"math"
	"strings"

	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/script"
)

// Compare sets the handicaps of some views, so that their scores account for the
// same bytes. Views that leave different parts in clear are not rivals in this, as their priors have weighed those parts.
func Compare(views []*View) {
	for _, v := range views {
		v.Handicap = 0
		for _, rival := range views {
			if rival != v && rival.Style.Clear == v.Style.Clear {
				v.Handicap = max(v.Handicap, rival.weighNoise()-v.weighNoise())
			}
		}
	}
}

func (v *View) weighNoise() float64 {
	if v.logNoise == 0 {
		v.logNoise = v.LogNoise(v.sampled(v.size)) + v.logCover()
	}
	return v.logNoise
}

// logCover returns the log probability of the text whose case holds the view's, apart from that case.
func (v *View) logCover() float64 {
	if v.cover == "" {
		return 0
	}
	cover := v.sampledCover()
	options, err := script.Read([]string{cover}, script.Style{}, nil)
	if err != nil {
		return -math.Log(256) * float64(len(cover)) // as any bytes
	}
	return options[0].LogNoise(len(cover)) + max(v.set.clearGain(cover), 0)
}

// HasUnreadCover reports whether the view's text is hidden in the case of another that is no language.
func (v *View) HasUnreadCover() bool { return v.cover != "" && v.set.clearGain(v.sampledCover()) < 0 }

func (v *View) sampledCover() string {
	return strings.ToLower(strings.ToValidUTF8(v.cover[:v.sampled(len(v.cover))], ""))
}

// clearGain returns the nats by which a line, as it stands, is likelier to be
// in the first language than noise.
func (s *Set) clearGain(line string) float64 {
	// Noise has a language's letter frequencies, but not its letters, and a break after every fifth.
	const noisePerLetter, noisePerBreak = 3.1, 2.3
	m := s.Models[0]
	letters, marks := m.Alphabet().Parse(line)
	if len(letters) == 0 {
		return -1
	}
	noise := noisePerLetter * float64(len(letters))
	for _, mark := range marks[1:] {
		if mark != prose.None {
			noise += noisePerBreak
		}
	}
	return noise - lm.Nats(lm.NewScorer(m, nil).Cost(lm.Text{Units: letters, Marks: marks, Spaced: true}))
}
