package lm

// Grams is a dense table of the cost of a letter given those before it. Any
// place in the context may be unknown, so the table holds all lower orders and
// all n-grams with holes too, which is what a partly known key needs.
//
// The digits of an index, in base Base, are the n-gram's codes, first to last.
// A code is a letter, the word space (in a table that has one) or Any.
type Grams struct {
	Order int
	Base  int
	Costs []byte
}

// MaxOrder is the order of the largest table.
const MaxOrder = 5

// Any is the code of an unknown letter. Predicting it costs nothing.
func (g *Grams) Any() int { return g.Base - 1 }

// Space is the code of the word space.
func (g *Grams) Space() int { return g.Base - 2 }

// Size is the number of entries.
func (g *Grams) Size() int { return g.Stride(g.Order) }

// Stride is what one unit of the code that stands back places before the last adds to an index.
func (g *Grams) Stride(back int) int {
	stride := 1
	for range back {
		stride *= g.Base
	}
	return stride
}

// Index returns the place of the n-gram that ends with the last of codes.
// Codes before the first are Any.
func (g *Grams) Index(codes []byte) int {
	index := 0
	for i := len(codes) - g.Order; i < len(codes); i++ {
		code := g.Any()
		if i >= 0 {
			code = int(codes[i])
		}
		index = index*g.Base + code
	}
	return index
}

// Last returns the cost of the last of codes after those before it.
func (g *Grams) Last(codes ...byte) int { return int(g.Costs[g.Index(codes)]) }

// Cost returns the cost of a whole run of codes.
func (g *Grams) Cost(codes []byte) int {
	size := g.Size()
	index, cost := size-1, 0
	for i, code := range codes {
		oldest := g.Any()
		if i >= g.Order {
			oldest = int(codes[i-g.Order])
		}
		index = index*g.Base - oldest*size + int(code)
		cost += int(g.Costs[index])
	}
	return cost
}
