package solver

import (
	"strings"
	"unicode/utf8"

	"kindi/internal/attack"
	"kindi/internal/grapheme"
	"kindi/internal/prose"
	"kindi/internal/rank"
	"kindi/internal/stretch"
)

// A Stretch is a part of a plaintext that the key does not fit. kindi.Stretch documents its fields.
type Stretch struct {
	From, To int
	Line     int
	Clear    bool
}

// mostStretches is the most that are reported for one text. The confidence shows them all.
const mostStretches = 100

// findStretches maps where a key fits, within some spans of its plaintext.
func (j *Job) findStretches(h rank.Hypothesis, plain attack.Plain, spans ...prose.Span) stretch.Map {
	var asWritten func(prose.Span) []byte
	if own := h.Puzzle.FoldedTable(); own != nil && !plain.Reshaped && !isPlain(h) {
		asWritten = func(s prose.Span) []byte { return h.Puzzle.Substitute(own, []prose.Span{s}) }
	}
	return stretch.Find(h.Puzzle.Model, plain.Text, asWritten, spans, j.Cores)
}

// markUnread gives the answers the stretches that their key does not fit, and lowers their
// confidence there. The trail covers the surroundings of the map's doubts.
func (j *Job) markUnread(answers []Answer, h rank.Hypothesis, plain attack.Plain, fits stretch.Map, t *trail) {
	if h.Verbatim || len(fits.Stretches) > 0 && h.View.MayHoldShape() {
		plain.Text = withoutShapes(h, plain.Text, answers, t)
		fits = j.findStretches(h, plain, t.spans...)
	}
	underKey, places := fits.UnderKey(), newLocator(fits.Stretches)
	for _, l := range t.legs {
		for i, at := range l.places {
			if at := int(at); at >= 0 {
				places.note(l.message, l.first+i, at)
				confidence := &answers[l.message].Confidence[l.first+i]
				*confidence = rounded(*confidence * underKey(at))
			}
		}
	}
	for i := range answers {
		answers[i].Unread = places.in(i, answers[i].Plaintext)
	}
}

// traitsWhereItFits returns the traits of an answer without its stretches, so
// that they do not count twice against it. A long text's sample stands for it as it is.
// A flag may be among the stretches, unless the answer's measure has accounted for it.
func traitsWhereItFits(h rank.Hypothesis, plain attack.Plain, stretches []stretch.Stretch) rank.Traits {
	var fitting []prose.Span
	from, kept := 0, 0
	for _, s := range append(stretches, stretch.Stretch{Span: prose.Span{From: len(plain.Units)}}) {
		if from < s.From {
			fitting, kept = append(fitting, prose.Span{From: from, To: s.From}), kept+s.From-from
		}
		from = s.To
	}
	if h.Verbatim || h.IsLoose || len(stretches) == 0 || kept == 0 || h.Puzzle.Sample.Spans != nil {
		return h.Traits()
	}
	part := h.Puzzle.Scorer().Measure(plain.Cut(fitting).Text)
	part.Cost, part.Letters = h.Cost, h.Letters
	h = h.Remeasured(part)
	h.Score -= h.Puzzle.Sample.Noise.Adaptive // only the fresh letters bound the evidence of a part
	traits := h.Traits()
	traits.IsPartial = true
	return traits
}

// A locator finds stretches among the letters that are written.
type locator struct {
	ahead []stretch.Stretch
	// found has, by message, spans of its letters.
	found  map[int][]stretch.Stretch
	inside bool
}

func newLocator(stretches []stretch.Stretch) *locator {
	return &locator{ahead: stretches, found: map[int][]stretch.Stretch{}}
}

// note is told of each letter written near a stretch: its number in its message, and its place among the units.
func (l *locator) note(message, letter, at int) {
	for len(l.ahead) > 0 && l.ahead[0].To <= at {
		l.ahead, l.inside = l.ahead[1:], false
	}
	if len(l.ahead) == 0 || at < l.ahead[0].From {
		return
	}
	found := l.found[message]
	if l.inside && len(found) > 0 {
		found[len(found)-1].To = letter + 1
		return
	}
	l.found[message], l.inside = append(found, stretch.Stretch{Span: prose.Span{From: letter, To: letter + 1}, Clear: l.ahead[0].Clear}), true
}

// in returns the stretches of a message, in the characters of its plaintext.
func (l *locator) in(message int, plaintext string) (stretches []Stretch) {
	found := l.found[message]
	letters, passed, character, line := grapheme.LetterFinder{Text: plaintext}, 0, 0, 1
	for _, s := range found[:min(len(found), mostStretches)] {
		from, _ := letters.Find(s.From)
		_, to := letters.Find(s.To - 1)
		if from == to {
			break
		}
		character, line = character+utf8.RuneCountInString(plaintext[passed:from]), line+strings.Count(plaintext[passed:from], "\n")
		stretches = append(stretches, Stretch{character, character + utf8.RuneCountInString(plaintext[from:to]), line, s.Clear})
		passed = from
	}
	return stretches
}

// opening returns the first few words of a stretch.
func (s Stretch) opening(plaintext string) string {
	const shown = 24
	var opening strings.Builder
	character := 0
	for _, r := range plaintext {
		if character >= min(s.To, s.From+shown) {
			break
		}
		character++
		if character > s.From {
			opening.WriteRune(r)
		}
	}
	return strings.Join(strings.Fields(opening.String()), " ")
}
