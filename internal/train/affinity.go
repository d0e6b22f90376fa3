package train

// The correction for some classes is the weight that their n-grams hand down to
// the order below, over the weight that the order below expects of them.

import "kindi/internal/lm"

// steadying is the weight added to both sides of a correction, so that it is
// near 1 where there is little to go on.
const steadying = 1.5

// classShares returns each class's share of the unigrams.
func (e *estimator) classShares() []float64 {
	shares := make([]float64, e.classes.count)
	for token, p := range e.unigram {
		shares[e.classes.of[token]] += p
	}
	return shares
}

func (e *estimator) estimateAffinity() {
	count, shares := e.classes.count, e.classShares()
	e.affinity = make([]float64, count*count)
	totals := make([]float64, count)
	for middle := range lm.Token(len(e.around)) {
		for b := range e.bigrams(middle) {
			e.affinity[e.classes.pair(middle, b.last)] += b.given
			totals[e.classes.of[middle]] += b.given
		}
	}
	for i, given := range e.affinity {
		e.affinity[i] = (given + steadying) / (totals[i/count]*shares[i%count] + steadying)
	}
}

func (e *estimator) classTables() lm.Classes {
	count, shares := e.classes.count, e.classShares()
	given, expected := make([]float64, count*count*count), make([]float64, count*count*count)
	before, after := make([]float64, count), make([]float64, count)
	for middle := range lm.Token(len(e.around)) {
		clear(before)
		clear(after)
		class, total := int(e.classes.of[middle]), 0.0
		for b := range e.bigrams(middle) {
			after[e.classes.of[b.last]] += b.weight - b.given
			total += b.weight
			for _, t := range b.trigrams {
				before[e.classes.of[t.first]] += t.given()
				given[e.classes.pair(t.first, middle)*count+int(e.classes.of[b.last])] += t.given()
			}
		}
		for last := 0; total > 0 && last < count; last++ {
			after[last] = after[last]/total + e.backoff[middle]*shares[last]*e.affinity[class*count+last]
		}
		for first, weight := range before {
			for last := 0; weight > 0 && last < count; last++ {
				expected[(first*count+class)*count+last] += weight * after[last]
			}
		}
	}
	tables := lm.Classes{Count: count}
	for _, factor := range e.affinity {
		tables.Pairs = append(tables.Pairs, lm.Correction(factor))
	}
	for i := range given {
		tables.Triples = append(tables.Triples, lm.Correction((given[i]+steadying)/(expected[i]+steadying)))
	}
	return tables
}
