package engine

import "sync"

// Partial is the combined result of some of a Spread's pieces. Merge must give
// the same bits in any order, and encoding/gob must carry the value whole: then
// the threads, or machines, that did the pieces leave no trace in the result.
type Partial[P any] interface {
	Merge(other P)
}

// Spread is the first shape of long work: a count of pieces, each depending
// only on the input and its own random stream, whose results merge in any
// order. Each worker, made as in Parallel, adds its pieces to the partial that it is given.
func Spread[P Partial[P]](run *Run, pieces int, empty func() P, newWorker func(into P) Piece) (P, error) {
	var mutex sync.Mutex
	var partials []P
	err := Parallel(run, pieces, func() Piece {
		partial := empty()
		mutex.Lock()
		partials = append(partials, partial)
		mutex.Unlock()
		return newWorker(partial)
	})
	if err != nil || len(partials) == 0 {
		return empty(), err
	}
	for _, partial := range partials[1:] {
		partials[0].Merge(partial)
	}
	return partials[0], nil
}

// Sample is a Spread that keeps every piece's result, in order.
func Sample[T any](run *Run, count int, newWorker func() func(run *Run, piece int) (T, error)) ([]T, error) {
	slots, err := Spread(run, count, func() Slots[T] { return Slots[T]{} }, func(into Slots[T]) Piece {
		draw := newWorker()
		return func(run *Run, piece int) (err error) {
			into[piece], err = draw(run, piece)
			return err
		}
	})
	if err != nil {
		return nil, err
	}
	samples := make([]T, count)
	for piece, sample := range slots {
		samples[piece] = sample
	}
	return samples, nil
}

// Step does a little of a loop's work, and reports whether the loop is finished.
type Step func() (finished bool, err error)

// Steps is the second shape of long work: a loop over state that encoding/gob
// can carry. resume builds whatever scratch the steps need from the state alone,
// so that the loop could be saved between any two steps and go on elsewhere.
func Steps[S any](run *Run, state *S, resume func(run *Run, state *S) Step) error {
	step := resume(run, state)
	for run.Err() == nil {
		if finished, err := step(); finished || err != nil {
			return err
		}
	}
	return run.Err()
}
