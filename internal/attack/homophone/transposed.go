package homophone

import (
	"math"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/logmath"
	"kindi/internal/script"
)

// Transposed is a homophonic substitution of a text that was written in rows and read by columns, or the other way.
var Transposed = attack.Family{Name: "homophonic-transposed", Kinds: []string{"homophonic"}, Share: 0.03, ByForm: true, Start: startTransposed}

func startTransposed(p *attack.Puzzle) attack.Attack {
	// A shorter text has too few repeats to show its period, and fewer symbols are for the attacks on simple keys.
	const shortest, fewestSpare, mostSymbols = 250, 5, 150
	text, symbols := p.Reading().Text, len(p.Allowed)
	if !isBareRun(p) || len(text) < shortest || symbols < len(p.Model.Alphabet())+fewestSpare || symbols > mostSymbols {
		return nil
	}
	const symbolWork = 3 // for all the routes
	list := func() ([]*arrangement, float64) { return periods(p) }
	return &rearranged{Puzzle: p, keepsSymbols: true, list: list, listWork: symbolWork * float64(len(text))}
}

// periods weighs each width of grid against the text's own order, and against its having no order at all.
func periods(p *attack.Puzzle) (arrangements []*arrangement, logNone float64) {
	const widest = 40
	var routes []cipher.Route
	for width := 2; width <= widest; width++ {
		routes = append(routes, cipher.Route{Width: width}, cipher.Route{Width: width, Write: "columns", Read: "rows"})
	}
	text, logRoute := p.Reading().Text, -math.Log(float64(len(routes)))
	pairs := newPairCounter(p, cleanExcess)
	for _, route := range routes {
		arrangements = append(arrangements, &arrangement{
			logWeight: logRoute + pairs.logOdds(undo(text, route, pairs.length)),
			text:      func() []script.Symbol { return undo(text, route, len(text)) },
			restore: func(c attack.Candidate) attack.Candidate {
				table := c.Table
				return attack.Candidate{Table: table, Moves: true, Decode: p.Transposed(table, route), LogKey: c.LogKey + logRoute,
					Key: func() (cipher.Key, string) { return cipher.Chain{p.TableKey(table), route}, "" }}
			},
		})
	}
	return arrangements, logmath.Mean(pairs.logOdds(text[:pairs.length]), 0)
}

// undo returns the first symbols of a text, in the order that they had before a route.
func undo(text []script.Symbol, route cipher.Route, length int) []script.Symbol {
	undone := make([]script.Symbol, length)
	for i, at := range route.Permutation(len(text), 0, length) {
		undone[i] = text[at]
	}
	return undone
}

// A pairCounter weighs an order of symbols by its repeated pairs, of which the message's own has more than chance gives.
type pairCounter struct {
	symbols, length int
	counts          []uint16
	byChance        float64
	// excess is how much more often the message's pairs repeat.
	excess float64
}

// Pairs of letters repeat about so much more often than their letters' frequencies say. Nulls and slips break up half of that.
const cleanExcess, flawedExcess = 1.6, 1.3

func newPairCounter(p *attack.Puzzle, excess float64) *pairCounter {
	const enough = 1000
	c := &pairCounter{symbols: len(p.Allowed), length: min(len(p.Symbols), enough), excess: excess}
	c.counts = make([]uint16, c.symbols*c.symbols)
	same := 0
	for _, count := range p.Sample.Counts {
		same += count * (count - 1)
	}
	coincidence := float64(same) / float64(len(p.Symbols)*(len(p.Symbols)-1))
	c.byChance = coincidence * coincidence * float64((c.length-1)*(c.length-2)/2)
	return c
}

// logOdds are those of a text being in its own order, with its repeats taken as a Poisson count.
func (c *pairCounter) logOdds(text []script.Symbol) float64 {
	// Repeats come in clusters, so each says less than it seems to.
	const clustering = 1.5
	clear(c.counts)
	repeats := 0
	for i := 1; i < len(text); i++ {
		count := &c.counts[int(text[i-1])*c.symbols+int(text[i])]
		repeats += int(*count)
		*count++
	}
	return (float64(float64(repeats)*math.Log(c.excess)) - float64((c.excess-1)*c.byChance)) / clustering
}
