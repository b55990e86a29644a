package paths

import (
	"cmp"
	"math"

	"sociogram/internal/engine"
	"sociogram/internal/engine/paths/lanes"
)

// A list that grows by appending is counted with the copy that it leaves behind.
const growth, slack = 2.25, 1 << 17

// Work is the size of a call: of Betweenness or AllDistances, or with Samples, of Estimate or SampleDistances.
type Work struct {
	Nodes, Ties        float64
	Samples            float64
	Directed, Weighted bool
}

// Cost returns what betweenness is expected to need.
func (w Work) Cost() engine.Cost {
	arcs := w.arcs()
	sources, perSource := cmp.Or(w.Samples, w.Nodes), 1.05e-9*w.Nodes+3.1e-10*arcs
	if w.Weighted {
		perSource = 1.7e-8*w.Nodes + 2.4e-9*arcs
	} else {
		sources = lanes.Width * math.Ceil(sources/lanes.Width)
	}
	if w.Samples > 0 {
		perSource *= 3 // nothing is taken apart, and the sources are not near each other
	}
	cost := w.timed(sources * perSource)
	cost.Bytes, cost.BytesPerThread = w.bytes(arcs)
	return cost
}

// timed returns the cost of searches that would take some seconds within the cache. The
// figures lie between those of social networks and those of random graphs, which take longer.
func (w Work) timed(seconds float64) engine.Cost {
	beyondCache := min(max(w.Nodes/3e4, 1), 3.5)
	seconds = 1e-4 + 5e-8*(w.Nodes+w.Ties) + seconds*beyondCache
	// With so few ties the network could as well be a forest, or scattered pieces, or one long strip.
	return engine.Cost{Seconds: seconds, Unsure: w.Ties <= 2*w.Nodes && seconds > 0.01}
}

func (w Work) bytes(arcs float64) (shared, perThread float64) {
	nodes, arcBytes, tieBytes := w.Nodes, 12.0, 8.0
	if w.Weighted {
		arcBytes, tieBytes = 20, 16
	}
	// The list of ties and its layout; each thread's sums, in floats and in fixed point; the result.
	places := max(nodes, w.Ties)
	shared, perThread = 24*nodes+tieBytes*w.Ties+arcBytes*arcs+16*places, 48*places
	if w.Samples == 0 {
		// Cut nodes are copied, but a block has two nodes of its own, and as many ties as nodes.
		nodes = min(1.5*nodes, places)
		shared, perThread = shared+200*nodes+(16+4*arcBytes)*w.Ties, perThread/2
	}
	if w.Samples == 0 && w.Weighted {
		shared, perThread = shared+16*w.Nodes+arcBytes*arcs, perThread+8*w.Nodes // the search for long ties
	}
	perThread += 64*nodes + 12*w.Ties // a search, which a sweep too may fall back on
	if w.Weighted {
		return shared + slack, perThread + growth*16*w.Ties + slack
	}
	links := min(float64(keptLinks), lanes.Width*w.Ties) + nodes
	visits := min(lanes.Width, cmp.Or(w.Samples, nodes)) * nodes
	return shared + slack, perThread + 8*arcs + 268*nodes + growth*(12*visits+80*nodes+8*links) + slack
}

// DistanceCost returns what distances are expected to need.
func (w Work) DistanceCost() (cost engine.Cost) {
	arcs, sources := w.arcs(), cmp.Or(w.Samples, w.Nodes)
	batches := math.Ceil(sources / lanes.CrowdWidth)
	switch {
	case w.Weighted && w.Samples > 0:
		cost = w.timed(sources * (5e-8*w.Nodes + 4e-9*arcs))
		// The paths of a round grow by appending, as a queue does.
		cost.Bytes, cost.BytesPerThread = (64+growth*12*roundSources)*w.Nodes+8*arcs, 64*w.Nodes+growth*16*w.Ties
	case w.Weighted:
		cost = w.timed(sources * (2.5e-8*w.Nodes + 1.7e-9*arcs))
		cost.Bytes, cost.BytesPerThread = 96*w.Nodes+16*w.Ties+56*arcs, 64*w.Nodes+growth*16*w.Ties
	case w.Samples > 0:
		cost = w.timed(batches * (2e-7*w.Nodes + 6e-9*arcs))
		cost.Bytes, cost.BytesPerThread = 48*w.Nodes, (330+growth*8)*w.Nodes
	default:
		cost = w.timed(batches * (9e-8*w.Nodes + 6e-9*arcs))
		cost.Bytes, cost.BytesPerThread = 150*w.Nodes+20*w.Ties, (290+growth*8)*w.Nodes
	}
	cost.Bytes += (1+growth)*24*w.Samples + slack
	cost.BytesPerThread += slack
	cost.Serial = !w.Weighted && batches == 1
	return cost
}

func (w Work) arcs() float64 {
	if w.Directed {
		return w.Ties
	}
	return 2 * w.Ties
}
