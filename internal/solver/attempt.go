package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kindi/internal/parts"
	"kindi/internal/script"
	"kindi/internal/splice"
)

func (p *pasteJob) attemptWhole(ctx context.Context, d parts.Division, effort float64) (*attempt, error) {
	const name = "whole"
	if p.solved[name] == nil {
		j := p.Job
		j.Effort, j.Progress = effort, p.progress(effort, func(a Answer) Answer { return a })
		answers, err := j.solveWhole(ctx)
		if err != nil {
			return nil, err
		}
		p.solved[name] = &group{Group: parts.Group{Passages: []splice.Passage{parts.Whole(p.text)}}, texts: p.Texts, size: len(p.text), answers: answers}
	}
	return &attempt{Division: d, groups: []*group{p.solved[name]}}, nil
}

// attempt solves the groups of a division, until the job has spent some effort.
func (p *pasteJob) attempt(ctx context.Context, d parts.Division, effort float64) (*attempt, error) {
	t := p.newAttempt(d)
	for i, g := range t.groups {
		name := fmt.Sprint(i == 0, g.Passages)
		if known := p.solved[name]; known != nil {
			t.groups[i] = known
			continue
		}
		share := p.effortLeft(effort)
		if i < len(t.groups)-1 {
			share /= 2 // most leave nearly all of it to the next
		}
		if err := p.solveGroup(ctx, t, g, min(share, p.mostEffort(t, g)), nil); err != nil {
			return nil, err
		}
		p.solved[name] = g
	}
	return t, p.placeCribs(ctx, t)
}

func (p *pasteJob) newAttempt(d parts.Division) *attempt {
	t := &attempt{Division: d, isDivided: true}
	for _, own := range d.Groups {
		g := &group{Group: own}
		for _, passage := range own.Passages {
			g.texts, g.size = append(g.texts, passage.Text(p.text)), g.size+passage.To()-passage.From()
		}
		t.groups = append(t.groups, g)
	}
	slices.SortStableFunc(t.groups, func(a, b *group) int { return cmp.Compare(b.size, a.size) })
	p.dealClues(t.groups)
	return t
}

// solveGroup answers a group. The job's hints are about the largest.
func (p *pasteJob) solveGroup(ctx context.Context, t *attempt, g *group, effort float64, cribs []string) (err error) {
	j := p.Job
	j.Texts, j.Style, j.Effort, j.Clues.Cribs = g.texts, j.Style.Enciphered(), effort, cribs
	if g != t.groups[0] {
		j.Clues.Hints = nil
	}
	if len(t.groups) == 1 {
		j.Clues.Cribs = p.cribsNotIn(t)
	}
	j.Progress = p.progress(effort, func(a Answer) Answer {
		g.answers = []Answer{a}
		return p.assemble(t)
	})
	g.answers, err = j.solveWithClues(ctx, g.clues)
	if errors.Is(err, script.ErrEmpty) {
		g.isClear = true
		return nil
	}
	g.isClear = p.isFaint(t, g) && !slices.ContainsFunc(g.answers, isRead) || slices.EqualFunc(g.answers, g.texts, readsAsItStands)
	return err
}

// cribsNotIn returns the cribs that an attempt's plaintext does not yet hold.
func (p *pasteJob) cribsNotIn(t *attempt) []string {
	if len(p.Clues.Cribs) == 0 {
		return nil
	}
	letters := string(lettersIn(p.assemble(t).Plaintext))
	return slices.DeleteFunc(slices.Clone(p.Clues.Cribs), func(crib string) bool { return strings.Contains(letters, string(lettersIn(crib))) })
}

// placeCribs solves the least sure of several groups again, with the cribs that none holds.
func (p *pasteJob) placeCribs(ctx context.Context, t *attempt) error {
	if len(t.groups) == 1 || len(t.ciphers()) == 0 {
		return nil
	}
	cribs := p.cribsNotIn(t)
	if len(cribs) == 0 {
		return nil
	}
	return p.solveGroup(ctx, t, t.leastSure(), p.effortLeft(p.Effort), cribs)
}
