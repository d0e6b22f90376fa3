package substitution

import (
	"slices"
	"testing"
)

const noLimit = 1 << 20

func changed(key []byte, c change) []byte {
	key = slices.Clone(key)
	c.apply(key)
	return key
}

func TestDeltasAgreeWithScoringAfresh(t *testing.T) {
	bothSpacings(t, picnic, func(t *testing.T, p *Problem, truth []byte) {
		for _, key := range [][]byte{truth, shuffled(truth, 1)} {
			changes, seen, n := newNeighbourhood(p).changes(key, noLimit, 0), map[string]bool{}, len(key)
			for _, c := range changes {
				seen[string(changed(key, c))] = true
				if want := letterCost(p, changed(key, c)) - letterCost(p, key); int(c.delta) != want {
					t.Fatalf("%+v adds %d", c, want)
				}
			}
			if want := 25*n + n*(n-1)/2; len(seen) != want || len(changes) != want {
				t.Errorf("%d changes, %d of them different; want each of %d new letters and swaps once", len(changes), len(seen), want)
			}
		}
	})
}

func TestChangesKeepToWhatIsAllowed(t *testing.T) {
	p, key := problemOf(picnic, true)
	p.Allowed[0], p.Allowed[1] = 1<<key[0], 1<<key[1]|1<<key[2]
	for _, c := range newNeighbourhood(p).changes(key, noLimit, 0) {
		checkAllowed(t, p, changed(key, c))
	}
}

func checkAllowed(t *testing.T, p *Problem, key []byte) {
	t.Helper()
	for symbol, unit := range key {
		if unit != Open && p.Allowed[symbol]&(1<<unit) == 0 {
			t.Fatalf("symbol %d may not be %d, as it is in %v", symbol, unit, key)
		}
	}
}
