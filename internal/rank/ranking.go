package rank

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"kindi/internal/lm"
)

// A Ranking is the hypotheses that count, the answer first and then the likeliest.
type Ranking []Hypothesis

const (
	// Temperature softens the scores, as real text strays from the model. At this
	// value the confidence of letters is calibrated, which a test checks.
	Temperature = 1.3
	// Margin is how many nats behind the best a hypothesis has under a chance in 40,000.
	Margin = 14
)

// New ranks the finds that are within a margin of the best.
func New(all []*Finds, margin float64) Ranking {
	r := ByScore(all, margin)
	r.promoteSafest()
	return r
}

// ByScore is New, but puts the likeliest hypothesis first.
func ByScore(all []*Finds, margin float64) (r Ranking) {
	var best Hypothesis
	for _, finds := range all {
		best = finds.Better(best)
	}
	for _, finds := range all {
		for i := range finds.candidates {
			if h := finds.hypothesis(&finds.candidates[i]); h.Score >= best.Score-margin {
				r = append(r, h)
			}
		}
	}
	slices.SortStableFunc(r, func(a, b Hypothesis) int { return cmp.Compare(b.Score, a.Score) })
	total := 0.0
	for i := range r {
		r[i].Probability = math.Exp((r[i].Score - best.Score) / Temperature)
		total += r[i].Probability
	}
	for i := range r {
		r[i].Probability /= total
	}
	return r
}

// promoteSafest puts first the hypothesis that is expected to have the most
// letters right. Where no answer has even odds, that need not be the likeliest.
func (r Ranking) promoteSafest() {
	const contenders, voters = 20, 200 // more would only cost time
	// A far less likely one is a patchwork of the others, and often no words. On sentences of novels it spares no more letters.
	const leastShare = 0.3
	if len(r) == 0 || r[0].Probability > 0.5 {
		return
	}
	safest, most := 0, 0.0
	for i := 0; i < min(len(r), contenders) && r[i].Probability >= leastShare*r[0].Probability; i++ {
		own, right := r.spelling(i), 0.0
		for voter := range min(len(r), voters) {
			for at, letter := range own.align(r.spelling(voter)) {
				if letter == own.letters[at] && letter != 0 {
					right += r[voter].Probability
				}
			}
		}
		const rounding = 1 + 1e-9
		if share := right / float64(max(r[i].Letters, 1)); share > most*rounding {
			safest, most = i, share
		}
	}
	h := r[safest]
	copy(r[1:], r[:safest])
	r[0] = h
}

// A spelling is the sample's plaintext under one hypothesis.
type spelling struct {
	of      *Finds
	letters []rune // 0 for what is no letter
	// source gives each letter's place in the reading, or is nil if they keep their places.
	source []int32
	// doubts are by place, where the language has settled what the key left open.
	doubts map[int]float64
}

func (r Ranking) spelling(i int) *spelling {
	h := &r[i]
	if h.spelling != nil {
		return h.spelling
	}
	plain, alphabet := h.Puzzle.Plaintext(h.Candidate, h.Puzzle.Sample.Spans), h.Puzzle.Model.Alphabet()
	h.spelling = &spelling{of: h.Finds, letters: make([]rune, len(plain.Units)), source: plain.Source}
	for at, unit := range plain.Units {
		if !lm.IsMark(unit) {
			h.spelling.letters[at] = alphabet[unit]
		}
	}
	if len(plain.Choices) > 0 {
		h.spelling.doubts = map[int]float64{}
	}
	for _, c := range plain.Choices {
		h.spelling.doubts[c.At] = max(h.spelling.doubts[c.At], c.Doubt)
	}
	return h.spelling
}

// Letters returns the letters of the sample's plaintext under hypothesis i.
func (r Ranking) Letters(i int) string {
	return strings.ReplaceAll(string(r.spelling(i).letters), "\x00", "")
}

// align returns a rival's letter for each place of a spelling. Where their
// lengths differ it goes by their sources, or else by the letters alone.
func (s *spelling) align(rival *spelling) []rune {
	if len(s.letters) == len(rival.letters) {
		return rival.letters
	}
	aligned, next := make([]rune, len(s.letters)), 0
	bySource := s.of.View == rival.of.View && s.source != nil && rival.source != nil
	for at, letter := range s.letters {
		for next < len(rival.letters) && (rival.letters[next] == 0 || bySource && rival.source[next] < s.source[at]) {
			next++
		}
		if letter != 0 && next < len(rival.letters) && (!bySource || rival.source[next] == s.source[at]) {
			aligned[at], next = rival.letters[next], next+1
		}
	}
	return aligned
}
