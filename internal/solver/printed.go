package solver

// A clue that is printed in a paste is a hint for the nearest cipher.

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"kindi/internal/clue"
	"kindi/internal/parts"
)

// A PrintedClue is one that stands in a paste. kindi.PrintedClue documents its fields.
type PrintedClue struct {
	Text, Hint string
	Used       bool
}

type printedClue struct {
	parts.Clue
	isDropped bool
}

func hintOf(c parts.Clue) string { return c.Symbol + "=" + strings.ToLower(c.Letter) }

// dealClues gives each printed clue to the group that is the fewest lines from it and has its symbol. A clue follows its puzzle, as a rule.
func (p *pasteJob) dealClues(groups []*group) {
	const far = 4096 // bytes, past which lines are not worth counting
	for _, c := range p.paste.Clues {
		var nearest *group
		least := math.Inf(1)
		for _, g := range groups {
			for i, passage := range g.Passages {
				between := p.text[min(c.To, passage.To()):max(c.From, passage.From())]
				lines := float64(strings.Count(between[:min(len(between), far)], "\n") + len(between)/far)
				if c.From < passage.From() {
					lines += 0.5
				}
				if lines < least && strings.Contains(strings.ToLower(g.texts[i]), strings.ToLower(c.Symbol)) {
					nearest, least = g, lines
				}
			}
		}
		if nearest != nil {
			nearest.clues = append(nearest.clues, printedClue{Clue: c})
		}
	}
}

// solveWithClues adds printed clues to the hints. Nobody has vouched for them, so those that fight the text are dropped.
func (j Job) solveWithClues(ctx context.Context, printed []printedClue) ([]Answer, error) {
	for {
		hinted := j
		hinted.Clues.Hints = slices.Clone(j.Clues.Hints)
		for _, c := range printed {
			if hint, err := clue.ParseHint(hintOf(c.Clue)); err == nil && !c.isDropped {
				hinted.Clues.Hints = append(hinted.Clues.Hints, hint)
			}
		}
		answers, err := hinted.solveWhole(ctx)
		hasDropped := false
		for i, c := range printed {
			isNamed := func(conflict string) bool { return strings.HasSuffix(conflict, strconv.Quote(hintOf(c.Clue))) }
			if !c.isDropped && (err != nil || slices.ContainsFunc(answers[0].Conflicts, isNamed)) {
				printed[i].isDropped, hasDropped = true, true
			}
		}
		if !hasDropped {
			return answers, err
		}
	}
}

func (p *pasteJob) printedClues(t *attempt) (list []PrintedClue) {
	for _, c := range p.paste.Clues {
		isUsed := slices.ContainsFunc(t.ciphers(), func(g *group) bool { return slices.Contains(g.clues, printedClue{Clue: c}) })
		list = append(list, PrintedClue{p.text[c.From:c.To], hintOf(c), isUsed})
	}
	return list
}
