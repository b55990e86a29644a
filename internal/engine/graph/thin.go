package graph

// SeemsThin reports whether a large graph is like a chain, a lattice or scattered pieces: the balls round most nodes do
// not grow by a third with each hop, as they do in a small world. It looks at only a few thousand nodes.
func (g *Graph) SeemsThin() bool {
	const probes, ball = 5, 1 << 10
	if g.Nodes() < 8*ball || len(g.Head) == 0 {
		return false
	}
	thin, seen := 0, make([]uint8, g.Nodes()) // by node: the last probe to reach it
	for probe := uint8(1); probe <= probes; probe++ {
		centre := g.Head[len(g.Head)*int(probe)/(probes+1)]
		nodes, inner := []int32{centre}, 0
		for seen[centre] = probe; inner < len(nodes) && len(nodes) < ball; {
			for end := len(nodes); inner < end && len(nodes) < 2*ball; inner++ {
				for _, v := range g.Neighbours(nodes[inner]) {
					if seen[v] != probe {
						seen[v], nodes = probe, append(nodes, v)
					}
				}
			}
		}
		thin += OneIf[int](3*len(nodes) < 4*inner)
	}
	return 2*thin > probes
}
