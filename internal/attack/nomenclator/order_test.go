package nomenclator

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"kindi/internal/attack"
	"kindi/internal/homophonic"
	"kindi/internal/lm"
	"kindi/internal/script"
	"kindi/model/builtin"
)

// numbered returns a key whose numbers go through the alphabet and then to some nulls, and its order.
func numbered() (k key, o *order) {
	r := &script.Reading{}
	for symbol := range 30 {
		r.Names, r.Text, k = append(r.Names, strconv.Itoa(5+symbol)), append(r.Text, script.Symbol(symbol)), append(k, nothing)
		if symbol < 26 {
			k[symbol] = spelt(string([]byte{byte(symbol)}))
		}
	}
	r.Marks = lm.Fragment(make([]byte, len(r.Text))).Marks
	p := attack.NewPuzzle(attack.NewSample(r, 1), (*lm.Model)(builtin.English()))
	return k, newOrder(p, homophonic.NewPrior(&p.Problem))
}

func TestOnlyAKeyInOrderGains(t *testing.T) {
	k, o := numbered()
	if odds := o.logOdds(k); odds < 40 {
		t.Errorf("a key in order gains %.1f nats", odds)
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(k), func(i, j int) { k[i], k[j] = k[j], k[i] })
	if _, isOrdered := o.likeliest(k); isOrdered || o.logOdds(k) > 0 {
		t.Errorf("a shuffled key gains %.1f nats", o.logOdds(k))
	}
}

func TestOneSymbolsOddsMatchTheWholeKeys(t *testing.T) {
	k, o := numbered()
	n := o.along(k, 1)
	for symbol := range k {
		for _, m := range []meaning{nothing, someWord, k[0], k[12], k[25]} {
			changed := n
			changed.key = k.with(symbol, m)
			odds := n.logOddsOf(symbol)
			if got, want := odds(m)-odds(k[symbol]), changed.logOdds()-n.logOdds(); math.Abs(got-want) > 1e-9 {
				t.Errorf("%v for symbol %d gains %.2f, not %.2f", m, symbol, got, want)
			}
		}
	}
}
