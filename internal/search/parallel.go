package search

import (
	"sync"
	"sync/atomic"
)

// Parallel calls job(worker, i) for each i below n, on up to workers goroutines.
// Which worker gets a job must not change its outcome.
func Parallel(n, workers int, job func(worker, i int)) {
	var next atomic.Int64
	work := func(worker int) {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			job(worker, i)
		}
	}
	var others sync.WaitGroup
	for worker := 1; worker < min(workers, n); worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
}

// ParallelRange is Parallel for many small jobs, which it hands out in chunks.
func ParallelRange(n, chunk, workers int, job func(worker, from, to int)) {
	Parallel((n+chunk-1)/chunk, workers, func(worker, i int) { job(worker, i*chunk, min((i+1)*chunk, n)) })
}
