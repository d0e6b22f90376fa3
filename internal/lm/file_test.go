package lm

import (
	"bytes"
	"strings"
	"testing"
)

func TestAssembleUndoesLoad(t *testing.T) {
	m := austen(t)
	if again, err := Assemble(m.Info(), m.Tables()); err != nil || !bytes.Equal(again.File(), m.File()) {
		t.Errorf("the file differs, or %v", err)
	}
}

// Assemble gives each damaged model a true checksum, so only the other checks can refuse it.
func TestInconsistentTablesAreRefused(t *testing.T) {
	const word = int(FirstWord) * NodeSize
	for name, damage := range map[string]func(*Tables){
		"short letter table":  func(t *Tables) { t.Spaced.Costs = t.Spaced.Costs[1:] },
		"order of one":        func(t *Tables) { t.Unspaced.Order, t.Unspaced.Costs = 1, t.Unspaced.Costs[:t.Unspaced.Base] },
		"long spelling order": func(t *Tables) { t.Spelling.Order = 5; t.Spelling.Costs = make([]byte, t.Spelling.Size()) },
		"stray longer rows":   func(t *Tables) { t.Longer.Rows = []byte{1} },
		"missing longer rows": func(t *Tables) { t.Longer.Listed = bytes.Repeat([]byte{1}, ListedSize(&t.Unspaced)) },
		"no trie":             func(t *Tables) { t.Trie = nil },
		"partial node":        func(t *Tables) { t.Trie = t.Trie[:len(t.Trie)-1] },
		"cycle":               func(t *Tables) { clear(t.Trie[word+8:][:3]) },
		"shared children":     func(t *Tables) { copy(t.Trie[word:], t.Trie[word+NodeSize:][:NodeSize]) },
		"child past the end":  func(t *Tables) { t.Trie[word+10] = 0xff },
		"foreign letter":      func(t *Tables) { t.Trie[word+4] = 1 },
		"unknown class":       func(t *Tables) { t.Trie[word+12] = 0xff },
		"no classes":          func(t *Tables) { t.Classes = Classes{} },
		"short class table":   func(t *Tables) { t.Classes.Triples = t.Classes.Triples[1:] },
		"partial directory":   func(t *Tables) { t.Lexicon.Directory = t.Lexicon.Directory[1:] },
		"missing records":     func(t *Tables) { t.Lexicon.Records = t.Lexicon.Records[:10] },
		"foreign record":      func(t *Tables) { t.Lexicon.Records[0] = 40 },
		"no bigrams":          func(t *Tables) { t.Bigrams.Buckets = nil },
		"partial bucket":      func(t *Tables) { t.Trigrams.Buckets = t.Trigrams.Buckets[1:] },
	} {
		m := austen(t)
		damage(m.Tables())
		if _, err := Assemble(m.Info(), m.Tables()); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
