package task

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Workers is how many pieces of work Each does at once.
func Workers() int { return runtime.GOMAXPROCS(0) }

// Each does some numbered pieces of work on every core, and waits for them all. It tells each piece which worker has
// it, from 0, so that a worker can keep a cache of its own. A panic in one is raised again here.
func Each(count int, do func(worker, piece int)) {
	var next atomic.Int64
	var working sync.WaitGroup
	faults := make([]error, min(count, Workers()))
	for worker := range faults {
		working.Go(func() {
			faults[worker] = Try(func() error {
				for piece := int(next.Add(1)) - 1; piece < count; piece = int(next.Add(1)) - 1 {
					do(worker, piece)
				}
				return nil
			})
		})
	}
	working.Wait()
	for _, fault := range faults {
		Rethrow(fault)
	}
}
