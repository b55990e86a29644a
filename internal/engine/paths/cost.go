package paths

import (
	"math"

	"sociogram/internal/engine"
	"sociogram/internal/engine/paths/lanes"
)

// Work is the size of a call of Betweenness or Estimate.
type Work struct {
	Nodes, Ties        float64
	Samples            float64 // 0 for Betweenness
	Directed, Weighted bool
}

// Cost returns what the work is expected to need. The time depends on how the
// graph comes apart and on its diameter, and is for a typical social network.
func (w Work) Cost() engine.Cost {
	arcs, nodes, sources := 2*w.Ties, w.Nodes, w.Samples
	if w.Directed {
		arcs = w.Ties
	}
	// Up to three layouts of 12 bytes an arc, or 20 with lengths, and the lists that they are made from.
	shared, perThread := 100*nodes+96*w.Ties, 48*max(nodes, w.Ties)
	if w.Samples == 0 {
		// Cut nodes are copied, but a block has at least two nodes of its own, and as many ties as nodes.
		sources, nodes = nodes, min(1.5*nodes, max(nodes, w.Ties))
		shared, perThread = 150*nodes+136*w.Ties, 24*max(nodes, w.Ties)
	}
	// Lists that grow by appending are counted with the copy that they leave behind.
	const growth = 2.25
	perThread += 40*nodes + growth*(4*nodes+28*arcs) // a search, which a sweep too may fall back on
	var seconds float64
	if w.Weighted {
		shared += 64 * w.Ties
		seconds = sources * (1.2e-8*w.Nodes + 2e-9*arcs)
	} else {
		links := min(float64(keptLinks), lanes.Width*w.Ties) + lanes.StretchArcs + nodes
		perThread += 268*nodes + growth*((12*lanes.Width+40)*nodes+8*links)
		seconds = math.Ceil(sources/lanes.Width) * (2e-8*w.Nodes + 6e-9*arcs)
	}
	if w.Samples > 0 {
		seconds *= 3 // nothing is taken apart, and the sources are not near each other
	}
	// A graph that outgrows the caches is slower by the arc.
	seconds *= min(1+w.Nodes/1e5, 4)
	return engine.Cost{Bytes: 1<<16 + shared, BytesPerThread: 1<<16 + perThread, Seconds: 1e-4 + 1e-7*(w.Nodes+w.Ties) + seconds}
}
