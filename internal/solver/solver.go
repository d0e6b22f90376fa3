// Package solver takes a request the whole way: views, search, ranking and answer.
//
// A paste is divided into groups (paste.go), and each is solved as a whole
// (whole.go): it is searched (search.go), and the ranking becomes an answer
// (answer.go). The groups' answers are then put together (assemble.go).
package solver

import "context"

// Solve returns an answer for each text.
func Solve(ctx context.Context, j Job) ([]Answer, error) {
	if !j.mayHaveParts() {
		return j.solveWhole(ctx)
	}
	answer, err := solvePaste(ctx, j)
	if err != nil {
		return nil, err
	}
	return []Answer{answer}, nil
}
