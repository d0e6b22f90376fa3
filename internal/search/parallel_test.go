package search

import (
	"slices"
	"testing"
)

func TestParallelRunsEachJobOnce(t *testing.T) {
	for _, workers := range []int{0, 1, 2, 7} {
		for _, n := range []int{0, 1, 3, 1000} {
			// The lists need no lock, as a worker does one job at a time.
			byWorker := make([][]int, max(min(workers, n), 1))
			Parallel(n, workers, func(worker, i int) { byWorker[worker] = append(byWorker[worker], i) })
			done := slices.Sorted(slices.Values(slices.Concat(byWorker...)))
			if len(done) != n || len(slices.Compact(done)) != n || n > 0 && done[n-1] != n-1 {
				t.Errorf("%d workers did the jobs %v, of %d", workers, done, n)
			}
		}
	}
}
