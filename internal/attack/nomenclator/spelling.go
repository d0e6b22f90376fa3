package nomenclator

import (
	"math"
	"sync"

	"kindi/internal/lm"
)

// respellings give how often a loose speller writes one letter for another. About half
// of old letters have no v or j of their own, and any of them may have y for i.
var respellings = [...]struct {
	letter, writtenAs rune
	share             float32
}{{'v', 'u', 0.5}, {'u', 'v', 0.05}, {'j', 'i', 0.5}, {'j', 'y', 0.1}, {'i', 'y', 0.08}}

const (
	// unforeseen is the share of letters that follow only their frequency. One odd letter in sixteen spoils so many 4-grams.
	unforeseen = 0.25
	// looseOrder is the highest that is worth its table, as longer n-grams are spoilt more often.
	looseOrder = 4
)

// LooseGrams returns the letter n-grams of a language that is loosely spelt.
func LooseGrams(m *lm.Model, spaced bool) *lm.Grams {
	type name struct{ spaced bool }
	return lm.Derived(m, name{spaced}, func() *lm.Grams {
		own := m.Tables().Grams(spaced)
		g := &lm.Grams{Order: min(own.Order, looseOrder), Base: own.Base}
		chances := jointChances(own.Costs[len(own.Costs)-g.Size():], g.Base)
		for _, r := range respellings {
			if letter, writtenAs := m.Alphabet().Index(r.letter), m.Alphabet().Index(r.writtenAs); letter >= 0 && writtenAs >= 0 {
				respell(chances, g, letter, writtenAs, r.share)
			}
		}
		g.Costs = looseCosts(chances, g.Base)
		return g
	})
}

// jointChances turns the costs of the n-grams' last letters into the chances of the whole n-grams.
func jointChances(costs []byte, base int) []float32 {
	if len(costs) == 1 {
		return []float32{1}
	}
	var chanceOf [math.MaxUint8 + 1]float32
	for cost := range chanceOf {
		chanceOf[cost] = float32(math.Exp(-lm.Nats(cost)))
	}
	// The n-grams whose first code is unknown come last, and are those of the order below.
	chances := make([]float32, 0, len(costs))
	for context, chance := range jointChances(costs[len(costs)-len(costs)/base:], base) {
		for _, cost := range costs[context*base:][:base] {
			chances = append(chances, chance*chanceOf[cost])
		}
	}
	return chances
}

// respell moves a share of a letter's chances to another, in each place of the n-grams.
func respell(chances []float32, g *lm.Grams, letter, writtenAs int, share float32) {
	for back := range g.Order {
		stride := g.Stride(back)
		for block := 0; block < len(chances); block += stride * g.Base {
			from, to := chances[block+letter*stride:][:stride], chances[block+writtenAs*stride:][:stride]
			for i, chance := range from {
				moved := float32(share * chance)
				from[i], to[i] = chance-moved, to[i]+moved
			}
		}
	}
}

// looseCosts returns the cost of each n-gram's last letter, which may also be unforeseen.
func looseCosts(chances []float32, base int) []byte {
	const leastChance = 1e-36 // keeps the quotient finite
	costs, alone, costOf := make([]byte, len(chances)), chances[len(chances)-base:], costsByBits()
	for row := 0; row < len(chances); row += base {
		// The unknown code is any letter, so its chance is the context's own.
		foreseen := (1 - unforeseen) / max(chances[row+base-1], leastChance)
		for code, chance := range chances[row:][:base-1] {
			mixed := min(float32(foreseen*chance)+float32(unforeseen*alone[code]), 1)
			costs[row+code] = costOf[math.Float32bits(mixed)>>droppedBits]
		}
	}
	return costs
}

const droppedBits = 23 - 6 // six bits tell a chance to within 0.01 nats

// costsByBits gives the cost of a chance by its exponent and the first bits of its fraction, as a logarithm for each n-gram would be slow.
var costsByBits = sync.OnceValue(func() []byte {
	costs := make([]byte, math.Float32bits(1)>>droppedBits+1)
	for bits := range costs {
		chance := math.Float32frombits(uint32(bits)<<droppedBits | 1<<(droppedBits-1))
		costs[bits] = byte(min(max(math.Round(-lm.Nat*math.Log(float64(chance))), 0), math.MaxUint8))
	}
	return costs
})
