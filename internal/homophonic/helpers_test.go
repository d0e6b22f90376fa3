package homophonic

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"kindi/internal/lm"
	"kindi/internal/substitution"
	"kindi/model/builtin"
)

var (
	english = (*lm.Model)(builtin.English())
	russian = (*lm.Model)(builtin.Russian())
)

const (
	letter = "When the old bridge was closed for repairs last winter, the people of the village had to walk all the way " +
		"round by the mill, and many of them saw for the first time how far the river had moved. The farmers asked " +
		"the council to build a wall along the lower fields, but nobody could agree on who should pay for it, and " +
		"by the spring the water was standing in the streets again. We have kept every letter that was written about it."
	russianLetter = "Когда старый мост закрыли на ремонт, жителям деревни пришлось всю зиму ходить через мельницу, и многие " +
		"из них впервые увидели, как далеко ушла река. Крестьяне просили построить стену вдоль нижнего поля, но никто " +
		"не хотел за это платить, и весной вода опять стояла на улицах. Мы сохранили все письма, которые были об этом написаны."
)

// A puzzle is a problem and its answer.
type puzzle struct {
	*substitution.Problem
	key []byte
}

// newPuzzle enciphers the start of a text, with a symbol for about so many places of each letter.
func newPuzzle(m *lm.Model, text string, length, each int, spaced bool) puzzle {
	letters, marks := m.Alphabet().Parse(text)
	if length < len(letters) || !spaced {
		letters = letters[:min(length, len(letters))]
		marks = lm.Fragment(letters).Marks
	}
	p := puzzle{Problem: &substitution.Problem{Model: m, Text: substitution.Text{Symbols: make([]uint16, len(letters)), Marks: marks, Spaced: spaced}}}
	places := make([][]int, len(m.Alphabet()))
	for _, at := range seeded(1).Perm(len(letters)) {
		places[letters[at]] = append(places[letters[at]], at)
	}
	for letter := range places {
		for some := range slices.Chunk(places[letter], each) {
			for _, at := range some {
				p.Symbols[at] = uint16(len(p.key))
			}
			p.key, p.Allowed = append(p.key, byte(letter)), append(p.Allowed, p.Letters())
		}
	}
	return p
}

// right returns the share of the text that a key reads.
func (p puzzle) right(key []byte) float64 {
	return float64(agreement(p.Decipher(nil, key), p.Decipher(nil, p.key))) / float64(len(p.Symbols))
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func newRunner(ctx context.Context, workers int) *substitution.Runner {
	r := &substitution.Runner{Context: ctx}
	r.Beam.Workers = workers
	return r
}

// eachShape runs a test on texts that take different paths through the code.
func eachShape(t *testing.T, test func(*testing.T, puzzle)) {
	for name, p := range map[string]puzzle{
		"unspaced":       newPuzzle(english, letter, 300, 8, false),
		"spaced":         newPuzzle(english, letter, 1000, 8, true),
		"large alphabet": newPuzzle(russian, russianLetter, 1000, 8, false),
	} {
		t.Run(name, func(t *testing.T) { test(t, p) })
	}
}
