package stretch

import (
	"math"
	"slices"

	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/search"
)

type text struct {
	lm.Text
	grams *lm.Grams
	// flat is the cost of a letter in an unread stretch, where all are as common.
	flat int
}

const (
	// wordLength is about that of a word. Text without spaces is taken in pieces of it, and no piece is over twice as long.
	wordLength = 5
	// In an unread stretch, one unit in wordLength is followed by a space.
	spaceCost, noSpaceCost = 16, 2
)

func newText(model *lm.Model, plain lm.Text) *text {
	t := &text{Text: plain, grams: model.Tables().Grams(plain.Spaced), flat: int(lm.Cost(1 / float64(len(model.Alphabet()))))}
	if plain.Spaced {
		t.flat += noSpaceCost
	}
	return t
}

// markBefore returns the mark before a unit, whether it is written or enciphered.
func (t *text) markBefore(at int) prose.Mark {
	mark := t.Marks[at]
	for at--; at >= 0 && lm.IsMark(t.Units[at]); at-- {
		own, _ := lm.UnitMark(t.Units[at])
		mark = max(mark, own)
	}
	return mark
}

// wordEnd returns where the word that starts at a place ends, with any marks after it.
func (t *text) wordEnd(from int) int {
	longest := wordLength
	if t.Spaced {
		longest *= 2
	}
	to := from + 1
	for to < len(t.Units) && (lm.IsMark(t.Units[to]) || to-from < longest && !t.Marks[to].Breaks() && t.Units[to-1] <= lm.Null) {
		to++
	}
	return to
}

// read returns the cost of a word's units after those that the reader has had, and their cost in an unread stretch.
func (t *text) read(r *lm.GramReader, units []byte, after prose.Mark) (cost, flat int) {
	for _, unit := range units {
		if mark, isMark := lm.UnitMark(unit); isMark {
			after = max(after, mark)
		} else {
			cost, flat = cost+r.Next(unit), flat+t.flat
		}
	}
	switch {
	case t.Spaced && after.Breaks():
		cost, flat = cost+r.Next(byte(t.grams.Space())), flat+spaceCost-noSpaceCost
	case after == prose.Gap:
		*r = t.grams.Reader(t.grams.Order)
	}
	return cost, flat
}

const (
	// windowGap is the most units between two windows that are taken as one.
	windowGap = 2 * wordLength
	// piece is the units that one core looks through at a time: a few milliseconds' work.
	piece = 1 << 18
)

// suspects returns the windows of some spans, whose pieces do not depend on the number of cores.
func (t *text) suspects(spans []prose.Span, cores int) (windows []prose.Span) {
	const overlap = 100 * wordLength // for the sum to settle
	var pieces []prose.Span
	for _, span := range spans {
		for from := span.From; from < span.To; from += piece {
			pieces = append(pieces, prose.Span{From: max(from-overlap, span.From), To: min(from+piece, span.To)})
		}
	}
	found := make([][]prose.Span, len(pieces))
	search.Parallel(len(pieces), cores, func(_, i int) { found[i] = t.suspectsIn(pieces[i]) })
	all := slices.Concat(found...)
	slices.SortStableFunc(all, func(a, b prose.Span) int { return a.From - b.From })
	for _, window := range all {
		windows = joined(windows, window, windowGap)
	}
	return windows
}

// suspectsIn returns the windows around the places in a span where the key's
// letters cost more than unread ones would, by Page's cumulative sum.
func (t *text) suspectsIn(span prose.Span) (windows []prose.Span) {
	// The least surplus that could pay for leaving the key, and one that surely does.
	const alarming, most, context = 3 * lm.Nat, 30 * lm.Nat, 4 * wordLength
	reader := t.grams.Reader(t.grams.Order)
	recent := [4]int{span.From, span.From, span.From, span.From} // the starts of the last few words that were calm
	surplus, calm := 0, 0
	for from, to := span.From, 0; from < span.To; from = to {
		to = t.wordEnd(from)
		if surplus == 0 {
			recent[calm%len(recent)], calm = from, calm+1
		}
		cost, flat := t.read(&reader, t.Units[from:to], t.Marks[to])
		surplus = min(max(surplus+cost-flat, 0), most)
		if surplus >= alarming {
			windows = joined(windows, prose.Span{From: recent[calm%len(recent)], To: min(to+context, len(t.Units))}, windowGap)
		}
	}
	return windows
}

// A word is some units, and the odds that each state gives them against being unread.
type word struct {
	prose.Span
	odds chances
}

func (t *text) appendWords(words []word, window prose.Span, asWritten func(prose.Span) []byte) []word {
	key, clear := t.newLanguage(), t.newLanguage()
	for from := window.From; from < window.To; from = words[len(words)-1].To {
		w := word{Span: prose.Span{From: from, To: t.wordEnd(from)}}
		w.odds[underKey], w.odds[unread] = key.odds(t.Units[w.From:w.To], t.Marks[w.To]), 1
		if asWritten != nil {
			w.odds[inClear] = clear.odds(asWritten(w.Span), t.Marks[w.To])
		}
		words = append(words, w)
	}
	return words
}

// A language prices words that are in the language, or are names or foreign, or are anything at all.
type language struct {
	*text
	full, pairs lm.GramReader
}

func (t *text) newLanguage() *language {
	return &language{t, t.grams.Reader(t.grams.Order), t.grams.Reader(2)}
}

func (l *language) odds(units []byte, after prose.Mark) float64 {
	// About one word in ten of an encyclopedia is a name, and one in two hundred a code or an abbreviation.
	const foreign, anything = 0.1, 0.005
	full, flat := l.read(&l.full, units, after)
	pairs, _ := l.read(&l.pairs, units, after)
	return (1-foreign-anything)*math.Exp(lm.Nats(flat-full)) + foreign*math.Exp(lm.Nats(flat-pairs)) + anything
}
