package solver

import (
	"cmp"
	"slices"

	"kindi/internal/clue"
	"kindi/internal/prose"
	"kindi/internal/rank"
	"kindi/internal/script"
)

// An Answer is the best that was found for one text. kindi.Result documents its fields.
type Answer struct {
	Reading
	Verdict    rank.Verdict
	Confidence []float32
	Keyword    string
	Style      script.Style
	Assumed    string

	Alternatives []Reading
	Nulls        []Null
	Unread       []Stretch
	Conflicts    []string
	Parts        []Part
	Clues        []PrintedClue
	Interrupted  bool
	Advice       string

	Symbols   []Symbol
	Alignment []int

	// Belief is what the verdict rests on, for fitting.
	Belief rank.Belief
}

// answers turns the ranking into an answer for each text.
func (o *outcome) answers() ([]Answer, error) {
	if len(o.ranking) == 0 {
		return o.noAnswers()
	}
	best := o.ranking[0]
	plain := best.Puzzle.Plaintext(best.Candidate, nil)
	fits := o.findStretches(best, plain, prose.Span{To: len(plain.Units)})
	b := o.ranking.Belief(traitsWhereItFits(best, plain, fits.Stretches), o.Detail)

	shared := Answer{Verdict: b.Verdict(), Style: best.View.Style, Assumed: best.View.Describe(), Interrupted: o.Interrupted, Belief: b}
	shared.Reading, shared.Keyword = readingOf(best)
	var order []int
	shared.Nulls = nulls(best, b)
	if o.Detail {
		shared.Symbols, order = symbols(best, b)
	}
	answers := slices.Repeat([]Answer{shared}, len(o.Texts))
	head, tail := best.View.Reading().ClearLengths()
	for i := range answers {
		letters := head + len(plain.Units) + tail
		if len(answers) > 1 {
			letters = min(letters, len(o.Texts[i]))
		}
		answers[i].Confidence = make([]float32, 0, letters)
		if o.Detail {
			answers[i].Alignment = make([]int, 0, letters)
		}
	}

	confidence, doubtful := confidence(best, plain, b), newTrail(fits.NearDoubts(shapeReach, len(plain.Units)))
	texts := o.render(best, plain, func(l script.Letters) {
		a := &answers[l.Message]
		doubtful.follow(l, len(a.Confidence))
		a.Confidence = confidence(a.Confidence, l)
		for i := 0; o.Detail && i < l.Count; i++ {
			a.Alignment = append(a.Alignment, symbolAt(best, plain, order, l.At(i)))
		}
	})
	for i, text := range texts {
		answers[i].Plaintext = text
	}
	o.markUnread(answers, best, plain, fits, doubtful)
	alternatives := o.alternatives(texts)
	for i := range answers {
		a := &answers[i]
		a.Alternatives = alternatives[i]
		if o.Top >= 0 && len(a.Alternatives) < cmp.Or(o.Top, closeAlternatives) {
			a.Alternatives = append(a.Alternatives, withDigitsShifted(a.Reading)...)
			slices.SortStableFunc(a.Alternatives, func(a, b Reading) int { return cmp.Compare(b.Probability, a.Probability) })
		}
		o.conclude(a)
	}
	return answers, nil
}

// noAnswers is for when no attack could propose a key.
func (o *outcome) noAnswers() ([]Answer, error) {
	switch clues := o.Clues; {
	case o.Interrupted:
	case len(clues.Cribs) > 0:
		return nil, clue.Errorf("the crib fits nowhere in the ciphertext: no key agrees with %s", clues.Summary())
	case len(clues.Hints) > 0 && o.Kind != "":
		return nil, clue.Errorf("no %s key agrees with the hints %s", o.Kind, clues.Summary())
	}
	v := o.set.Views[0]
	return slices.Repeat([]Answer{{Style: v.Style, Assumed: v.Describe(), Interrupted: o.Interrupted, Advice: o.adviseUnsolved()}}, len(o.Texts)), nil
}
