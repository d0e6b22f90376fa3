package nomenclator

import (
	"cmp"
	"slices"

	"kindi/internal/lm"
	"kindi/internal/prose"
)

// A class is a sort of thing that a symbol may stand for.
type class uint8

const (
	letter    class = iota
	polyphone       // either of two letters
	group           // a doubled letter, a syllable, or a word that is spelt out
	null
	space
	codeWord // a word that the text does not give away
	classes
)

// A meaning is what one symbol stands for.
type meaning struct {
	class class
	// units are its letters, or one mark.
	units string
	// other is a polyphone's second letter.
	other byte
}

var (
	nothing   = meaning{class: null, units: string([]byte{lm.Null})}
	wordSpace = meaning{class: space, units: string([]byte{lm.MarkUnit(prose.Space)})}
	someWord  = meaning{class: codeWord, units: string([]byte{lm.MarkUnit(prose.Gap)})}
)

// spelt returns the meaning that is some letters, or none.
func spelt(letters string) meaning {
	switch len(letters) {
	case 0:
		return nothing
	case 1:
		return meaning{class: letter, units: letters}
	}
	return meaning{class: group, units: letters}
}

func (m meaning) isLetter() bool { return m.class <= polyphone }

func (m meaning) hasLetters() bool { return m.class <= group }

// A key has a meaning for each symbol.
type key []meaning

// with returns a copy in which one symbol has another meaning.
func (k key) with(symbol int, m meaning) key {
	k = slices.Clone(k)
	k[symbol] = m
	return k
}

// isPlain reports whether each symbol is one letter.
func (k key) isPlain() bool {
	return !slices.ContainsFunc(k, func(m meaning) bool { return m.class != letter })
}

// A repertoire is the meanings that any symbol is tried with.
type repertoire struct {
	// letters come first in all.
	letters, all []meaning
}

// repertoireOf lists a language's letters and commonest groups. A rarer group is reached a letter at a time.
func repertoireOf(m *lm.Model) *repertoire {
	type name struct{}
	return lm.Derived(m, name{}, func() *repertoire {
		const pairs, triples = 120, 30
		r, grams := &repertoire{}, &m.Tables().Unspaced
		for unit := range byte(len(m.Alphabet())) {
			r.letters = append(r.letters, spelt(string([]byte{unit})))
		}
		r.all = append(slices.Clone(r.letters), nothing, someWord)
		stems := r.letters
		for _, kept := range []int{pairs, triples} {
			var longer []meaning
			costs := map[meaning]int{}
			for _, stem := range stems {
				for _, last := range r.letters {
					next := spelt(stem.units + last.units)
					longer, costs[next] = append(longer, next), grams.Cost([]byte(next.units))
				}
			}
			slices.SortStableFunc(longer, func(a, b meaning) int { return cmp.Compare(costs[a], costs[b]) })
			stems = longer[:min(kept, len(longer))]
			r.all = append(r.all, stems...)
		}
		return r
	})
}

// near appends the meanings that have a letter more or less than m at either end.
func (r *repertoire) near(meanings []meaning, m meaning) []meaning {
	const longestGroup = 4 // a longer one would be an invented word
	if m.class == group {
		meanings = append(meanings, spelt(m.units[1:]), spelt(m.units[:len(m.units)-1]))
	}
	if m.hasLetters() && len(m.units) < longestGroup {
		for _, l := range r.letters {
			meanings = append(meanings, spelt(m.units+l.units), spelt(l.units+m.units))
		}
	}
	return meanings
}
