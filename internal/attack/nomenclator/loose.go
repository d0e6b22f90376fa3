package nomenclator

// Old spelling and a copyist's slips leave few of a text's words in the
// vocabulary, and the word model then does no better than letter frequencies.
// So a plaintext may instead be loosely spelt, and priced by letter n-grams
// that expect as much (spelling.go).

import (
	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/prose"
)

const (
	// loosePrice says that about one long text in 150 is loosely spelt.
	loosePrice = 5 * lm.Nat
	// ShortestLoose is the fewest letters that n-grams can judge. In fewer, a wrong key can be bent to fit them.
	ShortestLoose = 120
)

// Measure returns the measure of a text that may be loosely spelt.
func Measure(p *attack.Puzzle, text lm.Text) lm.Measure {
	byWords := p.Scorer().Measure(text)
	if byWords.Letters < ShortestLoose {
		return byWords
	}
	cost := loosePrice + LooseCost(p.Model, text)
	if cost >= byWords.Cost {
		return byWords
	}
	// What repeats is no more evidence here than it is among words.
	return lm.Measure{Cost: cost, Letters: byWords.Letters, FreshCost: cost * byWords.FreshLetters / byWords.Letters, FreshLetters: byWords.FreshLetters, Strangeness: byWords.Strangeness, IsLoose: true}
}

// LooseCost is that of a text's letters and marks.
func LooseCost(m *lm.Model, text lm.Text) (cost int) {
	// About one word in twelve ends in any one mark of punctuation, and so one letter in fifty-five does.
	const afterWord, afterLetter = 5 * lm.Nat / 2, 4 * lm.Nat
	g := LooseGrams(m, text.Spaced)
	reader, followsSpace := g.Reader(lm.MaxOrder), false
	pass := func(mark prose.Mark) {
		switch {
		case mark == prose.None:
		case mark == prose.Gap:
			reader, followsSpace = g.Reader(lm.MaxOrder), false
		case !text.Spaced || !mark.Breaks():
			cost += afterLetter
		case mark != prose.Space:
			cost += afterWord
		}
		if text.Spaced && mark.Breaks() && mark != prose.Gap && !followsSpace {
			cost, followsSpace = cost+reader.Next(byte(g.Space())), true
		}
	}
	for at, unit := range text.Units {
		pass(text.Marks[at])
		if mark, isMark := lm.UnitMark(unit); isMark {
			pass(mark)
		} else {
			cost, followsSpace = cost+reader.Next(unit), false
		}
	}
	return cost
}
