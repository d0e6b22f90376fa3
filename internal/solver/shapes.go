package solver

import (
	"slices"
	"strings"

	"kindi/cipher"
	"kindi/internal/grapheme"
	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/rank"
	"kindi/internal/verbatim"
)

// shapeReach is how far a flag or an address may run on from a letter of it that does not read.
const shapeReach = verbatim.MaxFlag

// withoutShapes returns a plaintext without the letters of the flags, addresses and words with digits
// for letters along a trail, which are not meant to read as prose. Those that read as nothing else stay.
func withoutShapes(h rank.Hypothesis, plain lm.Text, answers []Answer, t *trail) lm.Text {
	model := verbatim.New(h.Puzzle.Model, h.Puzzle.Scorer(), h.Puzzle.FlagNames)
	plain.Units = slices.Clone(plain.Units)
	messages := make([]grapheme.LetterFinder, len(answers))
	for i, a := range answers {
		messages[i].Text = a.Plaintext
	}
	for _, l := range t.legs {
		offsets := l.offsets(&messages[l.message])
		text, start := messages[l.message].Text, max(offsets[0]-shapeReach, 0)
		text = text[start:min(offsets[len(offsets)-1]+shapeReach, len(text))]
		for _, shape := range verbatim.Tokens(text) {
			if !model.Explains(text, shape) {
				continue
			}
			from, _ := slices.BinarySearch(offsets, start+shape.From)
			to, _ := slices.BinarySearch(offsets, start+shape.To)
			for _, at := range l.places[from:to] {
				if at >= 0 {
					plain.Units[at] = lm.MarkUnit(prose.Number)
				}
			}
		}
	}
	return plain
}

// withDigitsShifted returns a ROT13 reading as ROT18, if it has digits. No language can tell the two apart.
func withDigitsShifted(r Reading) []Reading {
	const odds = 0.07 // of ROT18 against ROT13
	if r.Kind != "rot13" || !strings.ContainsAny(r.Plaintext, "0123456789") {
		return nil
	}
	steps := cipher.Steps(r.Key)
	last := len(steps) - 1
	if steps[last].String() != r.Kind || slices.ContainsFunc(steps, func(step cipher.Key) bool { return step.Kind() == "clear" }) {
		return nil
	}
	rot13, _ := steps[last].Decrypt(r.Plaintext) // neither can fail
	steps[last] = cipher.ROT18{}
	text, _ := steps[last].Decrypt(rot13)
	return []Reading{{Plaintext: shortened(text), Probability: odds * r.Probability, Key: cipher.Join(steps...), Kind: steps[last].Kind(), Language: r.Language}}
}
