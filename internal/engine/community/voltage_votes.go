package community

import (
	"math/bits"
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// voteInComponents returns the communities that random pairs of poles agree on, in each component apart.
func (p *VoltageParams) voteInComponents(run *engine.Run, g *graph.Graph) ([]int32, error) {
	components, sizes := g.Components()
	groups := newRoster(components, len(sizes))
	membership, places := make([]int32, g.Nodes()), make([]int32, g.Nodes())
	for component := range int32(len(sizes)) {
		members := groups.members(component)
		leaders, err := p.vote(run.Part(float64(len(members))/float64(g.Nodes())), wholeComponent(g, members, places))
		if err != nil {
			return nil, err
		}
		for i, v := range members {
			membership[v] = members[leaders[i]]
		}
	}
	return membership, nil
}

// wholeComponent is Graph.Induced for a component, in a time that does not depend on the rest of the graph. places is scratch, by node.
func wholeComponent(g *graph.Graph, members, places []int32) *graph.Graph {
	part := &graph.Graph{Start: make([]int, len(members)+1)}
	for i, v := range members {
		places[v], part.Start[i+1] = int32(i), part.Start[i]+g.Degree(v)
	}
	part.Head = make([]int32, 0, part.Start[len(members)])
	if g.Weighted() {
		part.Strength = make([]float64, 0, cap(part.Head))
	}
	for _, u := range members {
		for _, v := range g.Neighbours(u) {
			part.Head = append(part.Head, places[v])
		}
		if g.Weighted() {
			part.Strength = append(part.Strength, g.Strength[g.Start[u]:g.Start[u+1]]...)
		}
	}
	return part
}

// vote returns, for each node of a connected graph, the node that its community grew from.
func (p *VoltageParams) vote(run *engine.Run, g *graph.Graph) ([]int32, error) {
	nodes := table.Sequence(g.Nodes())
	candidates := slices.DeleteFunc(slices.Clone(nodes), func(v int32) bool { return g.Degree(v) == len(nodes)-1 })
	if len(candidates) == 0 {
		return make([]int32, len(nodes)), run.Err() // a clique has no pair of poles
	}
	divisions, err := engine.Sample(run, p.Pairs, func() func(*engine.Run, int) ([]uint64, error) {
		return func(run *engine.Run, pair int) ([]uint64, error) {
			high, low := drawStrangers(g, candidates, p.Stream(pair))
			volts, err := solveVoltages(run, g, nodes, high, low)
			if err != nil {
				return nil, err
			}
			above, threshold := make([]uint64, engine.Pieces(len(nodes), 64)), p.threshold(volts)
			for v, voltage := range volts {
				above[v/64] |= uint64(oneIf(aboveThreshold(voltage, threshold))) << (v % 64)
			}
			return above, nil
		}
	})
	if err != nil {
		return nil, err
	}
	return growByMajority(run, g, divisions)
}

// drawStrangers returns two nodes that are not neighbours. The candidates are all the nodes that have such a partner.
func drawStrangers(g *graph.Graph, candidates []int32, random *engine.Random) (u, v int32) {
	u = candidates[random.Below(len(candidates))]
	for {
		v = candidates[random.Below(len(candidates))]
		if _, tied := g.Arc(u, v); u != v && !tied {
			return u, v
		}
	}
}

// growByMajority gives each free node, from the highest degree down, the free nodes that it reaches
// through those on its side in most divisions. A division has a bit for each node.
func growByMajority(run *engine.Run, g *graph.Graph, divisions [][]uint64) ([]int32, error) {
	words := engine.Pieces(len(divisions), 64)
	records := make([]uint64, words*g.Nodes()) // for each node, a bit for each division
	for i, above := range divisions {
		if err := run.Err(); err != nil {
			return nil, err
		}
		for v := range g.Nodes() {
			records[v*words+i/64] |= above[v/64] >> (v % 64) & 1 << (i % 64)
		}
	}
	allied := func(u, v int32) bool {
		apart := 0
		for word := range words {
			apart += bits.OnesCount64(records[int(u)*words+word] ^ records[int(v)*words+word])
		}
		return 2*apart < len(divisions)
	}
	leaders, queue := graph.Positions(g.Nodes(), nil), make([]int32, 0, g.Nodes())
	for _, leader := range byFallingDegree(g) {
		if leaders[leader] >= 0 {
			continue
		}
		leaders[leader], queue = leader, append(queue, leader)
		for i := len(queue) - 1; i < len(queue); i++ {
			if i%pollInterval == 0 && run.Err() != nil {
				return nil, run.Err()
			}
			for _, v := range g.Neighbours(queue[i]) {
				if leaders[v] < 0 && allied(leader, v) {
					leaders[v], queue = leader, append(queue, v)
				}
			}
		}
	}
	return leaders, nil
}
