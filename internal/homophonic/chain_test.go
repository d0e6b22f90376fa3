package homophonic

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"kindi/internal/lm"
)

// loaded returns a chain at a puzzle's own key.
func loaded(p puzzle) *chain {
	c := newChain(newLayout(p.Problem, p.Model.Tables().Grams(p.Spaced)))
	c.load(p.key, make([]bool, len(p.key)), 1)
	return c
}

// plainCost adds up the costs of all the n-grams of a chain's text, straight from the model.
func plainCost(c *chain, grams *lm.Grams) (cost int) {
	var text []byte
	for _, symbol := range c.layout.stream {
		switch code := c.code(symbol); code {
		case unknownCode:
			text = append(text, byte(grams.Any()))
		case spaceCode:
			text = append(text, byte(grams.Space()))
		default:
			text = append(text, c.layout.letters[code])
		}
	}
	for ; len(text) >= order; text = text[1:] {
		cost += min((grams.Last(text[:2]...)+grams.Last(text[:3]...)+2)/4+grams.Last(text[:4]...), mostCost)
	}
	return cost
}

func checkRows(t *testing.T, p puzzle) {
	c, grams := loaded(p), p.Model.Grams(p.Spaced)
	quads := c.quads
	for _, s := range c.steps {
		sums, own := c.sumRows(quads[:s.quads]), c.code(s.symbol)
		quads = quads[s.quads:]
		c.set(s.symbol, 0)
		rest := plainCost(c, grams) - sums.at(0)
		for code := range c.layout.letters {
			c.set(s.symbol, byte(code))
			if got, want := rest+sums.at(code), plainCost(c, grams); got != want {
				t.Fatalf("symbol %d as code %d costs %d, want %d", s.symbol, code, got, want)
			}
		}
		c.set(s.symbol, own)
	}
}

func TestRowsAddUpToTheTextsCost(t *testing.T) {
	eachShape(t, checkRows)
	t.Run("every set of holes", func(t *testing.T) {
		checkRows(t, newPuzzle(english, "aaaa baaa baab abaa bcab aacb caca", 100, 100, false))
	})
}

func checkSweep(t *testing.T, p puzzle) {
	p.Allowed[0], p.Allowed[1] = 0b1011, p.Letters()&^0b10001
	fast, plain := loaded(p), loaded(p)
	for i := range 60 {
		heat := uint16(heatOf(float64(i % 6 * 2)))
		fast.sweep(heat)
		plain.sweepPortable(heat)
		if !slices.Equal(fast.digits, plain.digits) || fast.mass != plain.mass || fast.random != plain.random {
			t.Fatalf("the chains differ after sweep %d", i)
		}
		for symbol := range uint16(2) {
			if letter := fast.layout.letters[fast.code(symbol)]; p.Allowed[symbol]>>letter&1 == 0 {
				t.Fatalf("symbol %d has the forbidden letter %d", symbol, letter)
			}
		}
	}
}

func TestSweepMatchesPortable(t *testing.T) {
	eachShape(t, checkSweep)
	t.Run("common symbols", func(t *testing.T) {
		checkSweep(t, newPuzzle(english, strings.Repeat(letter, 100), math.MaxInt, 3000, false))
	})
}

func TestNoiseDrawsInProportion(t *testing.T) {
	// Of two codes whose costs differ by log 3, the cheaper should win three times in four.
	table, gap, wins := noise(), math.Log(3)*noiseUnit, 0.0
	for i := range 1 << noiseBits {
		if float64(table[i]) < float64(table[i+1])+gap {
			wins++
		}
	}
	if share := wins / (1 << noiseBits); math.Abs(share-0.75) > 0.02 {
		t.Errorf("the cheaper code wins %.3f of draws", share)
	}
}

func BenchmarkSweep(b *testing.B) {
	for _, size := range [][2]int{{120, 4}, {320, 8}} {
		c := loaded(newPuzzle(english, letter, size[0], size[1], false))
		heat := uint16(heatOf(1.5 * c.layout.settingPoint))
		for name, sweep := range map[string]func(uint16){"fastest": c.sweep, "portable": c.sweepPortable} {
			b.Run(fmt.Sprintf("%d/%s", size[0], name), func(b *testing.B) {
				for b.Loop() {
					sweep(heat)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(c.steps)), "ns/step")
			})
		}
	}
}

func BenchmarkTable(b *testing.B) {
	for b.Loop() {
		newTable(english.Grams(false), len(english.Alphabet()))
	}
}
