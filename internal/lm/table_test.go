package lm

import "testing"

func TestTableAgreesWithAMap(t *testing.T) {
	const keys, absent = 20_000, 200_000
	for _, c := range []struct{ size, values, oneIn int }{{TrigramSize, 16, 220}, {BigramSize, 256, 2500}} {
		random, table, values := seeded(), NewTable(c.size, keys*c.size), map[uint64]byte{}
		randomKey := func() uint64 { return Key(Token(random.IntN(3)), Token(random.IntN(5000)), Token(random.IntN(5000))) }
		for range keys {
			if key := randomKey(); table.Add(key) {
				values[key] = byte(random.IntN(c.values))
				table.Set(key, values[key])
			}
		}
		for key, want := range values {
			if got, found := table.Get(key); got != want || !found || table.Add(key) {
				t.Fatalf("key %x has %v, want %v, and only once", key, got, want)
			}
		}
		mistaken := 0
		for range absent {
			key := randomKey()
			_, added := values[key]
			if _, found := table.Get(key); found && !added {
				mistaken++
			}
		}
		if len(values) < keys*85/100 || mistaken > absent/c.oneIn {
			t.Errorf("size %d: %d of %d keys fit, and %d of %d absent ones are found", c.size, len(values), keys, mistaken, absent)
		}
	}
}
