package nomenclator

import (
	"math"
	"math/rand/v2"
	"testing"

	"kindi/internal/lm"
	"kindi/model/builtin"
)

// plainChance sums the chances of every run of letters that may be written as some codes.
func plainChance(m *lm.Model, written []byte) (sum float64) {
	own := &m.Tables().Unspaced
	var try func(meant []byte, chance float64)
	try = func(meant []byte, chance float64) {
		if len(meant) == len(written) {
			sum += chance * math.Exp(-lm.Nats(own.Cost(meant)))
			return
		}
		for letter := range m.Alphabet() {
			if share := writtenAs(m, letter)[written[len(meant)]]; share > 0 {
				try(append(meant, byte(letter)), chance*share)
			}
		}
	}
	try(nil, 1)
	return sum
}

// writtenAs returns the chance of a letter being written as each.
func writtenAs(m *lm.Model, letter int) []float64 {
	shares := make([]float64, len(m.Alphabet()))
	shares[letter] = 1
	for _, r := range respellings {
		from, to := m.Alphabet().Index(r.letter), m.Alphabet().Index(r.writtenAs)
		moved := shares[from] * float64(r.share)
		shares[from], shares[to] = shares[from]-moved, shares[to]+moved
	}
	return shares
}

func TestLooseGramsMatchAPlainSum(t *testing.T) {
	m, random := (*lm.Model)(builtin.French()), rand.New(rand.NewPCG(1, 1))
	letters, _ := m.Alphabet().Parse("uuvviijyeeasnrtl")
	g := LooseGrams(m, false)
	for range 500 {
		codes := make([]byte, 1+random.IntN(g.Order))
		for i := range codes {
			codes[i] = letters[random.IntN(len(letters))]
		}
		last := len(codes) - 1
		want := -math.Log((1-unforeseen)*plainChance(m, codes)/plainChance(m, codes[:last]) + unforeseen*plainChance(m, codes[last:]))
		if got := lm.Nats(g.Last(codes...)); math.Abs(got-want) > 0.07 {
			t.Errorf("%v costs %.2f, not %.2f", codes, got, want)
		}
	}
}
