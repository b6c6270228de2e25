package task

// Job is work on another goroutine, whose result is picked up by polling.
type Job[T any] struct {
	done   chan struct{}
	result T
	fault  error
}

// Start begins some work.
func Start[T any](work func() T) *Job[T] {
	job := &Job[T]{done: make(chan struct{})}
	go func() {
		defer close(job.done)
		job.fault = Try(func() error {
			job.result = work()
			return nil
		})
	}()
	return job
}

// Result is what the work came to, once it is done. It never blocks. A panic in the work is raised again here.
func (j *Job[T]) Result() (result T, done bool) {
	select {
	case <-j.done:
		Rethrow(j.fault)
		return j.result, true
	default:
		return result, false
	}
}
