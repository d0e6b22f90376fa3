package solver

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/rank"
	"kindi/internal/script"
)

// A Null is a symbol that was read as nothing.
type Null struct {
	Symbol      string
	Count       int
	Probability float64
}

// A Symbol is one symbol of the cipher, and what it may stand for.
type Symbol struct {
	Name    string
	Count   int
	Letters []Guess
}

// A Guess is a letter that a symbol may stand for.
type Guess struct {
	Letter      string
	Probability float64
}

func symbolAt(h rank.Hypothesis, plain attack.Plain, order []int, at int) int {
	if at < 0 {
		return -1
	}
	return order[h.Puzzle.Reading().Text[plain.SourceOf(at)]]
}

// byFrequency returns a reading's symbols, the commonest first, and the count of each.
func byFrequency(r *script.Reading) (order, counts []int) {
	whole := attack.Whole(r)
	counts = whole.Count(len(r.Names))
	for symbol := range counts {
		order = append(order, symbol)
	}
	slices.SortStableFunc(order, func(a, b int) int { return counts[b] - counts[a] })
	return order, counts
}

// rightness returns the probability of what a table gives a symbol.
func rightness(b rank.Belief, symbol int) float64 {
	at := slices.Index(b.Sources, uint16(symbol))
	if at < 0 {
		return 0
	}
	return min(b.Right[at], 1)
}

func nulls(h rank.Hypothesis, b rank.Belief) (list []Null) {
	if h.Meanings == nil && !slices.Contains(h.Table, lm.Null) {
		return nil
	}
	r, spellings := h.View.Reading(), spellingsBySymbol(h)
	order, counts := byFrequency(r)
	for _, symbol := range order {
		if spellings[symbol] == "" && !h.Puzzle.IsLiteral(symbol) {
			list = append(list, Null{r.Names[symbol], counts[symbol], rightness(b, symbol)})
		}
	}
	return list
}

// symbols describes the symbols, the commonest first, and gives the place of each in that list.
func symbols(h rank.Hypothesis, b rank.Belief) (list []Symbol, places []int) {
	const unlikely = 0.002
	r, spellings := h.View.Reading(), spellingsBySymbol(h)
	order, counts := byFrequency(r)
	places = make([]int, len(order))
	for i, symbol := range order {
		places[symbol] = i
		s, guesses := Symbol{Name: r.Names[symbol], Count: counts[symbol]}, b.Guesses[symbol]
		if spellings != nil {
			s.Letters = []Guess{{spellings[symbol], rightness(b, symbol)}}
		}
		for _, letter := range slices.SortedFunc(maps.Keys(guesses), func(a, b rune) int { return cmp.Or(cmp.Compare(guesses[b], guesses[a]), int(a-b)) }) {
			if !strings.EqualFold(string(letter), spellings[symbol]) && guesses[letter] > unlikely {
				s.Letters = append(s.Letters, Guess{string(letter), guesses[letter]})
			}
		}
		list = append(list, s)
	}
	return list, places
}
