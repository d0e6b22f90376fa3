package lab

import "bytes"

// A tally holds a ciphertext in a form that is quick to score under any key.
type tally interface {
	total(key permutation) float64
	// change is what swapping the meanings of cipher symbols a and b adds to the total.
	change(key *permutation, a, b byte) float64
}

// A pairTally counts the ciphertext's pairs once. A swap then touches two rows
// and two columns, whatever the text's length.
type pairTally struct {
	counts, worths   Table
	countsT, worthsT Table // transposed, to read a column as a row
}

func newPairTally(cleaned string, worthOf worth) *pairTally {
	t := new(pairTally)
	t.counts.addPairsOf(cleaned)
	pair := make([]byte, 2)
	for c := range symbols {
		for d := range symbols {
			pair[0], pair[1] = Alphabet[c], Alphabet[d]
			t.worths[c][d] = worthOf(pair)
			t.countsT[d][c], t.worthsT[d][c] = t.counts[c][d], t.worths[c][d]
		}
	}
	return t
}

func (t *pairTally) total(key permutation) (score float64) {
	for c, row := range &t.counts {
		for d, count := range row {
			score += count * t.worths[key[c]][key[d]]
		}
	}
	return score
}

func (t *pairTally) change(key *permutation, a, b byte) float64 {
	p, q := key[a], key[b]
	rowA, rowB, rowP, rowQ := &t.counts[a], &t.counts[b], &t.worths[p], &t.worths[q]
	colA, colB, colP, colQ := &t.countsT[a], &t.countsT[b], &t.worthsT[p], &t.worthsT[q]
	var rows, columns float64
	for c, plain := range key {
		rows += (rowA[c] - rowB[c]) * (rowQ[plain] - rowP[plain])
		columns += (colA[c] - colB[c]) * (colQ[plain] - colP[plain])
	}
	// The loop swaps one side of a pair at a time, but in aa, ab, ba and bb both sides change.
	both := (rowA[a] - rowA[b] - rowB[a] + rowB[b]) * (rowP[p] - rowP[q] - rowQ[p] + rowQ[q])
	return rows + columns + both
}

// A termTally lists the ciphertext's distinct words or n-grams. A swap
// rescores those that hold one of its two symbols.
type termTally struct {
	terms   []term
	worthOf worth
	under   permutation // the key that the terms' worths are for, once rated
	rated   bool
	plain   []byte // scratch
}

type term struct {
	text  string
	count float64
	worth float64
	holds symbolSet
}

type symbolSet uint32

func symbolsIn(cleaned string) (set symbolSet) {
	for i := range len(cleaned) {
		set |= 1 << symbolOf(cleaned[i])
	}
	return set
}

func (s symbolSet) hasEither(a, b byte) bool { return s&(1<<a|1<<b) != 0 }

func newTermTally(cleaned string, size int, permuteSpace bool, worthOf worth) *termTally {
	if size == wholeWords && permuteSpace {
		// The words themselves depend on the key, so the whole text is one term.
		return &termTally{terms: []term{{text: cleaned, count: 1, holds: symbolsIn(cleaned)}}, worthOf: overWords(worthOf)}
	}
	t := &termTally{worthOf: worthOf}
	places := map[string]int{}
	for text := range termsOf(cleaned, size) {
		if _, listed := places[text]; !listed {
			places[text] = len(t.terms)
			t.terms = append(t.terms, term{text: text, holds: symbolsIn(text)})
		}
		t.terms[places[text]].count++
	}
	return t
}

func overWords(worthOf worth) worth {
	return func(text []byte) (score float64) {
		for word := range bytes.FieldsSeq(text) {
			score += worthOf(word)
		}
		return score
	}
}

func (t *termTally) worthUnder(key *permutation, text string) float64 {
	t.plain = key.appendApplied(t.plain[:0], text)
	return t.worthOf(t.plain)
}

// moveTo brings the terms' worths up to date with a key.
func (t *termTally) moveTo(key *permutation) {
	if t.rated && *key == t.under {
		return
	}
	var moved symbolSet
	for c := range key {
		if !t.rated || key[c] != t.under[c] {
			moved |= 1 << c
		}
	}
	for i, term := range t.terms {
		if term.holds&moved != 0 {
			t.terms[i].worth = t.worthUnder(key, term.text)
		}
	}
	t.under, t.rated = *key, true
}

func (t *termTally) total(key permutation) (score float64) {
	t.moveTo(&key)
	for _, term := range t.terms {
		score += term.count * term.worth
	}
	return score
}

func (t *termTally) change(key *permutation, a, b byte) (delta float64) {
	t.moveTo(key)
	swapped := *key
	swapped.swap(a, b)
	for _, term := range t.terms {
		if term.holds.hasEither(a, b) {
			delta += term.count * (t.worthUnder(&swapped, term.text) - term.worth)
		}
	}
	return delta
}
