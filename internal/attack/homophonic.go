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
	odds        float64
	generations int // so far
	prior       *homophonic.Prior
	search      *homophonic.Search
	pool        *substitution.Pool
}

func startHomophonic(p *Puzzle) Search {
	if p.Reading().Raw || p.Kind == "" && len(p.Allowed) <= len(p.Model.Alphabet()) {
		return nil
	}
	return &homophones{Puzzle: p, odds: max(math.Log1p(-math.Exp(p.oneToOneOdds())), -10)}
}

func (h *homophones) size() int { return max(1, min(3*h.generations, max(h.generations/4, 50))) }

func (h *homophones) Next() Round {
	return Round{Work: 3000 + float64(h.size())*homophonic.GenerationWork(len(h.Symbols)), LogOdds: h.odds - math.Log1p(float64(h.generations))}
}

func (h *homophones) Run(r *substitution.Runner) []Candidate {
	if h.pool == nil {
		h.prior = homophonic.NewPrior(&h.Problem)
		h.pool = substitution.NewPool(&h.Problem, h.logKey, 0)
		h.search = homophonic.NewSearch(&h.Problem, h.logKey, [][]byte{h.Fixed()}, h.Seed)
	}
	size := h.size()
	h.search.Run(r, size)
	h.generations += size
	for _, key := range h.search.Best(10) {
		h.pool.Add(key)
	}
	if best := h.pool.Best(); best != nil && h.Model.Fit(best.Cost, len(h.Symbols)) > 0.4 {
		h.pool.Improve(r, 0, 0)
	}
	return poolCandidates(h.pool, func(table []byte) (cipher.Key, string) { return h.tableKey(table), "" })
}

func (h *homophones) logKey(table []byte) float64 {
	if !h.holdsCribs(table) {
		return math.Inf(-1)
	}
	logKey := h.prior.LogKey(table)
	for symbol, unit := range table {
		if int(unit) >= len(h.Model.Alphabet()) && !h.IsLiteral(symbol) {
			logKey += logMarkKey(unit, h.Sample.Counts[symbol], len(h.Symbols))
		}
	}
	return logKey
}
