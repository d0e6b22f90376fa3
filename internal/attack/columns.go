package attack

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kindi/cipher"
	"kindi/internal/substitution"
	"kindi/internal/transposition"
)

// columns searches for a block or a columnar transposition. The first rounds
// take in ever wider keys, and the later ones anneal for longer.
type columns struct {
	*anagram
	search transposition.Search
	round  int
	// best is the best Score of a find so far, as if on the whole text.
	best   float64
	scores map[string]float64 // of the arrangements offered
}

// widthsByRound[i] is the greatest width that has been surveyed before round i.
var widthsByRound = [...]int{1, 10, 20, transposition.MaxWidth}

func startBlock(p *Puzzle) Search    { return startColumns(p, transposition.Block) }
func startColumnar(p *Puzzle) Search { return startColumns(p, transposition.Columnar) }

func startColumns(p *Puzzle, shape transposition.Shape) Search {
	a := newAnagram(p)
	if a == nil {
		return nil
	}
	return &columns{anagram: a, search: transposition.Search{Shape: shape, Cribs: p.Cribs, Random: p.Random}, best: math.Inf(-1)}
}

// newWidths returns the widths that a round takes in, up to the widest.
func newWidths(round, widest int) (from, to int) {
	const last = len(widthsByRound) - 1
	return widthsByRound[min(round, last)] + 1, min(widthsByRound[min(round+1, last)], widest)
}

func (s *columns) widths() (from, to int) {
	return newWidths(s.round, transposition.Widest(len(s.Reading().Text)))
}

// annealingWork is the microseconds that a round gives the chains.
func (s *columns) annealingWork() float64 {
	const first, most = 300, 250_000
	return min(first*math.Pow(4, float64(s.round)), most)
}

func (s *columns) Next() Round {
	const lastRound = 12
	from, to := s.widths()
	work := s.annealingWork() + s.scoringWork()
	if from <= to {
		work += transposition.SurveyWork(s.search.Shape, len(s.Reading().Text), from, to)
		return Round{Work: work, LogOdds: s.odds - 0.7*float64(s.round)}
	}
	evidence := s.search.Evidence()
	if s.round > lastRound || math.IsInf(evidence, -1) {
		return Round{}
	}
	// Even a shuffle has some width that looks this good.
	const chance = 6
	return Round{Work: work, LogOdds: s.odds - 0.5*float64(s.round) + min(evidence-chance, 0)/2}
}

func (s *columns) Run(r *substitution.Runner) []Candidate {
	if s.round == 0 {
		s.search.Text, s.scores = s.text(), map[string]float64{}
	}
	s.search.Survey(s.widths())
	finds := s.search.Anneal(r.Context, r.Beam.Workers, s.annealingWork(), 2<<s.round)
	s.round++
	slices.SortStableFunc(finds, func(a, b transposition.Find) int { return cmp.Compare(s.extrapolate(b), s.extrapolate(a)) })
	for _, f := range finds {
		const margin, hopeless = 15, -15
		s.best = max(s.best, s.extrapolate(f))
		if s.insists() || f.Score() > hopeless && s.extrapolate(f) > s.best-margin-s.best/20 {
			s.climb(r.Context, f.Arrangement)
		}
	}
	if s.insists() {
		s.score(transposition.Arrangement{1, 0}) // no width shows anything, so the simplest key is as good as any
	}
	return s.candidates
}

// extrapolate makes finds comparable, for a narrow one has seen less of a long text.
func (s *columns) extrapolate(f transposition.Find) float64 {
	return f.Gain/s.search.Coverage(len(f.Arrangement)) + f.LogPrior()
}

// climb offers an arrangement and its close neighbours, and goes on from the
// one that the word model likes best.
func (s *columns) climb(ctx context.Context, a transposition.Arrangement) {
	const mostSteps, margin = 8, 14
	for range mostSteps {
		finds := s.search.Around(a, margin)
		best := a
		for i, f := range finds[:min(len(finds), s.mostScored())] {
			if i > 0 && (f.Gain < finds[0].Gain-margin || ctx.Err() != nil) {
				break
			}
			if s.score(f.Arrangement) > s.score(best) {
				best = f.Arrangement
			}
		}
		if slices.Equal(best, a) || ctx.Err() != nil {
			return
		}
		a = best
	}
}

// score offers an arrangement once, and returns its Score.
func (s *columns) score(a transposition.Arrangement) float64 {
	if s.search.Shape == transposition.Block {
		a = a.Shortest()
	}
	score, known := s.scores[string(a)]
	if !known {
		score = s.offerArrangement(a)
		s.scores[string(a)] = score
	}
	return score
}

func (s *columns) offerArrangement(a transposition.Arrangement) float64 {
	switch {
	case s.search.Shape == transposition.Columnar:
		return s.offer(cipher.Columnar{Order: a.Order(), Moves: s.moves}, a.LogPrior())
	case len(a) == 1 && s.Kind == "":
		return math.Inf(-1) // nothing moves
	}
	return s.offer(cipher.Block{Order: a.Order(), Moves: s.moves}, a.LogPrior())
}
