package lm

import "testing"

func TestSpellerFindsTheBestStartOfAWord(t *testing.T) {
	random := seeded()
	for order := 2; order <= MaxSpellingOrder; order++ {
		g := randomGrams(random, order, 8)
		letters, before := randomCodes(random, 60, g.Space()), make([]int, 60)
		s := newSpeller(g)
		for at, letter := range letters {
			before[at] = 30*at + random.IntN(150)
			start, cost := s.next(letter, int32(at), int32(before[at]), openWord{total: unreached})
			best := unreached
			for from := range at + 1 {
				best = min(best, before[from]+spellingCost(g, letters[from:at+1]))
			}
			if int(cost) != spellingCost(g, letters[start:at+1]) || before[start]+int(cost) != best {
				t.Fatalf("order %d, place %d: a word from %d costs %d, but the best total is %d", order, at, start, cost, best)
			}
		}
	}
}
