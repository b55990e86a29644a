package paths

import (
	"cmp"
	"math"

	"sociogram/internal/engine"
	"sociogram/internal/engine/paths/lanes"
)

// Work is the size of a call: of Betweenness or AllDistances, or with Samples, of Estimate or SampleDistances.
type Work struct {
	Nodes, Ties        float64
	Samples            float64
	Directed, Weighted bool
}

// Cost returns what the work is expected to need. The time is for a typical
// social network: one that falls into small parts takes less, and a long thin one more.
func (w Work) Cost() engine.Cost {
	arcs := w.arcs()
	cost := engine.Cost{Seconds: w.seconds(arcs)}
	cost.Bytes, cost.BytesPerThread = w.bytes(arcs)
	// With barely enough ties to hold it together, the network could be a forest or one long ring.
	cost.Unsure = w.Samples == 0 && w.Ties < 1.1*w.Nodes && cost.Seconds > 0.01
	return cost
}

func (w Work) seconds(arcs float64) float64 {
	sources, perSource := w.Nodes, 7.5e-10*w.Nodes+2.2e-10*arcs
	if w.Samples > 0 {
		// Nothing is taken apart, and the sources are not near each other.
		sources, perSource = w.Samples, 3*perSource
	}
	if w.Weighted {
		perSource = 1.5e-8*w.Nodes + 2.4e-9*arcs
	} else {
		sources = lanes.Width * math.Ceil(sources/lanes.Width)
	}
	beyondCache := min(1+w.Nodes/2e5, 3)
	return 1e-4 + 5e-8*(w.Nodes+w.Ties) + sources*perSource*beyondCache
}

func (w Work) bytes(arcs float64) (shared, perThread float64) {
	// A list that grows by appending is counted with the copy that it leaves behind.
	const growth, slack = 2.25, 1 << 17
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
		shared, perThread = shared+160*nodes+(16+4*arcBytes)*w.Ties, perThread/2
	}
	perThread += 64*nodes + 12*w.Ties // a search, which a sweep too may fall back on
	if w.Weighted {
		return shared + slack, perThread + growth*16*w.Ties + slack
	}
	links := min(float64(keptLinks), lanes.Width*w.Ties) + nodes
	visits := min(lanes.Width, cmp.Or(w.Samples, nodes)) * nodes
	return shared + slack, perThread + 8*arcs + 268*nodes + growth*(12*visits+40*nodes+8*links) + slack
}

// DistanceCost returns what the work is expected to need if only distances are wanted.
func (w Work) DistanceCost() engine.Cost {
	arcs := w.arcs()
	sources := cmp.Or(w.Samples, w.Nodes)
	cost := engine.Cost{Bytes: 80*w.Nodes + 12*arcs + 64*sources + 1<<14, BytesPerThread: 300*w.Nodes + 1<<14}
	cost.Seconds = math.Ceil(sources/lanes.CrowdWidth) * (5e-8*w.Nodes + 6e-9*arcs)
	if w.Weighted {
		cost.Seconds = sources * (1.5e-8*w.Nodes + 2.4e-9*arcs)
	}
	return cost
}

func (w Work) arcs() float64 {
	if w.Directed {
		return w.Ties
	}
	return 2 * w.Ties
}
