// Package triangles counts triangles, and gives the clustering coefficients that follow from them.
//
// Directions are ignored. An undefined coefficient is table.Null.
package triangles

import (
	"math"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/mixing"
	"sociogram/internal/engine/table"
)

// Census is a graph's triangles.
type Census struct {
	At        []int64 // by node
	Triangles int64
	Triples   int64 // paths of two ties
	// Transitivity is the share of the triples that are closed.
	Transitivity float64
	// Average is the mean local clustering with nodes of degree below 2 as 0. AverageDefined leaves them out.
	Average, AverageDefined float64

	graph *graph.Graph
}

// Count finds the triangles by the forward method (Schank & Wagner 2005), in O(m^1.5) time.
func Count(run *engine.Run, g *graph.Graph) (*Census, error) {
	g = g.Unweighted().Undirected()
	f, err := orient(run.Part(0.2), g)
	if err != nil {
		return nil, err
	}
	empty := func() *engine.Counts { return &engine.Counts{Values: make([]int64, g.Nodes())} }
	counts, err := engine.Spread(run.Part(0.8), f.pieces(), empty, func(into *engine.Counts) engine.Piece {
		c := f.newCloser()
		return func(run *engine.Run, piece int) error {
			return c.each(run, piece, func(u int32) { c.count(u, into.Values) })
		}
	})
	if err != nil {
		return nil, err
	}
	return newCensus(g, counts.Values), nil
}

func (c *closer) count(u int32, at []int64) {
	heads, own := c.heads, 0
	for _, v := range c.row(u) {
		if arcs := c.closing(v); len(arcs) > 0 {
			for _, arc := range arcs {
				at[heads[arc]]++
			}
			at[v] += int64(len(arcs))
			own += len(arcs)
		}
	}
	at[u] += int64(own)
}

func newCensus(g *graph.Graph, at []int64) *Census {
	c := &Census{At: at, graph: g}
	var corners, defined int64
	var sum float64
	for v, triangles := range at {
		if triples := c.triplesAt(v); triples > 0 {
			corners, c.Triples, defined = corners+triangles, c.Triples+triples, defined+1
			sum += float64(triangles) / float64(triples)
		}
	}
	c.Triangles, c.Transitivity = corners/3, table.Ratio(float64(corners), float64(c.Triples))
	c.Average, c.AverageDefined = table.Ratio(sum, float64(len(at))), table.Ratio(sum, float64(defined))
	return c
}

func (c *Census) triplesAt(v int) int64 {
	degree := int64(c.graph.Degree(int32(v)))
	return degree * (degree - 1) / 2
}

// Local returns each node's clustering: the share of the pairs of its neighbours that are tied.
func (c *Census) Local() []float64 {
	local := make([]float64, len(c.At))
	for v, triangles := range c.At {
		local[v] = table.Ratio(float64(triangles), float64(c.triplesAt(v)))
	}
	return local
}

// ByDegree returns C(k), the mean local clustering of the nodes of each degree from 2.
func (c *Census) ByDegree() mixing.Curve { return mixing.ByDegree(c.graph, c.Local()) }

// Cost returns what Count needs on an undirected graph. Its time depends on the degrees, so it is that of a social network.
func Cost(nodes, ties float64) engine.Cost {
	degree := 2 * ties / max(nodes, 1)
	return engine.Cost{
		Bytes:          12*nodes + 8*ties + 64,
		BytesPerThread: 9*nodes + 32*math.Sqrt(2*ties) + 256,
		Seconds:        2e-8*nodes + ties*(2.5e-8+4e-10*degree),
	}
}
