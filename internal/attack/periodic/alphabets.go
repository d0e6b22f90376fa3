package periodic

import (
	"context"
	"math"
	"slices"

	"kindi/internal/attack"
	"kindi/internal/search"
)

// Alphabets is any set of substitutions that take turns.
var Alphabets = attack.Family{Name: "periodic", Kinds: []string{"periodic"}, Share: alphabetsShare, Shortest: 300, Longest: 2500, Smallest: 2, Largest: 8, Start: startAlphabets}

const alphabetsShare, quagmireShare = 0.002, 0.006

// alphabets anneals all the alphabets of the likeliest period at once, from those that match letter frequencies.
type alphabets struct {
	shortlist
	rings []*ring
	round attack.Round
	// The first round finds the likeliest ring and period.
	ring    *ring
	period  period
	walks   [restarts]*turnsWalk // of the last round
	related []attack.Candidate
}

const (
	// leastRows and mostRows bound the letters of each alphabet: fewer cannot show it, and more do not help to find it.
	leastRows, mostRows = 25, 150
)

func startAlphabets(p *attack.Puzzle) attack.Attack {
	rings := ringsOf(p)
	if len(rings) == 0 || len(p.Reading().Text) < 2*leastRows {
		return nil
	}
	return &alphabets{shortlist: newShortlist(p), rings: rings}
}

// swapWork is about the microseconds of a step.
func (r *ring) swapWork(period int) float64 {
	return 0.06 + 0.0013*float64(min(len(r.letters)/period, mostRows))
}

// steps returns those of each restart.
func (s *alphabets) steps() int {
	return int(min((s.round-1).Grown(5000, 40_000)*float64(s.period.length), 1_000_000))
}

func (s *alphabets) Next() attack.Offer {
	const lastRound = 24
	switch {
	case s.round == 0:
		return attack.Offer{Work: float64(len(s.rings)) * 2 * periodsWork(s.Puzzle)}
	case s.ring == nil || s.round > lastRound || s.period.evidence < 0 && s.Kind == "":
		return attack.Offer{}
	}
	return attack.Offer{Work: restarts*float64(s.steps())*s.ring.swapWork(s.period.length) + 2*s.ScoringWork()}
}

func (s *alphabets) Run(ctx context.Context, work attack.Work) ([]attack.Candidate, float64) {
	if s.round == 0 {
		s.choosePeriod()
	}
	if s.ring == nil {
		s.round++
		return nil, work.Amount
	}
	found, before := make([]guess, restarts), s.walks
	search.Parallel(restarts, work.Cores, func(_, restart int) {
		w := s.ring.firstTurnsWalk(s.period.length, restart, before)
		if s.round > 0 {
			w = w.solve(ctx, s.steps(), s.Random(int(s.round)*restarts+restart))
			s.walks[restart] = w
		}
		found[restart] = w.guess()
	})
	best := s.best
	s.consider(ctx, found, restarts)
	if s.best > max(best, 0)+telling && s.round > 0 && s.Kind == "" {
		work.Amount += s.relate(ctx, work.Cores)
	}
	s.round++
	return slices.Concat(s.candidates, s.related), work.Amount
}

// relate tries the alphabets as those of a Quagmire, whose columns then mend each other's rare letters. It returns the work.
func (s *alphabets) relate(ctx context.Context, cores int) (work float64) {
	c, mixed := s.ring.newColumns(s.period.length), newMixedSearch(s.Puzzle, 0, nil)
	c.loose[1] = s.walks
	for number := 2; number <= len(quagmireShares); number++ { // the fourth takes in the first
		l := c.quagmireLock(number, 0)
		l.prepare()
		work += mixed.do(ctx, l, l.jobOf(byOrders), cores)
	}
	for _, found := range mixed.candidates {
		found.LogKey += math.Log(quagmireShare / alphabetsShare)
		s.related = append(s.related, found)
	}
	return work
}

func (s *alphabets) choosePeriod() {
	for _, r := range s.rings {
		for _, p := range r.likelyPeriods(min(searched(s.Puzzle)/leastRows, longestRare), 1) {
			if s.ring == nil || p.evidence > s.period.evidence {
				s.ring, s.period = r, p
			}
		}
	}
}
