package paths

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/paths/lanes"
	"sociogram/internal/engine/table"
)

// allHops is AllDistances without lengths.
func allHops(run *engine.Run, g *graph.Graph) (*Distances, error) {
	l := hopLayout(g)
	if l.isThin(run) {
		return measureEach(run, hopLayout(g.Reverse()), newRipple)
	}
	sources := table.Sequence(g.Nodes())
	if g.Nodes() <= lanes.CrowdWidth {
		return countHops(run, l, sources, false)
	}
	b, err := growBalls(run, hopLayout(g.Undirected()), lanes.CrowdWidth)
	if err != nil {
		return nil, err
	}
	d, err := countHops(run, b.renumbered(l), sources, false)
	if err != nil {
		return nil, err
	}
	d.To = inOrder(d.To, b.number)
	return d, nil
}

const (
	// probes is the most searches by which a layout's shape is judged.
	probes = 16
	// What a flood costs each of its sources, in the steps of a ripple: for taking part, and for each level, at which it may be alone.
	floodPerSource, floodPerLevel = 400, 18
)

// isThin reports whether searches take so few steps, nodes and arcs together, that ripples will be quicker than a flood.
func (l *layout) isThin(run *engine.Run) bool {
	if len(l.head) == 0 {
		return true
	}
	r, excess := newRipple(l), 0
	// Sources are spread evenly over the arcs, and a few large searches are enough.
	for probe, reached := 0, 0; probe < probes && 2*reached < l.nodes() && run.Err() == nil; probe++ {
		r.from(l.head[(2*(probe*7%probes)+1)*len(l.head)/(2*probes)])
		for _, v := range r.order {
			excess += 1 + len(l.neighbours(v))
		}
		excess -= min(l.nodes(), floodPerSource) + floodPerLevel*len(r.ends)
		reached += len(r.order)
	}
	return excess < 0
}

// hopCount is what floods have found.
type hopCount struct {
	Pairs   engine.Counts          // by distance, from 1
	To      engine.Sums            // by node: the three Totals
	Squares engine.Sums            // by node: the two Squares, of a sample
	From    engine.Slots[[]Totals] // by batch, of a sample
}

func (c *hopCount) Merge(other *hopCount) {
	c.Pairs.Merge(&other.Pairs)
	c.To.Merge(other.To)
	c.Squares.Merge(other.Squares)
	c.From.Merge(other.From)
}

// countHops floods a layout from its sources, a batch to each piece.
func countHops(run *engine.Run, l *layout, sources []int32, isSample bool) (*Distances, error) {
	d, batches := &Distances{To: make([]Totals, l.nodes())}, engine.Pieces(len(sources), lanes.CrowdWidth)
	if isSample {
		d.Squares = make([]Squares, l.nodes())
	}
	empty := func() *hopCount {
		return &hopCount{To: engine.NewSums(3 * len(d.To)), Squares: engine.NewSums(2 * len(d.Squares)), From: engine.Slots[[]Totals]{}}
	}
	count, err := engine.Spread(run, batches, empty, func(into *hopCount) engine.Piece {
		f := newFlood(l, into)
		return func(run *engine.Run, batch int) error {
			first := batch * lanes.CrowdWidth
			err := f.add(run, sources[first:min(first+lanes.CrowdWidth, len(sources))])
			if isSample {
				into.From[batch] = f.from
			}
			return err
		}
	})
	if err != nil {
		return nil, err
	}
	d.Histogram, d.Diameter = Histogram{Width: 1, Pairs: count.Pairs.Values}, float64(len(count.Pairs.Values))
	for v := range d.To {
		d.To[v] = Totals{Reach: count.To[3*v].Float(), Sum: count.To[3*v+1].Float(), Harmonic: count.To[3*v+2].Float()}
	}
	for v := range d.Squares {
		d.Squares[v] = Squares{Sum: count.Squares[2*v].Float(), Harmonic: count.Squares[2*v+1].Float()}
	}
	for batch := range len(count.From) {
		d.From = append(d.From, count.From[batch]...)
	}
	return d, nil
}
