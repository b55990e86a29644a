package graph

// Components returns each node's component, ignoring direction, and their
// sizes. Components are numbered in order of their lowest nodes.
func (g *Graph) Components() (labels []int32, sizes []int) {
	sets := NewSets(g.Nodes())
	// From the top down, a dense graph is all joined within a few rows.
	for u, apart := int32(g.Nodes())-1, g.Nodes(); u >= 0 && apart > 1; u-- {
		for _, v := range g.Neighbours(u) {
			if !g.Directed && v > u {
				break
			}
			apart -= OneIf[int](sets.Union(u, v))
		}
	}
	return sets.Labels()
}

// LargestComponent returns the nodes of the largest component, ascending. Of
// equal ones it takes that with the lowest node.
func (g *Graph) LargestComponent() []int32 {
	labels, sizes := g.Components()
	var largest int32
	for component, size := range sizes {
		if size > sizes[largest] {
			largest = int32(component)
		}
	}
	nodes := []int32{}
	for v, label := range labels {
		if label == largest {
			nodes = append(nodes, int32(v))
		}
	}
	return nodes
}
