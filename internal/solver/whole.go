package solver

import "context"

// solveWhole takes each text to be under the key from end to end, but for a title and an attribution.
func (j Job) solveWhole(ctx context.Context) ([]Answer, error) {
	if len(j.Texts) > 1 {
		answers, err := j.solveApart(ctx)
		if answers != nil || err != nil {
			return answers, err
		}
	}
	found, answers, err := j.find(ctx)
	if err == nil && len(found.ranking) > 0 && !found.Interrupted {
		found.challenge(ctx, answers)
	}
	return answers, err
}

// find searches, and makes an answer for each text of what it has found.
func (j *Job) find(ctx context.Context) (*outcome, []Answer, error) {
	found, err := j.search(ctx)
	if err != nil {
		return nil, nil, err
	}
	answers, err := found.answers()
	return found, answers, err
}
