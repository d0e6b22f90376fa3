package substitution

import (
	"bytes"
	"slices"
	"testing"

	"kindi/internal/lm"
	"kindi/internal/prose"
)

var beams = map[string]func(r *Runner, p *Problem, width int) Keys{
	"letter": func(r *Runner, p *Problem, width int) Keys { return r.LetterBeam(p, [][]byte{p.Fixed()}, width, 0) },
	"trie":   func(r *Runner, p *Problem, width int) Keys { return r.TrieBeam(p, [][]byte{p.Fixed()}, width, 8) },
	"word":   func(r *Runner, p *Problem, width int) Keys { return NewWordBeam(p).Run(r, [][]byte{p.Fixed()}, width) },
}

func eachBeam(t *testing.T, plain string, test func(t *testing.T, p *Problem, truth []byte, run func(workers int) Keys)) {
	for name, beam := range beams {
		t.Run(name, func(t *testing.T) {
			p, truth := problemOf(plain, name != "letter")
			test(t, p, truth, func(workers int) Keys {
				r := &Runner{Context: t.Context()}
				r.Beam.Workers = workers
				return beam(r, p, 2000)
			})
		})
	}
}

func TestBeamsFindTheKey(t *testing.T) {
	eachBeam(t, picnic, func(t *testing.T, p *Problem, truth []byte, run func(int) Keys) {
		keys := run(1)
		for i := range keys.Len() {
			if bytes.Equal(keys.At(i), truth) {
				return
			}
		}
		t.Errorf("the key is not among the %d found", keys.Len())
	})
}

func TestBeamsKeepToWhatIsAllowedOnAnyCores(t *testing.T) {
	eachBeam(t, "we sat in long grass", func(t *testing.T, p *Problem, truth []byte, run func(int) Keys) {
		p.Allowed[0], p.Allowed[1] = 1<<truth[3], p.Allowed[1]&^(1<<truth[1])
		keys := run(1)
		for i := range keys.Len() {
			checkAllowed(t, p, keys.At(i))
		}
		if keys.Len() == 0 || !bytes.Equal(run(3).units, keys.units) {
			t.Errorf("one core finds %d keys, and three cores others", keys.Len())
		}
	})
}

// The terms leave out repeated passages, of which this text has none.
func TestTermsAddUpToTheLetterCost(t *testing.T) {
	bothSpacings(t, picnic, func(t *testing.T, p *Problem, truth []byte) {
		grams := p.Model.Grams(p.Spaced)
		text, partial := newStream(&p.Text, grams), p.Fixed()
		touches := text.touches(len(truth), grams)
		var key [MaxSymbols]byte
		copy(key[:], shuffled(truth, 2))
		var known uint64
		for _, symbol := range text.order(p, p.Count(len(truth)), 1) {
			cost := letterCost(p, partial)
			for _, term := range text.terms(nil, symbol, touches[symbol], known, grams) {
				index := term.index(&key)
				cost += int(grams.Costs[index+int32(key[symbol])*term.stride]) - int(grams.Costs[index+int32(grams.Any())*term.stride])
			}
			partial[symbol], known = key[symbol], known|1<<symbol
			if cost != letterCost(p, partial) {
				t.Fatalf("with symbol %d the terms give %d, want %d", symbol, cost, letterCost(p, partial))
			}
		}
		if slices.Contains(partial, Open) {
			t.Errorf("the order leaves out a symbol: %v", partial)
		}
	})
}

func TestBeamsTakeASeedThatHoldsAMark(t *testing.T) {
	eachBeam(t, "we sat in long grass", func(t *testing.T, p *Problem, truth []byte, run func(int) Keys) {
		for symbol := range truth {
			p.Allowed[symbol] = 1 << lm.MarkUnit(prose.Number)
			for keys, i := run(1), 0; i < keys.Len(); i++ {
				if unit := keys.At(i)[symbol]; unit < prose.MaxLetters {
					t.Fatalf("symbol %d is a mark, and gets letter %d", symbol, unit)
				}
			}
			p.Allowed[symbol] = p.Letters()
		}
	})
}
