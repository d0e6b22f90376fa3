package solver

// A paste is divided, and each group of passages is solved under one key. The keys
// then divide it better: they show where each fits, and what none does. That
// goes on while it helps. All the searches share the job's effort.

import (
	"context"
	"fmt"

	"kindi/internal/parts"
	"kindi/internal/rank"
)

func (j *Job) mayHaveParts() bool {
	return len(j.Texts) == 1 && j.Style.AllowsParts() && j.Kind != "plain" && parts.IsText(j.Texts[0])
}

func solvePaste(ctx context.Context, j Job) (Answer, error) {
	j.spent = new(float64)
	p := &pasteJob{Job: j, text: j.Texts[0], solved: map[string]*group{}}
	best, err := p.firstAttempt(ctx, p.divide())
	if err != nil {
		return Answer{}, err
	}
	for range parts.MaxKeys {
		next := p.refine(ctx, best)
		if next == nil {
			break
		}
		best = next
	}
	a := p.assemble(best)
	if best.IsOverLimit() && a.Verdict != rank.Solved {
		a.Advice = fmt.Sprintf("The text seems to have more than %d keys or %d enciphered passages, and was taken as one. Solve it a piece at a time.", parts.MaxKeys, parts.MaxPassages)
	}
	return a, nil
}

func (p *pasteJob) divide() parts.Division {
	if parts.IsBare(p.text, p.Models) {
		return parts.Division{}
	}
	p.paste = parts.Read(p.text, p.Models)
	return p.paste.Divide()
}

// firstAttempt solves the parts, and then the text as a whole if they may be a mistake.
func (p *pasteJob) firstAttempt(ctx context.Context, d parts.Division) (*attempt, error) {
	if !d.IsDivided(p.text) {
		return p.attemptWhole(ctx, d, p.Effort)
	}
	isFirm, effort := d.Evidence > 1.5*firmEvidence, p.Effort
	if !isFirm {
		effort /= 2
	}
	divided, err := p.attempt(ctx, d, effort)
	if err != nil {
		return p.attemptWhole(ctx, d, p.effortLeft(p.Effort)) // this words any error for the whole text
	}
	if len(divided.ciphers()) == 0 {
		return p.attemptWithoutParts(ctx, divided)
	}
	worst, best := divided.verdicts()
	if worst == rank.Solved || isFirm && best > rank.Unsolved || ctx.Err() != nil {
		return divided, nil
	}
	effort = p.effortLeft(p.Effort)
	if isFirm {
		effort = min(effort, p.leastEffort())
	}
	whole, err := p.attemptWhole(ctx, d, effort)
	if err != nil {
		return divided, nil
	}
	// To call it all clear explains nothing of what did not read as it stood.
	if a := whole.groups[0].answers[0]; a.Verdict > worst && len(a.Unread) == 0 && (a.Kind != "plain" || !isFirm && worst == rank.Unsolved) {
		return whole, nil
	}
	return divided, nil
}

// attemptWithoutParts solves the whole text when none of its parts has proved a cipher.
// If it then reads as it stands, a part that did not may still hide something.
func (p *pasteJob) attemptWithoutParts(ctx context.Context, divided *attempt) (*attempt, error) {
	whole, err := p.attemptWhole(ctx, divided.Division, p.effortLeft(p.Effort))
	if err != nil || !readsAsItStands(whole.groups[0].answers[0], p.text) {
		return whole, err
	}
	a, g := &whole.groups[0].answers[0], divided.groups[0]
	if len(g.answers) == 0 || readsAsItStands(g.answers[0], g.texts[0]) {
		return whole, nil
	}
	from, to := len(lettersIn(p.text[:g.Passages[0].From()])), len(lettersIn(p.text[:g.Passages[0].To()]))
	for at := from; at < min(to, len(a.Confidence)); at++ {
		a.Confidence[at] = min(a.Confidence[at], asLikelyAsNot)
	}
	a.Verdict, a.Advice = rank.Uncertain, fmt.Sprintf("The text is in clear, but %.40q may be enciphered: solve it on its own, with a hint or a crib.", g.texts[0])
	return whole, nil
}

// asLikelyAsNot is the confidence of a letter that was taken for a cipher's, and then left alone.
const asLikelyAsNot = 0.5
