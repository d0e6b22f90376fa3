package homophone

import (
	"context"
	"math"
	"slices"

	"kindi/internal/attack"
	"kindi/internal/attack/nomenclator"
	"kindi/internal/homophonic"
	"kindi/internal/lm"
	"kindi/internal/logmath"
)

// Antique is a substitution, in signs or numbers, of a text in old or careless
// spelling. The other searches are led by words, and so away from such a text.
var Antique = attack.Family{Name: "antique", Kinds: []string{"simple", "homophonic"}, Share: 0.03, ByForm: true, Start: startAntique}

// antique anneals keys, and judges them by letter n-grams alone.
type antique struct {
	*attack.Puzzle
	annealer *homophonic.Annealer
	prior    *homophonic.Prior // nil until the first round
	round    attack.Round
	keys     int
	// logOrdered is the log chance that neighbouring symbols are neighbouring letters.
	logOrdered float64

	best      []byte
	bestScore float64
	// sightings counts the keys that were much like the best.
	sightings int
	found     []attack.Candidate
}

func startAntique(p *attack.Puzzle) attack.Attack {
	// Fewer symbols are no alphabet, and n-grams cannot tell the letter of a symbol that has fewer places.
	const fewestSymbols, fewestEach = 15, 4
	r, symbols := p.Reading(), len(p.Allowed)
	if !nomenclator.Takes(r) || symbols < fewestSymbols || len(p.Symbols) < max(nomenclator.ShortestLoose, fewestEach*symbols) || r.Separator == "" && p.OwnTable() != nil {
		return nil
	}
	seeds := p.Seeds(false)
	if len(seeds) == 0 {
		return nil
	}
	pairs := newPairCounter(p, flawedExcess)
	a := &antique{Puzzle: p, annealer: homophonic.NewAnnealer(&p.Problem, seeds), bestScore: math.Inf(-1)}
	a.logOrdered = logmath.LogLogistic(pairs.logOdds(p.Symbols[:pairs.length]))
	// Nulls and groups, taken for letters, leave a right key up to about so many nats a symbol behind noise.
	const behind = 0.15
	return nomenclator.Extend(p, a, p.Sample.Noise.Independent-float64(behind*float64(len(p.Symbols))))
}

// plan returns how many keys the next round anneals, and for how many sweeps each.
func (a *antique) plan() (keys, sweeps int) {
	const firstKeys, firstSweeps, lastRound = 6, 100, 3
	// So many sightings leave little chance of a better key.
	const enough = 3
	if a.round > lastRound || a.sightings >= enough {
		return 0, 0
	}
	return firstKeys << a.round, firstSweeps << a.round
}

func (a *antique) Next() attack.Offer {
	const judgeWork = 0.02 // for a key and a symbol
	// A round finds most of the keys that any would, so each leaves about a quarter of the chance that the schedule expects.
	const perRound = -1.4
	keys, sweeps := a.plan()
	if keys == 0 {
		return attack.Offer{}
	}
	return attack.Offer{Work: a.annealer.Work(keys*sweeps) + float64(judgeWork*float64(keys*len(a.Symbols))) + a.ScoringWork(), LogOdds: a.logOrdered + float64(perRound*float64(a.round))}
}

func (a *antique) Run(ctx context.Context, work attack.Work) ([]attack.Candidate, float64) {
	if a.prior == nil {
		a.prior = homophonic.NewPrior(&a.Problem)
	}
	keys, sweeps := a.plan()
	before, spent := a.bestScore, work.Amount
	for i := 0; i < keys && (i == 0 || ctx.Err() == nil); i++ {
		a.record(a.annealer.Key(ctx, nomenclator.LooseGrams(a.Model, a.Spaced), sweeps, a.Random(a.keys)))
		a.keys++
	}
	a.round++
	if a.bestScore <= before {
		return slices.Clone(a.found), spent
	}
	a.found = a.admit(nil, a.best)
	// A text in today's spelling is found here too, and then words know its rare symbols better.
	if a.bestScore > a.Sample.Noise.Independent {
		repaired, used := a.annealer.Repair(ctx, a.best)
		spent += used
		if !slices.Equal(repaired, a.best) {
			a.found = a.admit(a.found, repaired)
		}
	}
	return slices.Clone(a.found), spent
}

// admit is Puzzle.Admit for a text that may be loosely spelt.
func (a *antique) admit(found []attack.Candidate, key []byte) []attack.Candidate {
	c := attack.Candidate{Table: key, Key: attack.FixedKey(a.TableKey(key)), LogKey: a.prior.LogKey(key), Measure: nomenclator.Measure(a.Puzzle, a.decipher(key))}
	if !a.Obeys(&c) {
		return found
	}
	return append(found, c)
}

func (a *antique) decipher(key []byte) lm.Text {
	return lm.Text{Units: a.Decipher(nil, key), Marks: a.Marks, Spaced: a.Spaced}
}

func (a *antique) record(key []byte) {
	isKin := a.best != nil && homophonic.Related(key, a.best)
	if isKin {
		a.sightings++
	}
	if score := a.prior.LogKey(key) - lm.Nats(nomenclator.LooseCost(a.Model, a.decipher(key))); score > a.bestScore {
		a.best, a.bestScore = key, score
		if !isKin {
			a.sightings = 1
		}
	}
}
