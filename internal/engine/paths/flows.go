package paths

import (
	"sync"

	"sociogram/internal/engine"
	"sociogram/internal/engine/paths/lanes"
)

const (
	// pieceArcs is the least work, in arcs times batches, that is worth a thread.
	pieceArcs = 1 << 14
	// maxPieces bounds the number of times that a whole tally is added up.
	maxPieces = 128
)

// tally sums the flow through each node, or along each tie, that a set of
// sources send: each sends one unit to every node, shared among the shortest paths.
type tally struct {
	onTies bool
	// totals sums the flows from each source, and squares, unless it is empty, their squares.
	totals, squares []float64
}

func (t *tally) credit(place int32, flow float64) {
	t.totals[place] += flow
	if len(t.squares) > 0 {
		t.squares[place] += flow * flow
	}
}

// census says what to tally.
type census struct {
	*layout
	sources             []int32
	onTies, withSquares bool
}

func (c census) places() int {
	if c.onTies {
		return c.ties
	}
	return c.nodes()
}

// columns returns how many numbers a tally has, totals and squares together.
func (c census) columns() int {
	if c.withSquares {
		return 2 * c.places()
	}
	return c.places()
}

// tallyIn returns a tally whose numbers are held in values.
func (c census) tallyIn(values []float64) *tally {
	return &tally{onTies: c.onTies, totals: values[:c.places()], squares: values[c.places():]}
}

// batchSize returns the number of sources that are searched from together.
func (c census) batchSize() int {
	if c.length != nil {
		return 1
	}
	return lanes.Width
}

// take makes the tally. A piece sums its sources in a fixed order, and the
// pieces add in fixed point, so that the threads leave no trace.
func (c census) take(run *engine.Run) (*tally, error) {
	if len(c.head) == 0 {
		return c.tallyIn(make([]float64, c.columns())), nil
	}
	batches := engine.Pieces(len(c.sources), c.batchSize())
	pieces := min(batches, batches*len(c.head)/pieceArcs, maxPieces)
	if pieces <= 1 {
		into := c.tallyIn(make([]float64, c.columns()))
		return into, c.addShare(run, into, 0, 1)
	}
	// Sums of squares could outgrow fixed point, so they are held in larger units.
	unit := float64(c.nodes())
	sums, err := engine.Spread(run, pieces, func() engine.Sums { return engine.NewSums(c.columns()) }, func(sums engine.Sums) engine.Piece {
		values := make([]float64, c.columns())
		into := c.tallyIn(values)
		return func(run *engine.Run, piece int) error {
			err := c.addShare(run, into, piece, pieces)
			scale(into.squares, 1/unit)
			for i, value := range values {
				if value != 0 {
					sums[i].Add(value)
					values[i] = 0
				}
			}
			return err
		}
	})
	result := c.tallyIn(sums.Floats())
	scale(result.squares, unit)
	return result, err
}

func scale(values []float64, factor float64) {
	for i := range values {
		values[i] *= factor
	}
}

// sweeps keeps scratch space, since a Tracker takes thousands of small tallies.
var sweeps = sync.Pool{New: func() any { return new(sweep) }}

// addShare tallies every pieces-th batch. Batches that are near in number are
// alike in cost, so dealing them out in turn makes the pieces even.
func (c census) addShare(run *engine.Run, into *tally, piece, pieces int) (err error) {
	var together *sweep
	var alone *search
	size := c.batchSize()
	if c.length == nil {
		together = sweeps.Get().(*sweep)
		together.aim(c.layout, into)
	}
	for first := piece * size; first < len(c.sources); first += pieces * size {
		batch, done := c.sources[first:min(first+size, len(c.sources))], false
		if together != nil {
			if done, err = together.add(run, batch); err != nil {
				return err
			}
		}
		if !done && alone == nil {
			alone = newSearch(c.layout, into)
		}
		for i := 0; !done && i < len(batch); i++ {
			if err := alone.add(run, batch[i]); err != nil {
				return err
			}
		}
		if err := run.Report(float64(first+pieces*size-piece*size) / float64(len(c.sources))); err != nil {
			return err
		}
	}
	// A sweep that was stopped is not clean, and is dropped.
	if together != nil {
		sweeps.Put(together)
	}
	return nil
}
