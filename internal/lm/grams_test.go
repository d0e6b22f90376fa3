package lm

import "testing"

func TestCostIsTheSumOfEachCodeInItsContext(t *testing.T) {
	random := seeded()
	for order := 2; order <= MaxOrder; order++ {
		g := randomGrams(random, order, 7)
		codes, want := randomCodes(random, 40, g.Base), 0
		for end := 1; end <= len(codes); end++ {
			want += g.Last(codes[:end]...)
			if got := g.Cost(codes[:end]); got != want {
				t.Fatalf("order %d: %v costs %d, want %d", order, codes[:end], got, want)
			}
		}
	}
}
