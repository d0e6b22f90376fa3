package substitution

import (
	"bytes"
	"math"
	"testing"

	"kindi/internal/lm"
)

func flatPrior([]byte) float64 { return 0 }

func TestImproveClimbsToTheKey(t *testing.T) {
	bothSpacings(t, outing, func(t *testing.T, p *Problem, truth []byte) {
		start := bytes.Clone(truth)
		start[2], start[9], start[12] = start[9], start[2], Open
		pool := NewPool(p, flatPrior, 8)
		pool.Add(start)
		pool.Improve(&Runner{Context: t.Context()}, 0, 0)
		if best := pool.Best(); !bytes.Equal(best.Key, truth) || best.Cost != wordCost(p, truth) {
			t.Errorf("got %s at %d, and the truth costs %d", p.spell(best.Key), best.Cost, wordCost(p, truth))
		}
	})
}

func TestPoolRefusesWhatThePriorRulesOut(t *testing.T) {
	p, truth := problemOf(outing, true)
	last := len(truth) - 1
	pool := NewPool(p, func(key []byte) float64 {
		if key[last] == truth[last] {
			return math.Inf(-1)
		}
		return 0
	}, 8)
	pool.Add(truth)
	pool.Add(changed(truth, alone(last, truth[0])))
	pool.Improve(&Runner{Context: t.Context()}, 5, 10)
	for _, e := range append(pool.Entries(), pool.Best()) {
		if e.Key[last] == truth[last] {
			t.Errorf("the pool holds %s", p.spell(e.Key))
		}
	}
}

// A window is cut at word breaks that a change may move, so it is an estimate.
func TestWindowsScoreChangesAsTheWholeTextDoes(t *testing.T) {
	bothSpacings(t, outing, func(t *testing.T, p *Problem, truth []byte) {
		j, windowed, off := newJudge(p), 0, 0
		before := j.settle(truth)
		for _, c := range newNeighbourhood(p).changes(truth, 14*lm.Nat, 0) {
			if w := j.window(truth, c); w != nil {
				key := changed(truth, c)
				j.roughOf(&w.Text, key)
				got, want := j.refineWindow().Cost-w.measure.Cost, wordCost(p, key)-before.Cost
				windowed++
				if max(got-want, want-got) > lm.Nat {
					off++
				}
			}
		}
		if windowed < 20 || 10*off > windowed {
			t.Errorf("%d of %d windows are off by over a nat", off, windowed)
		}
	})
}

// A sentence of short words is behind a few long ones that repeat, until trigrams have their say.
func TestKeyIsRefinedIfEitherRoughScoreIsNear(t *testing.T) {
	best := roughScore{plain: -120, repeated: -80}
	if sentence := (roughScore{plain: -125, repeated: -110}); !sentence.isNear(best) {
		t.Error("a key that only repeats put behind is dropped")
	}
	if nonsense := (roughScore{plain: -150, repeated: -110}); nonsense.isNear(best) {
		t.Error("a key that is far behind by both scores is kept")
	}
}

func TestRepairMendsLettersThatMoveTheWordBreaks(t *testing.T) {
	p, truth := problemOf("mamma im not in love with him i suppose im not in love with him", false)
	start := bytes.Clone(truth)
	l, v := bytes.IndexByte(truth, 'l'-'a'), bytes.IndexByte(truth, 'v'-'a')
	start[l], start[v] = 'v'-'a', 'k'-'a' // "invoke"
	pool := NewPool(p, flatPrior, 8)
	pool.Add(start)
	pool.Repair(&Runner{Context: t.Context()})
	if best := pool.Best(); !bytes.Equal(best.Key, truth) {
		t.Errorf("got %s", p.spell(best.Key))
	}
}
