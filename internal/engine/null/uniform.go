package null

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
)

// Shape is the kind of graph that is drawn.
type Shape struct {
	Nodes    int
	Directed bool
	// Members is, in a two-mode graph, the number of members, which come first. Otherwise it is 0.
	Members int
}

// Pairs returns the most ties that such a graph can have.
func (s Shape) Pairs() int {
	switch {
	case s.Members > 0:
		return s.Members * (s.Nodes - s.Members)
	case s.Directed:
		return s.Nodes * (s.Nodes - 1)
	default:
		return s.Nodes * (s.Nodes - 1) / 2
	}
}

// pair returns the ends of a pair, by its number below Pairs.
func (s Shape) pair(number int) (from, to int32) {
	if s.Members > 0 {
		return int32(number % s.Members), int32(s.Members + number/s.Members)
	}
	// Round a ring of the nodes, the nearer pairs come first. Half way round, every unordered pair has come once.
	u, steps := number%s.Nodes, 1+number/s.Nodes
	return int32(u), int32((u + steps) % s.Nodes)
}

// Uniform returns G(n,m): a graph of so many ties, at most Pairs, with every such graph equally likely.
func Uniform(run *engine.Run, random *engine.Random, shape Shape, ties int) (*graph.Graph, error) {
	set := newTieSet(ties, true)
	if err := shape.scatter(run.Part(0.5), random, set, ties); err != nil {
		return nil, err
	}
	return shape.build(run, set.edges(shape.Nodes))
}

// scatter fills an empty set by Floyd's sampling, which takes one draw a tie however dense the graph.
func (s Shape) scatter(run *engine.Run, random *engine.Random, set *tieSet, ties int) error {
	for pairs := s.Pairs(); set.len() < ties; {
		last := pairs - ties + set.len()
		from, to := s.pair(random.Below(last + 1))
		if set.find(from, to) != 0 {
			from, to = s.pair(last)
		}
		set.add(from, to)
		if set.len()%pollTies == 0 {
			if err := run.Report(float64(set.len()) / float64(ties)); err != nil {
				return err
			}
		}
	}
	return run.Report(1)
}

// build finishes a run by making the graph of some edges.
func (s Shape) build(run *engine.Run, edges graph.Edges) (*graph.Graph, error) {
	g := edges.Directed()
	if err := run.Err(); err != nil {
		return nil, err
	}
	if !s.Directed {
		g = g.Undirected()
	}
	return g, run.Report(1)
}
