package paths

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
)

// Cuts are the places where an undirected graph would come apart.
type Cuts struct {
	// Component numbers each node's component, in order of their lowest nodes.
	Component []int32
	Sizes     []int
	// CutOff counts, for each node, the others that its removal would part from the largest piece left of its component.
	CutOff []int32
	// Bridges are in no order.
	Bridges []Bridge
}

// Bridge is a tie whose removal would part its ends.
type Bridge struct {
	Low, High int32
	CutOff    int32 // the size of the smaller side
}

// FindCuts returns an undirected graph's components, cut nodes and bridges, in O(n + m).
func FindCuts(run *engine.Run, g *graph.Graph) (*Cuts, error) {
	// The forest only copies the ties' numbers, which are not wanted here, so the graph serves as its own layout.
	f, err := growForest(run, &layout{start: g.Start, head: g.Head, tie: g.Head})
	if err != nil {
		return nil, err
	}
	c := &Cuts{Component: make([]int32, g.Nodes()), CutOff: make([]int32, g.Nodes())}
	var size int32
	// Parents come first, so a node's largest piece is first that above it, and then any larger one below.
	for _, v := range f.order {
		node := &f.nodes[v]
		if node.parent < 0 {
			size, c.Sizes = node.size, append(c.Sizes, int(node.size))
		} else if f.opensBlock(v) {
			c.CutOff[node.parent] = min(c.CutOff[node.parent], size-1-node.size)
			if node.low > f.nodes[node.parent].rank {
				c.Bridges = append(c.Bridges, Bridge{min(v, node.parent), max(v, node.parent), min(node.size, size-node.size)})
			}
		}
		c.Component[v], c.CutOff[v] = int32(len(c.Sizes)-1), node.hanging
	}
	return c, run.Report(1)
}
