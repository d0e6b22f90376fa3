package search

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// randomMoves returns the moves from each parent, with many equal costs.
func randomMoves(random *rand.Rand, parents int) [][]Move {
	moves := make([][]Move, parents)
	for parent := range moves {
		for choice := range random.Int32N(6) {
			moves[parent] = append(moves[parent], Move{Cost: int32(parent/20+random.IntN(90)) - 40, Parent: int32(parent), Choice: choice})
		}
	}
	return moves
}

func cheapestBySorting(moves []Move, width int, margin int32) []Move {
	slices.SortStableFunc(moves, func(a, b Move) int { return int(a.Cost - b.Cost) })
	n := 0
	for n < min(width, len(moves)) && moves[n].Cost <= moves[0].Cost+margin {
		n++
	}
	return moves[:n]
}

func TestStepKeepsWhatSortingDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var beam Beam // one for all, as it reuses its memory
	for trial := range 300 {
		moves := randomMoves(random, random.IntN(1<<(trial%13)))
		width, margin, usesCutoff := 1+random.IntN(1<<random.IntN(13)), random.Int32N(150), trial%2 == 0
		beam.Workers = trial % 5
		got := beam.Step(len(moves), width, margin, func(parent int, cutoff int32, into []Move) []Move {
			for _, m := range moves[parent] {
				if !usesCutoff || m.Cost <= cutoff {
					into = append(into, m)
				}
			}
			return into
		})
		if want := cheapestBySorting(slices.Concat(moves...), width, margin); !slices.Equal(got, want) {
			t.Fatalf("trial %d, width %d, margin %d: got %d moves that differ from the %d cheapest", trial, width, margin, len(got), len(want))
		}
	}
}
