package lm

import (
	"math/rand/v2"
	"os"
	"testing"

	"kindi/internal/prose"
)

// austen returns a small model of English, which the caller may damage.
func austen(t *testing.T) *Model {
	t.Helper()
	file, err := os.ReadFile("../../model/testdata/format1.model")
	if err != nil {
		t.Fatal(err)
	}
	m, err := Load(file)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func randomCodes(random *rand.Rand, length, base int) []byte {
	codes := make([]byte, length)
	for i := range codes {
		codes[i] = byte(random.IntN(base))
	}
	return codes
}

func randomGrams(random *rand.Rand, order, base int) *Grams {
	g := &Grams{Order: order, Base: base}
	g.Costs = randomCodes(random, g.Size(), 60)
	return g
}

func spaced(text string) Text {
	letters, marks := prose.English.Parse(text)
	return Text{Units: letters, Marks: marks, Spaced: true}
}

func spelt(text string) []byte { return spaced(text).Units }

// spellingCost is the cost of a word outside the vocabulary, letter by letter.
func spellingCost(g *Grams, word []byte) int {
	space := byte(g.Space())
	return g.Cost(append(append([]byte{space}, word...), space)) - g.Last(space)
}
