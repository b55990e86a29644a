// Package mixing measures who is tied to whom: assortativity with its jackknife error, and the degrees of neighbours.
//
// Weights are ignored. An undefined value is table.Null.
package mixing

import (
	"math"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// pieceArcs is about how many arcs the nodes of one piece have.
const pieceArcs = 1 << 15

// OutDegrees returns the number of arcs that leave each node, which is its degree if the graph is undirected.
func OutDegrees(g *graph.Graph) []float64 {
	degrees := make([]float64, g.Nodes())
	for v := range degrees {
		degrees[v] = float64(g.Degree(int32(v)))
	}
	return degrees
}

// InDegrees returns the number of arcs that reach each node.
func InDegrees(g *graph.Graph) []float64 { return graph.InDegrees[float64](g) }

func highestDegree(g *graph.Graph) (highest int) {
	for v := range int32(g.Nodes()) {
		highest = max(highest, g.Degree(v))
	}
	return highest
}

// Degrees returns the degree assortativity; in a directed graph, that of the source's out-degree with the target's in-degree.
func Degrees(run *engine.Run, g *graph.Graph) (Assortativity, error) {
	if g.Directed {
		return Numbers(run, g, OutDegrees(g), InDegrees(g))
	}
	degrees := OutDegrees(g)
	return Numbers(run, g, degrees, degrees)
}

// Across returns a two-mode graph, whose first nodes are the members, as arcs from members to groups. Its
// assortativity compares like with like, where that of the undirected graph would show only that the modes differ.
func Across(g *graph.Graph, members int) *graph.Graph {
	g = g.Unweighted().Undirected()
	across := &graph.Graph{Directed: true, Start: make([]int, len(g.Start)), Head: g.Head[:g.Start[members]]}
	for v := range across.Start {
		across.Start[v] = g.Start[min(v, members)]
	}
	return across
}

// Curve is the mean of some value over the nodes of each degree.
type Curve struct {
	Degrees []int // ascending
	Nodes   []int
	Means   []float64
}

func (c *Curve) add(degree, nodes int, mean float64) {
	c.Degrees, c.Nodes, c.Means = append(c.Degrees, degree), append(c.Nodes, nodes), append(c.Means, mean)
}

// ByDegree averages the nodes' values by degree, leaving out the null ones.
func ByDegree(g *graph.Graph, values []float64) (curve Curve) {
	nodes := make([]int, highestDegree(g)+1)
	sums := make([]float64, len(nodes))
	for v, value := range values {
		if degree := g.Degree(int32(v)); !math.IsNaN(value) {
			nodes[degree]++
			sums[degree] += value
		}
	}
	for degree, count := range nodes {
		if count > 0 {
			curve.add(degree, count, sums[degree]/float64(count))
		}
	}
	return curve
}

// Table returns the curve as the columns degree, nodes and the given one.
func (c Curve) Table(column string) *table.Table {
	return table.New(table.Integers("degree", c.Degrees), table.Integers("nodes", c.Nodes), table.Numbers(column, c.Means))
}

// Total returns the number of nodes that were averaged.
func (c Curve) Total() (nodes int) {
	for _, count := range c.Nodes {
		nodes += count
	}
	return nodes
}
