package solver

// Messages under one substitution are solved as one text. A key that acts on
// places starts afresh with each message, so it is found from the longest alone.

import (
	"context"
	"slices"

	"kindi/cipher"
	"kindi/internal/clue"
	"kindi/internal/rank"
	"kindi/internal/script"
)

// solveAlone answers one text with the job's settings.
func (j Job) solveAlone(ctx context.Context, text string) (Answer, error) {
	j.Texts = []string{text}
	_, answers, err := j.find(ctx)
	if err != nil {
		return Answer{}, err
	}
	return answers[0], nil
}

// solveApart returns the answers to the messages if their key acts on places, and otherwise nil.
func (j *Job) solveApart(ctx context.Context) ([]Answer, error) {
	const share = 0.25 // of the effort, unless the kind is known
	alone := *j
	if j.Kind == "" {
		alone.Effort, alone.Progress = j.Effort*share, nil
	} else if !isByPlace(j.Kind) {
		return nil, nil
	}
	longest := slices.MaxFunc(j.Texts, func(a, b string) int { return len(a) - len(b) })
	lead, err := alone.solveAlone(ctx, longest)
	if j.Kind == "" && (err != nil || lead.Verdict != rank.Solved || !isByPlace(lead.Kind)) {
		return nil, nil // clues may be about the other messages
	} else if err != nil {
		return nil, err
	}
	answers := slices.Repeat([]Answer{lead}, len(j.Texts))
	for i, text := range j.Texts {
		if text == longest || lead.Key == nil {
			continue
		}
		if answers[i], err = j.follow(ctx, lead, text); err != nil {
			return nil, err
		}
	}
	return answers, nil
}

// follow deciphers a message with another's key, and then judges and divides the plaintext as it stands.
func (j *Job) follow(ctx context.Context, lead Answer, text string) (Answer, error) {
	key := cipher.Join(slices.DeleteFunc(cipher.Steps(lead.Key), func(step cipher.Key) bool { return step.Kind() == "clear" })...) // the title was the other's
	plain, err := key.Decrypt(text)
	if err != nil {
		return Answer{}, err
	}
	asItStands := Job{Request: j.Request, Language: lead.Language, Effort: 1, Cores: j.Cores, Top: -1}
	asItStands.Kind, asItStands.Clues, asItStands.Style = "plain", clue.Set{Words: j.Clues.Words, Flag: j.Clues.Flag}, script.Style{Direction: "forwards"}
	a, err := asItStands.solveAlone(ctx, plain)
	if err != nil {
		return Answer{}, err
	}
	if a.Key == nil {
		a.Plaintext, a.Confidence = plain, make([]float32, len(lettersIn(plain)))
	}
	switch {
	case a.Verdict == rank.Unsolved:
		a.Advice = "The key of the longest message does not fit this one: solve it on its own."
	case lead.Verdict < a.Verdict:
		a.Verdict, a.Advice = lead.Verdict, lead.Advice
	}
	a.Key, a.Keyword, a.Kind, a.Interrupted = key, lead.Keyword, lead.Kind, a.Interrupted || lead.Interrupted
	return a, nil
}
