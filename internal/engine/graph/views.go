package graph

import (
	"math"
	"slices"
)

// Unweighted returns the same ties without their weights.
func (g *Graph) Unweighted() *Graph {
	return &Graph{Directed: g.Directed, Start: g.Start, Head: g.Head}
}

// Reverse returns the graph with every arc turned round, so that a node's
// neighbours are those that point to it. An undirected graph is its own reverse.
func (g *Graph) Reverse() *Graph {
	if !g.Directed {
		return g
	}
	reversed := &Graph{Directed: true, Start: make([]int, len(g.Start)), Head: make([]int32, len(g.Head))}
	for _, v := range g.Head {
		reversed.Start[v+1]++
	}
	given, areLengths := g.Weights()
	weights := slices.Clone(given)
	g.scatterBack(accumulate(reversed.Start), reversed.Head, weights)
	return reversed.setWeights(weights, areLengths)
}

// scatterBack writes each arc u → v as u, with any weight, at next[v], which it advances.
func (g *Graph) scatterBack(next []int, heads []int32, weights []float64) {
	given, _ := g.Weights()
	var places, tails [scatterBatch]int
	tail := 0
	for first := 0; first < len(g.Head); first += scatterBatch {
		batch := g.Head[first:min(first+scatterBatch, len(g.Head))]
		for i := range batch {
			for g.Start[tail+1] <= first+i {
				tail++
			}
			tails[i] = tail
		}
		for i, v := range batch {
			places[i] = next[v]
			next[v]++
		}
		for i := range batch {
			heads[places[i]] = int32(tails[i])
		}
		if weights != nil {
			for i, weight := range given[first:][:len(batch)] {
				weights[places[i]] = weight
			}
		}
	}
}

// Symmetric reports whether every arc has an opposite one of equal weight.
func (g *Graph) Symmetric() bool {
	weights, _ := g.Weights()
	nextBack := slices.Clone(g.Start)
	for u := range int32(g.Nodes()) {
		for arc := g.Start[u]; arc < g.Start[u+1]; arc++ {
			v := g.Head[arc]
			back := nextBack[v]
			if back == g.Start[v+1] || g.Head[back] != u || weights != nil && weights[back] != weights[arc] {
				return false
			}
			nextBack[v]++
		}
	}
	return true
}

// Undirected returns the graph without directions. Opposite arcs merge as repeats do.
func (g *Graph) Undirected() *Graph {
	if !g.Directed {
		return g
	}
	// Each row gets room for both kinds of arc, with the incoming ones at its far end, so
	// that merging from the front overwrites only what it has read, and needs no reversed copy.
	given, areLengths := g.Weights()
	merged := &Graph{Start: make([]int, len(g.Start)), Head: make([]int32, 2*len(g.Head))}
	var weights []float64
	if given != nil {
		weights = make([]float64, len(merged.Head))
	}
	for _, v := range g.Head {
		merged.Start[v+1]++
	}
	next := accumulate(merged.Start)
	for v := range g.Nodes() {
		next[v] += g.Start[v+1]
	}
	g.scatterBack(next, merged.Head, weights)

	arc, incoming := 0, 0
	for v := range g.Nodes() {
		i, outEnd := g.Start[v], g.Start[v+1]
		j, backEnd := outEnd+incoming, next[v]
		incoming = merged.Start[v+1]
		for ; i < outEnd || j < backEnd; arc++ {
			out, back := int32(math.MaxInt32), int32(math.MaxInt32)
			if i < outEnd {
				out = g.Head[i]
			}
			if j < backEnd {
				back = merged.Head[j]
			}
			switch {
			case weights == nil:
			case out == back:
				weights[arc] = mergeWeights(given[i], weights[j], areLengths)
			case out < back:
				weights[arc] = given[i]
			default:
				weights[arc] = weights[j]
			}
			merged.Head[arc] = min(out, back)
			i, j = i+oneIf(out <= back), j+oneIf(back <= out)
		}
		merged.Start[v+1] = arc
	}
	merged.Head = trim(merged.Head, arc)
	return merged.setWeights(trim(weights, arc), areLengths)
}

// oneIf compiles without a branch, which a merge of random rows would mispredict half the time.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Induced returns the graph of the given distinct nodes and the ties among
// them, in which node i is nodes[i]. Given every node, it renumbers the graph.
func (g *Graph) Induced(nodes []int32) *Graph {
	position := Positions(g.Nodes(), nodes)
	given, areLengths := g.Weights()
	arcs := 0
	for _, u := range nodes {
		arcs += g.Degree(u)
	}
	induced := &Graph{Directed: g.Directed, Start: make([]int, len(nodes)+1), Head: make([]int32, 0, arcs)}
	var weights []float64
	if given != nil {
		weights = make([]float64, 0, arcs)
	}
	for i, u := range nodes {
		for arc := g.Start[u]; arc < g.Start[u+1]; arc++ {
			if v := position[g.Head[arc]]; v >= 0 {
				induced.Head = append(induced.Head, v)
				if weights != nil {
					weights = append(weights, given[arc])
				}
			}
		}
		induced.Start[i+1] = len(induced.Head)
	}
	if !slices.IsSorted(nodes) {
		weights = induced.mergeRepeats(weights, areLengths)
	}
	return induced.setWeights(weights, areLengths)
}

// Positions returns, for each of count nodes, its position in nodes, or −1.
func Positions(count int, nodes []int32) []int32 {
	position := slices.Repeat([]int32{-1}, count)
	for i, v := range nodes {
		position[v] = int32(i)
	}
	return position
}
