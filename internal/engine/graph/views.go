package graph

import "slices"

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
	next := accumulate(reversed.Start)
	given, areLengths := g.Weights()
	weights := slices.Clone(given)
	for u := range int32(g.Nodes()) {
		for arc := g.Start[u]; arc < g.Start[u+1]; arc++ {
			v := g.Head[arc]
			reversed.Head[next[v]] = u
			if weights != nil {
				weights[next[v]] = given[arc]
			}
			next[v]++
		}
	}
	return reversed.setWeights(weights, areLengths)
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
	back := g.Reverse()
	outWeights, areLengths := g.Weights()
	backWeights, _ := back.Weights()
	merged := &Graph{Start: make([]int, len(g.Start)), Head: make([]int32, 2*len(g.Head))}
	var weights []float64
	if g.Weighted() {
		weights = make([]float64, len(merged.Head))
	}
	arc := 0
	for v := range g.Nodes() {
		i, j := g.Start[v], back.Start[v]
		for ; i < g.Start[v+1] || j < back.Start[v+1]; arc++ {
			takeOut := j == back.Start[v+1] || i < g.Start[v+1] && g.Head[i] <= back.Head[j]
			takeBack := !takeOut || j < back.Start[v+1] && g.Head[i] == back.Head[j]
			if weights != nil {
				switch {
				case takeOut && takeBack:
					weights[arc] = mergeWeights(outWeights[i], backWeights[j], areLengths)
				case takeOut:
					weights[arc] = outWeights[i]
				default:
					weights[arc] = backWeights[j]
				}
			}
			if takeOut {
				merged.Head[arc] = g.Head[i]
				i++
			}
			if takeBack {
				merged.Head[arc] = back.Head[j]
				j++
			}
		}
		merged.Start[v+1] = arc
	}
	merged.Head = trim(merged.Head, arc)
	return merged.setWeights(trim(weights, arc), areLengths)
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
