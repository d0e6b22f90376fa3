package attack

import (
	"math"

	"kindi/cipher"
	"kindi/internal/homophonic"
	"kindi/internal/substitution"
)

// homophones searches for a substitution with several symbols to a letter.
type homophones struct {
	*Puzzle
	odds   float64
	search *homophonic.Search
	rounds int
	// These are made by the first round.
	prior *homophonic.Prior
	pool  *substitution.Pool
}

func startHomophonic(p *Puzzle) Search {
	if p.Reading().Raw {
		return nil
	}
	seeds := p.Seeds(false)
	if len(seeds) == 0 {
		return nil
	}
	search := homophonic.NewSearch(&p.Problem, seeds, p.Sample.LogNoise(), p.Seed)
	return &homophones{Puzzle: p, odds: p.homophonicOdds(), search: search}
}

// homophonicOdds returns the log odds, at most 0, that the symbols' number and
// frequencies leave for letters having several each.
func (p *Puzzle) homophonicOdds() float64 {
	const least, perMissingSymbol = -12, 1.0
	missing := max(len(p.Model.Alphabet())+2-len(p.Allowed), 0)
	return max(math.Log1p(-math.Exp(p.oneToOneOdds())), least/2) + max(-perMissingSymbol*float64(missing), least/2)
}

func (h *homophones) Next() Round {
	// Only cribs that fit no key leave the pool empty, and then no budget would end the search.
	const perSighting, mostEmptyRounds = 2.5, 4
	if h.rounds >= mostEmptyRounds && h.pool.Best() == nil {
		return Round{}
	}
	round := Round{Work: h.search.Work(), LogOdds: h.odds + h.search.LogMissed()}
	if h.search.Promising() {
		// Trials that end at the same good key make a better one unlikely.
		round.LogOdds -= perSighting * float64(h.search.Sightings()-1)
	}
	return round
}

func (h *homophones) Run(r *substitution.Runner) []Candidate {
	// The search's keys are nearly right, so the pool may pass over more changes than it otherwise would.
	const sharingCost = 6
	if h.pool == nil {
		h.prior, h.pool = homophonic.NewPrior(&h.Problem), substitution.NewPool(&h.Problem, h.logKey, sharingCost)
	}
	h.rounds++
	for _, key := range h.search.Run(r) {
		h.pool.Add(key)
	}
	// A key of few letters can look promising, and be far less likely than noise.
	const shortfall = 100
	if best := h.pool.Best(); h.search.Promising() && best != nil && best.Score() > h.Sample.LogNoise()-shortfall {
		h.pool.Improve(r, 0, 0)
	}
	r.Unforeseen += h.pool.Work()
	return poolCandidates(h.pool, func(table []byte) (cipher.Key, string) { return h.tableKey(table), "" })
}

// logKey is the log probability of a key, and of its choices among the symbols of a letter.
func (h *homophones) logKey(table []byte) float64 {
	if !h.holdsCribs(table) {
		return math.Inf(-1)
	}
	// Among so many rare symbols, a cheap mark would be the way out of every odd word.
	const markCost = 6
	logKey := h.prior.LogKey(table)
	for symbol, unit := range table {
		if int(unit) >= len(h.Model.Alphabet()) && !h.IsLiteral(symbol) {
			logKey += logMarkKey(unit, h.Sample.Counts[symbol], len(h.Symbols)) - markCost
		}
	}
	return logKey
}
