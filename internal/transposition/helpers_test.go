package transposition

import (
	"math/rand/v2"
	"os"
	"testing"

	"kindi/cipher"
	"kindi/internal/lm"
	"kindi/model/builtin"
)

func english() *lm.Model { return (*lm.Model)(builtin.English()) }

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(1, uint64(seed))) }

// story returns the first n letters of some English.
func story(t testing.TB, n int) []byte {
	t.Helper()
	text, err := os.ReadFile("testdata/story.txt")
	if err != nil {
		t.Fatal(err)
	}
	letters, _ := english().Alphabet().Parse(string(text))
	return letters[:n]
}

func shuffled(width int, random *rand.Rand) Arrangement {
	a := inOrder(width)
	random.Shuffle(width, func(i, j int) { a[i], a[j] = a[j], a[i] })
	return a
}

func permutation(shape Shape, a Arrangement, n int) []int32 {
	if shape == Block {
		return cipher.Block{Order: a.Order()}.Permutation(n, 0, n)
	}
	return cipher.Columnar{Order: a.Order()}.Permutation(n, 0, n)
}

func encipher(plain []byte, places []int32) Text {
	text := Text{Symbols: make([]uint16, len(plain)), Codes: inOrder(26), Grams: english().Grams(false)}
	for i, place := range places {
		text.Symbols[place] = uint16(plain[i])
	}
	return text
}
