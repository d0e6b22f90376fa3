package train

import (
	"cmp"
	"math"
	"slices"

	"kindi/internal/lm"
)

// A letterCounter counts the n-grams of a stream of codes.
type letterCounter struct {
	lm.Grams
	counts []float64
	// worths has, for each context, the nats that the text loses if it forgets its oldest letter.
	worths []float64
	index  uint32
}

// newLetterCounter picks the highest order, up to maxOrder, that fits in size bytes.
func newLetterCounter(base, maxOrder, size int) *letterCounter {
	c := &letterCounter{Grams: lm.Grams{Base: base, Order: maxOrder}}
	for c.Order > 2 && c.Size() > size {
		c.Order--
	}
	c.counts = make([]float64, c.Size())
	c.forget()
	return c
}

func (c *letterCounter) forget() { c.index = uint32(len(c.counts) - 1) }

func (c *letterCounter) add(code byte, weight float64) {
	c.index = (c.index*uint32(c.Base) + uint32(code)) % uint32(len(c.counts))
	c.counts[c.index] += weight
}

func (c *letterCounter) addWord(codes []byte, weight float64) {
	for _, code := range codes {
		if code != lm.ApostropheCode {
			c.add(code, weight)
		}
	}
}

// addText counts running text, with its word spaces if the table has them.
func (c *letterCounter) addText(t *text, spellings [][]byte, spaced bool) {
	c.forget()
	for _, token := range t.tokens {
		if codes, weight := spellings[token], t.weightOf(token); codes != nil {
			c.addWord(codes, weight)
			if spaced {
				c.add(byte(c.Space()), weight)
			}
		}
	}
}

// addSpellings counts words one by one. The weight falls for common words,
// which are the least like those outside the vocabulary.
func (c *letterCounter) addSpellings(words []*word) {
	for _, w := range words {
		if weight := min(1, math.Sqrt(w.count/2)); weight > 0 {
			c.forget()
			c.add(byte(c.Space()), 0)
			c.addWord(w.codes, weight)
			c.add(byte(c.Space()), weight)
		}
	}
}

// table smooths the counts after Witten and Bell: each context leans on the
// one that forgets its oldest known code, by the variety of what follows it.
func (c *letterCounter) table(smoothing float64) lm.Grams {
	c.sumOverUnknowns()
	unknown := c.Any()
	c.Costs = make([]byte, len(c.counts))
	c.worths = make([]float64, len(c.counts)/c.Base)
	uniform := make([]float64, unknown)
	for i := range uniform {
		uniform[i] = 1 / float64(unknown)
	}
	// Forgetting raises an index, so counts turn into probabilities from the top down.
	for start := len(c.counts) - c.Base; start >= 0; start -= c.Base {
		row, lower := c.counts[start:][:unknown], uniform
		for stride := len(c.counts) / c.Base; stride > 1; stride /= c.Base {
			if code := start / stride % c.Base; code != unknown {
				lower = c.counts[start+(unknown-code)*stride:]
				break
			}
		}
		total, lean := 0.0, smoothing
		for _, n := range row {
			total += n
			lean += smoothing * min(n, 1)
		}
		for code, n := range row {
			row[code] = (n + lean*lower[code]) / (total + lean)
			c.Costs[start+code] = lm.Cost(row[code])
			c.worths[start/c.Base] += total * row[code] * math.Log(row[code]/lower[code])
		}
	}
	return c.Grams
}

// sumOverUnknowns adds each count to the n-grams that have Any in place of some of its context.
func (c *letterCounter) sumOverUnknowns() {
	for stride := c.Base; stride < len(c.counts); stride *= c.Base {
		for block := 0; block < len(c.counts); block += stride * c.Base {
			sums := c.counts[block+c.Any()*stride:][:stride]
			for code := range c.Any() {
				for i, n := range c.counts[block+code*stride:][:stride] {
					sums[i] += n
				}
			}
		}
	}
}

// split divides the counter's table into that of the order below, and the
// worthiest contexts of its own order, which take up to size bytes.
func (c *letterCounter) split(size int) (lm.Grams, lm.Longer) {
	lower := lm.Grams{Order: c.Order - 1, Base: c.Base}
	own := len(c.Costs) - lower.Size()
	lower.Costs = c.Costs[own:]
	longer := lm.Longer{Listed: make([]byte, lm.ListedSize(&lower))}
	contexts := make([]int, own/c.Base)
	for i := range contexts {
		contexts[i] = i
	}
	slices.SortStableFunc(contexts, func(a, b int) int { return cmp.Compare(c.worths[b], c.worths[a]) })
	contexts = contexts[:min(max(size-len(longer.Listed), 0)/c.Base, len(contexts))]
	slices.Sort(contexts)
	for _, context := range contexts {
		longer.Listed[context/8] |= 1 << (context % 8)
		longer.Rows = append(longer.Rows, c.Costs[context*c.Base:][:c.Base]...)
	}
	return lower, longer
}
