package lm

import (
	"errors"
	"math/bits"
)

// Longer holds the letter n-grams one order above a dense table, for the
// contexts that they tell something about. Most contexts are too rare to.
type Longer struct {
	Listed []byte // a bit for each context, in the order of their indexes
	Rows   []byte // the costs after each listed context
}

// expand returns the dense table of the higher order. The contexts that are not
// listed forget their oldest letter.
func (l *Longer) expand(lower *Grams) *Grams {
	g := &Grams{Order: lower.Order + 1, Base: lower.Base}
	g.Costs = make([]byte, 0, g.Size())
	preferHugePages(g.Costs[:g.Size()])
	rows := l.Rows
	for range g.Base {
		g.Costs = append(g.Costs, lower.Costs...)
	}
	for i, listed := range l.Listed {
		for ; listed != 0; listed &= listed - 1 {
			context := 8*i + bits.TrailingZeros8(listed)
			rows = rows[copy(g.Costs[context*g.Base:][:g.Base], rows):]
		}
	}
	return g
}

// ListedSize is the length of Listed above a dense table. Contexts whose oldest
// letter is unknown are that table's own, and have no bit.
func ListedSize(lower *Grams) int { return (longerContexts(lower) + 7) / 8 }

func longerContexts(lower *Grams) int { return len(lower.Costs) / lower.Base * lower.Any() }

func (l *Longer) check(lower *Grams) error {
	contexts := 0
	for _, listed := range l.Listed {
		contexts += bits.OnesCount8(listed)
	}
	if len(l.Listed) == 0 && len(l.Rows) == 0 {
		return nil
	}
	if lower.Order >= MaxOrder || len(l.Listed) != ListedSize(lower) || len(l.Rows) != contexts*lower.Base ||
		8*len(l.Listed)-bits.LeadingZeros8(l.Listed[len(l.Listed)-1]) > longerContexts(lower) {
		return errors.New("the table of longer letter n-grams has the wrong size")
	}
	return nil
}
