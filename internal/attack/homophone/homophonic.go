// Package homophone attacks substitutions with several symbols to a letter.
package homophone

import (
	"context"
	"math"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/attack/nomenclator"
	"kindi/internal/homophonic"
	"kindi/internal/substitution"
)

// homophones searches for a substitution with several symbols to a letter.
type homophones struct {
	*attack.Puzzle
	search *homophonic.Search
	rounds int
	// These are made by the first round.
	prior *homophonic.Prior
	pool  *substitution.Pool
}

// Family is every homophonic substitution.
var Family = attack.Family{Name: "homophonic", Kinds: []string{"homophonic"}, Share: 0.05, Shortest: 100, Longest: 1000, Smallest: 36, Largest: 100, Start: start}

func start(p *attack.Puzzle) attack.Attack {
	if p.Reading().Raw {
		return nil
	}
	seeds := p.Seeds(false)
	if len(seeds) == 0 {
		return nil
	}
	// Wrong keys stay further behind noise than so many nats a symbol.
	// On a text much shorter than long they come nearer, as they can be bent to fit.
	const behind, long = 0.55, 700
	length := float64(len(p.Symbols))
	return nomenclator.Extend(p, newHomophones(p, seeds), p.Sample.Noise.Independent-float64(behind*length*min(length/long, 1)))
}

func newHomophones(p *attack.Puzzle, seeds [][]byte) *homophones {
	return &homophones{Puzzle: p, search: homophonic.NewSearch(&p.Problem, seeds, p.Sample.Noise.Independent, p.Seed)}
}

func (h *homophones) Next() attack.Offer {
	// Only cribs that fit no key leave the pool empty, and then no budget would end the search.
	const perSighting, mostEmptyRounds = 2.5, 4
	if h.rounds >= mostEmptyRounds && h.pool.Best() == nil {
		return attack.Offer{}
	}
	round := attack.Offer{Work: h.search.Work()}
	if h.search.Promising() {
		// Trials that end at the same good key make a better one unlikely.
		round.LogOdds -= perSighting * float64(h.search.Sightings()-1)
	}
	return round
}

func (h *homophones) Run(ctx context.Context, work attack.Work) ([]attack.Candidate, float64) {
	// The search's keys are nearly right, so the pool may pass over more changes than it otherwise would.
	const sharingCost = 6
	if h.pool == nil {
		h.prior, h.pool = homophonic.NewPrior(&h.Problem), substitution.NewPool(&h.Problem, h.logKey, sharingCost)
	}
	h.rounds++
	r := substitution.Borrow(ctx, work.Cores)
	defer r.Return()
	for _, key := range h.search.Run(r) {
		h.pool.Add(key)
	}
	// A key of few letters can look promising, and be far less likely than noise.
	const shortfall = 100
	if best := h.pool.Best(); h.search.Promising() && best != nil && best.Score() > h.Sample.Noise.Independent-shortfall {
		h.pool.Improve(r, 0, 0)
	}
	return attack.PoolCandidates(h.pool, func(table []byte) (cipher.Key, string) { return h.TableKey(table), "" }), work.Amount + h.pool.Work()
}

// logKey is the log probability of a key, and of its choices among the symbols of a letter.
func (h *homophones) logKey(table []byte) float64 {
	if !h.HoldsCribs(table) {
		return math.Inf(-1)
	}
	// Among so many rare symbols, a cheap mark would be the way out of every odd word.
	const markCost = 6
	logKey := h.prior.LogKey(table) + attack.LogMarkPicks(table, h.Sample.Counts)
	for symbol, unit := range table {
		if int(unit) >= len(h.Model.Alphabet()) && !h.IsLiteral(symbol) {
			logKey += attack.LogMarkKey(unit, h.Sample.Counts[symbol], len(h.Symbols)) - markCost
		}
	}
	return logKey
}
