// Package lm stores and queries a language model: letter n-grams to guide a
// search, and word trigrams to judge what it finds. Every table is read in
// place from the model's file, which docs/model.md describes.
package lm

import (
	"math"
	"sync"

	"kindi/internal/prose"
)

// Costs are negative log probabilities, in units of 1/Nat nats, so that one fits a byte.
const Nat = 10

// Cost converts a probability.
func Cost(probability float64) byte {
	return byte(min(max(math.Round(-Nat*math.Log(probability)), 0), math.MaxUint8))
}

// Nats converts a cost.
func Nats(cost int) float64 { return float64(cost) / Nat }

// Info describes a model.
type Info struct {
	Language string `json:"language"`
	Name     string `json:"name"`
	Alphabet string `json:"alphabet"`
	// Entropy is the nats a letter that letter frequencies alone need, and
	// Typical what the word model needs, on text that it has not seen.
	Entropy float64 `json:"entropy"`
	Typical float64 `json:"typical"`
	// Unaccented is set if the model also knows its words as a to z spell them.
	Unaccented bool `json:"unaccented,omitempty"`
}

// Tables are the parts of a model.
type Tables struct {
	Unspaced Grams  // running letters
	Longer   Longer // one order above Unspaced, in a large model
	Spaced   Grams  // letters and word spaces
	Spelling Grams  // the letters of rare words
	Trie     Trie
	Lexicon  Lexicon
	Bigrams  Table
	Trigrams Table
	Classes  Classes
}

// A Model describes one language. It is safe for concurrent use.
type Model struct {
	info     Info
	alphabet prose.Alphabet
	tables   Tables
	file     []byte
	expanded func() *Grams
	derived  sync.Map
}

func (m *Model) Info() Info               { return m.info }
func (m *Model) Alphabet() prose.Alphabet { return m.alphabet }
func (m *Model) Tables() *Tables          { return &m.tables }

// File returns the model's file, which the caller must not change.
func (m *Model) File() []byte { return m.file }

// Grams returns the letter model, as stored, for text with or without word spaces.
func (t *Tables) Grams(spaced bool) *Grams {
	if spaced {
		return &t.Spaced
	}
	return &t.Unspaced
}

// Grams returns the best letter model for text with or without word spaces.
// The first call without takes some milliseconds, so a quick look at a few
// letters should use Tables.Grams.
func (m *Model) Grams(spaced bool) *Grams {
	if spaced || len(m.tables.Longer.Listed) == 0 {
		return m.tables.Grams(spaced)
	}
	return m.expanded()
}

// Fit places a text's fresh words on a scale from 0, which letter frequencies alone
// reach, to 1, which is typical of the language.
func (m *Model) Fit(text Measure) float64 {
	const leastRange = 0.2 // a model of very little text may be no better than its frequencies
	return (m.info.Entropy - Nats(text.FreshCost)/float64(max(text.FreshLetters, 1))) / max(m.info.Entropy-m.info.Typical, leastRange)
}

// Umlauts returns a bit for each vowel whose umlaut the alphabet folds away, and
// which writers of the language then spell with an e, as in "fuenf".
func (m *Model) Umlauts() (vowels uint64) {
	if m.info.Language != "de" || m.alphabet.Index('ü') >= 0 {
		return 0
	}
	letters, _ := m.alphabet.Parse("aou")
	for _, letter := range letters {
		vowels |= 1 << letter
	}
	return vowels
}

var probabilities = func() (table [1024]float64) {
	step := math.Exp(-1.0 / Nat)
	for cost, p := 0, 1.0; cost < len(table); cost, p = cost+1, p*step {
		table[cost] = p
	}
	return table
}()

// probability converts a cost, and takes all that are over 100 nats as equal.
func probability(cost int32) float64 {
	return probabilities[min(max(int(cost), 0), len(probabilities)-1)]
}
