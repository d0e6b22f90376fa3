package parts

import (
	"slices"
	"strings"
	"unicode"
)

// firstOdds returns the odds of each word being in the first language, once any clear words between capitals have become marks.
func (p *Paste) firstOdds(l *language) []float64 {
	odds := p.odds(l)
	between := wordsBetweenCapitals(p.text, p.words, odds)
	if between == nil {
		return odds
	}
	p.marks = inOrder(append(p.marks, between...))
	p.words, p.novelties = split(p.text, p.marks), nil
	odds = p.odds(l)
	for i, w := range p.words {
		if isCapitalWord(w.in(p.text)) {
			odds[i] = min(odds[i], ofSign) // a short one may be a word by chance
		} else if odds[i] > 0 {
			odds[i] = max(odds[i], ofName)
		}
	}
	return odds
}

func isCapitalWord(word string) bool {
	if !isCapitals(word) {
		return false
	}
	letters, _ := countAlphanumerics(word)
	return letters > 1
}

// wordsBetweenCapitals returns the clear words of a text that enciphers only some words of each
// sentence, and writes those in capitals, as telegraph clerks did. The key runs on past
// the clear words, so they are as markup. The odds are those of each word being in clear.
func wordsBetweenCapitals(text string, words []word, odds []float64) (marks []mark) {
	const fewestChanges, longestRun = 6, 4 // inside sentences; in words, on average
	var inCipher []int
	capitalsOdds, othersOdds := 0.0, 0.0
	for i, w := range words {
		if isCapitalWord(w.in(text)) {
			inCipher, capitalsOdds = append(inCipher, i), capitalsOdds+odds[i]
		} else {
			othersOdds += odds[i]
		}
	}
	if len(inCipher) == 0 || capitalsOdds > -sure || othersOdds < sure {
		return nil
	}
	changes := 0
	for i, next := range inCipher[1:] {
		between := words[inCipher[i]+1 : next]
		if len(between) == 0 || slices.ContainsFunc(words[inCipher[i]+1:next+1], func(w word) bool { return w.isMarked || w.gap > lineBreak }) {
			continue
		}
		last := between[len(between)-1]
		marks = append(marks, mark{from: between[0].from, to: last.to})
		if !strings.ContainsFunc(last.in(text), unicode.IsPunct) {
			changes++
		}
	}
	if changes < fewestChanges || len(inCipher) > longestRun*changes {
		return nil
	}
	return marks
}
