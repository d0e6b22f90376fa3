package homophonic

import (
	"math"
	"testing"

	"kindi/internal/substitution"
)

func TestChoicesOfSymbolAddUpToOne(t *testing.T) {
	// Symbols 0 to 2 are a, 3 and 4 are b, and the rest, which are never used, c.
	key := make([]byte, len(english.Alphabet())+spareSymbols)
	for symbol := 3; symbol < len(key); symbol++ {
		key[symbol] = byte(min((symbol-1)/2, 2))
	}
	total := 0.0
	for i := range uint16(3 * 2 * 3 * 3) {
		text := substitution.Text{Symbols: []uint16{i % 3, 3 + i/3%2, i / 6 % 3, i / 18}} // abaa
		prior := NewPrior(&substitution.Problem{Text: text, Model: english, Allowed: make([]uint64, len(key))})
		logChoices := prior.LogKey(key)
		for _, letter := range key {
			logChoices -= prior.logShare[letter]
		}
		total += math.Exp(logChoices)
	}
	if math.Abs(total-1) > 1e-9 {
		t.Errorf("the ciphertexts of one plaintext have a total probability of %v", total)
	}
}

func TestSharesAddUpToOne(t *testing.T) {
	eachShape(t, func(t *testing.T, p puzzle) {
		total := 0.0
		for _, logShare := range NewPrior(p.Problem).logShare {
			total += math.Exp(logShare)
		}
		// The model rounds its costs.
		if math.Abs(total-1) > 0.03 {
			t.Errorf("the letters' shares add up to %v", total)
		}
	})
}
