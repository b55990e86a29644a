package paths

import (
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
)

// reduction is a graph made ready for searches from all of its nodes.
//
// An undirected graph is taken apart into its biconnected blocks, each with its
// own copy of any cut node. A shortest path crosses a block as a shortest path
// between two of the block's nodes, so a search need not leave its block if each
// node stands for all that hang from it (Puzis et al. 2012; Sariyüce et al. 2013).
// Bridges, and so trees, need no search at all.
type reduction struct {
	*layout
	ends     graph.Edges // each tie's ends in the layout; bridges are left out
	original []int32     // the node of the graph that each node of the layout is a copy of
	// The pairs of nodes that each cut node and each bridge of the graph separates.
	acrossNode, acrossTie []float64
}

// reduceDirected only renumbers. It takes over the list of ties.
func reduceDirected(run *engine.Run, ties graph.Edges) (*reduction, error) {
	original, err := renumber(run, ties)
	if err != nil {
		return nil, err
	}
	return &reduction{
		layout: newLayout(ties, true), ends: ties, original: original,
		acrossNode: make([]float64, ties.Nodes), acrossTie: make([]float64, len(ties.From)),
	}, nil
}

// reduceUndirected takes apart the graph that has the given ties and layout.
func reduceUndirected(run *engine.Run, ties graph.Edges, whole *layout) (*reduction, error) {
	forest, err := growForest(run, whole)
	if err != nil {
		return nil, err
	}
	r := &reduction{acrossNode: make([]float64, ties.Nodes), acrossTie: make([]float64, len(ties.From))}
	original, weight := r.separate(forest, ties)
	order, err := renumber(run, r.ends)
	if err != nil {
		return nil, err
	}
	r.layout, r.original = newLayout(r.ends, false), make([]int32, len(order))
	for v, old := range order {
		r.original[v], r.weight[v] = original[old], weight[old]
	}
	return r, run.Err()
}

// separate fills in the ends and the pairs across, and returns the origin and weight of each copy that it makes.
func (r *reduction) separate(f *forest, ties graph.Edges) (original []int32, weight []float64) {
	original, weight = make([]int32, 0, ties.Nodes), make([]float64, 0, ties.Nodes)
	var component float64
	// enter puts v in a block, where it stands for some of its component.
	enter := func(v int32, stands float64, isBridge bool) int32 {
		r.acrossNode[v] += (component - stands) * (stands - 1) / 2
		if isBridge {
			return leftOut
		}
		original, weight = append(original, v), append(weight, stands)
		return int32(len(original) - 1)
	}
	// Every node but a root is in the block of the tie to its parent: own is its
	// copy there, and top is that block's copy of the node that the block hangs from.
	own, top := make([]int32, ties.Nodes), make([]int32, ties.Nodes)
	for _, v := range f.order {
		node := &f.nodes[v]
		if node.parent < 0 {
			component = float64(node.size)
			continue
		}
		isBridge := node.low > f.nodes[node.parent].rank
		if isBridge {
			r.acrossTie[node.tie] = float64(node.size) * (component - float64(node.size))
		}
		if top[v] = top[node.parent]; f.opensBlock(v) {
			top[v] = enter(node.parent, component-float64(node.size), isBridge)
		}
		own[v] = enter(v, float64(node.hanging+1), isBridge)
	}

	r.ends = graph.Edges{Nodes: len(original), From: slices.Clone(ties.From), To: slices.Clone(ties.To), Weights: ties.Weights}
	for tie, deep := range ties.From {
		shallow := ties.To[tie]
		if f.nodes[deep].rank < f.nodes[shallow].rank {
			deep, shallow = shallow, deep
		}
		// A tie is in the block of its deeper end.
		r.ends.From[tie], r.ends.To[tie] = own[deep], own[shallow]
		if own[deep] != leftOut && original[top[deep]] == shallow {
			r.ends.To[tie] = top[deep]
		}
	}
	return original, weight
}

// forest is a depth-first forest, with the low points of Hopcroft and Tarjan (1973).
type forest struct {
	nodes []treeNode
	order []int32 // parents first
}

type treeNode struct {
	parent, tie int32 // the parent is −1 at a root
	rank        int32 // from 1, in order of discovery
	low         int32 // the least rank that the subtree touches, other than by tie
	size        int32 // of the subtree
	hanging     int32 // how many of the subtree are in or below the blocks that hang from this node
	read        int32 // how many of its arcs have been followed
}

// opensBlock reports whether v's subtree reaches the rest only through v's parent.
func (f *forest) opensBlock(v int32) bool {
	return f.nodes[v].low >= f.nodes[f.nodes[v].parent].rank
}

func growForest(run *engine.Run, l *layout) (*forest, error) {
	f := &forest{nodes: make([]treeNode, l.nodes()), order: make([]int32, 0, l.nodes())}
	for root := range int32(l.nodes()) {
		if f.nodes[root].rank > 0 {
			continue
		}
		for v := f.discover(root, -1, -1); v >= 0; v = f.advance(l, v) {
			if err := run.Err(); err != nil {
				return nil, err
			}
		}
	}
	return f, nil
}

func (f *forest) discover(v, parent, tie int32) int32 {
	f.order = append(f.order, v)
	rank := int32(len(f.order))
	f.nodes[v] = treeNode{parent: parent, tie: tie, rank: rank, low: rank, size: 1}
	return v
}

// advance returns where the search goes from v: down to a new node, or else back up.
func (f *forest) advance(l *layout, v int32) int32 {
	node := &f.nodes[v]
	for arc := l.start[v] + int(node.read); arc < l.start[v+1]; arc++ {
		next := l.head[arc]
		if f.nodes[next].rank == 0 {
			node.read = int32(arc - l.start[v] + 1)
			return f.discover(next, v, l.tie[arc])
		}
		if next != node.parent {
			node.low = min(node.low, f.nodes[next].rank)
		}
	}
	if node.parent >= 0 {
		parent := &f.nodes[node.parent]
		parent.low, parent.size = min(parent.low, node.low), parent.size+node.size
		if f.opensBlock(v) {
			parent.hanging += node.size
		}
	}
	return node.parent
}
