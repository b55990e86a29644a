package graph

// Within is Induced for one of many groups, and takes time only for that group's arcs.
// The members ascend; groups has each node's group, and places its number among that group's members.
func (g *Graph) Within(members, groups, places []int32) *Graph {
	arcs := 0
	for _, v := range members {
		arcs += g.Degree(v)
	}
	part := &Graph{Directed: g.Directed, Start: make([]int, len(members)+1), Head: make([]int32, 0, arcs)}
	if g.Weighted() {
		part.Strength = make([]float64, 0, arcs)
	}
	for i, u := range members {
		for k, v := range g.Neighbours(u) {
			if groups[v] == groups[u] {
				if part.Head = append(part.Head, places[v]); g.Weighted() {
					part.Strength = append(part.Strength, g.Strength[g.Start[u]+k])
				}
			}
		}
		part.Start[i+1] = len(part.Head)
	}
	return part
}
