package graph

import "sort"

// Cuts divides the nodes into runs that each have about size nodes and arcs
// together, for a parallel loop. Run i is the nodes cuts[i] … cuts[i+1]−1.
func (g *Graph) Cuts(size int) []int32 {
	cuts := []int32{0}
	for first := 0; first < g.Nodes(); {
		first += sort.Search(g.Nodes()-first, func(count int) bool { return count+g.Start[first+count]-g.Start[first] >= size })
		cuts = append(cuts, int32(first))
	}
	return cuts
}
