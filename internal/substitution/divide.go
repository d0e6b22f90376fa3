package substitution

// A text without spaces that repeats a few words shows where they start,
// whatever the key: its words are the pieces that describe it most briefly.

import (
	"math"
	"slices"

	"kindi/internal/prose"
)

// Divided returns the problem with word spaces where its repeats suggest them.
// Words that occur once may run together.
func (p *Problem) Divided() *Problem {
	const passes, longest = 4, 12
	symbols := make([]byte, len(p.Symbols))
	for at, symbol := range p.Symbols {
		symbols[at] = byte(symbol) // the beams take no more than MaxSymbols
	}
	text, uses := string(symbols), map[string]int{}
	for from := range text {
		for to := from + 2; to <= min(from+longest, len(text)); to++ {
			uses[text[from:to]]++
		}
	}
	var starts []int
	for range passes {
		starts = cheapestDivision(text, p.Marks, uses, longest)
		clear(uses)
		for i, from := range starts[:len(starts)-1] {
			uses[text[from:starts[i+1]]]++
		}
	}
	return p.spacedAt(starts)
}

func (p *Problem) spacedAt(starts []int) *Problem {
	divided := *p
	divided.Marks, divided.Spaced = slices.Clone(p.Marks), true
	for _, at := range starts {
		divided.Marks[at] = max(divided.Marks[at], prose.Space)
	}
	return &divided
}

// cheapestDivision returns where the words start, and then the text's length.
// Each use of a word pays for picking it, and for a share of spelling it.
func cheapestDivision(text string, marks []prose.Mark, uses map[string]int, longest int) (starts []int) {
	const perLetter, wordLength = 3.0, 5.0 // nats in an unknown alphabet; letters in a word
	words := float64(len(text)) / wordLength
	costs, last := make([]float64, len(text)+1), make([]int, len(text)+1)
	for to := 1; to <= len(text); to++ {
		costs[to] = math.Inf(1)
		for from := to - 1; from >= max(to-longest, 0); from-- {
			n := float64(max(uses[text[from:to]], 1))
			cost := costs[from] + math.Log(words/n) + perLetter*float64(to-from+1)/n
			if cost < costs[to] {
				costs[to], last[to] = cost, from
			}
			if marks[from].Breaks() {
				break
			}
		}
	}
	for at := len(text); at > 0; at = last[at] {
		starts = append(starts, at)
	}
	starts = append(starts, 0)
	slices.Reverse(starts)
	return starts
}
