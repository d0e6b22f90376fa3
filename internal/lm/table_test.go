package lm

import (
	"bytes"
	"testing"
)

func TestTableAgreesWithAMap(t *testing.T) {
	const keys, absent = 20_000, 200_000
	for _, width := range []int{TrigramWidth, BigramWidth} {
		random, table, values := seeded(), NewTable(width, keys*EntrySize(width)), map[uint64][]byte{}
		randomKey := func() uint64 { return Key(Token(random.IntN(3)), Token(random.IntN(5000)), Token(random.IntN(5000))) }
		for range keys {
			if key := randomKey(); table.Add(key) {
				values[key] = randomCodes(random, width, 256)
				copy(table.Get(key), values[key])
			}
		}
		for key, want := range values {
			if got := table.Get(key); !bytes.Equal(got, want) || table.Add(key) {
				t.Fatalf("key %x has %v, want %v, and only once", key, got, want)
			}
		}
		mistaken := 0
		for range absent {
			if key := randomKey(); values[key] == nil && table.Get(key) != nil {
				mistaken++
			}
		}
		if len(values) < keys*85/100 || mistaken > absent/2500 {
			t.Errorf("width %d: %d of %d keys fit, and %d of %d absent ones are found", width, len(values), keys, mistaken, absent)
		}
	}
}
