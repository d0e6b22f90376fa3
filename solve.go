// Package kindi solves classical ciphers: give it a ciphertext, and it finds
// how the text is written, its language, the kind of cipher and the key, and
// says how sure it is of each letter.
//
// Its functions are safe for concurrent use. The same text and options always
// give the same answer, unless the context ends first.
package kindi

import (
	"context"

	"kindi/internal/attack/families"
	"kindi/internal/solver"
)

// Solve deciphers a text. If ctx ends first, it returns the best answer so far,
// marked as Interrupted. An error means a bad text or bad options; a text that
// cannot be read has the verdict Unsolved.
func Solve(ctx context.Context, text string, options Options) (Result, error) {
	results, err := SolveTogether(ctx, []string{text}, options)
	if err != nil {
		return Result{}, err
	}
	return results[0], nil
}

// SolveTogether deciphers several messages that share one key, so that a long
// one unlocks a short one. It returns a result for each.
func SolveTogether(ctx context.Context, texts []string, options Options) ([]Result, error) {
	job, err := options.job(texts)
	if err != nil {
		return nil, err
	}
	answers, err := solver.Solve(ctx, job)
	return convert(answers, newResult), err
}

// Shifts returns the text under every Caesar shift, the likeliest first, in the
// language and reading that suit its best shift.
func Shifts(text string, options Options) ([]Alternative, error) {
	job, err := options.job([]string{text})
	if err != nil {
		return nil, err
	}
	shifts, err := solver.Shifts(job)
	return convert(shifts, newAlternative), err
}

// Kinds lists the kinds of cipher that Solve knows.
func Kinds() []string { return families.Requestable() }
