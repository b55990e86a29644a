package triangles

import (
	"sync/atomic"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// Weighted returns each node's weighted clustering, Σ_j w_ij t_ij / (s_i (k_i − 1)), where t_ij counts
// the triangles on a tie and s_i is the node's strength (Barrat et al., PNAS 101, 3747, 2004).
// It also returns their mean, with the nodes of degree below 2 as 0.
func Weighted(run *engine.Run, g *graph.Graph) (local []float64, average float64, err error) {
	g = g.Undirected()
	f, err := orient(run.Part(0.1), g)
	if err != nil {
		return nil, 0, err
	}
	on, err := f.trianglesOnArcs(run.Part(0.8))
	if err != nil {
		return nil, 0, err
	}
	local = make([]float64, g.Nodes())
	strengths, adding := g.NodeStrengths(), run.Part(0.1)
	for piece := range f.pieces() {
		for u := f.cuts[piece]; u < f.cuts[piece+1]; u++ {
			arc := g.Start[u]
			for i, v := range f.row(u) {
				for g.Head[arc] != v {
					arc++
				}
				triangles := float64(on[int(f.rows[u].first)+i].Load())
				local[u] += g.ArcStrength(arc) / strengths[u] * triangles
				local[v] += g.ArcStrength(arc) / strengths[v] * triangles
			}
		}
		if err := adding.Report(float64(piece+1) / float64(f.pieces())); err != nil {
			return nil, 0, err
		}
	}
	for v, sum := range local {
		local[v] = table.Null
		if degree := g.Degree(int32(v)); degree >= 2 {
			local[v] = min(sum/float64(degree-1), 1)
			average += local[v]
		}
	}
	return local, table.Ratio(average, float64(len(local))), nil
}

func (f *forward) trianglesOnArcs(run *engine.Run) ([]atomic.Int32, error) {
	on := make([]atomic.Int32, len(f.heads))
	return on, engine.Parallel(run, f.pieces(), func() engine.Piece {
		c, onArcTo := f.newCloser(), make([]int32, len(f.rows))
		return func(run *engine.Run, piece int) error {
			return c.each(run, piece, func(u int32) {
				for _, v := range f.row(u) {
					arcs := c.closing(v)
					for _, arc := range arcs {
						on[arc].Add(1)
						onArcTo[f.heads[arc]]++
					}
					onArcTo[v] += int32(len(arcs))
				}
				for i, v := range f.row(u) {
					on[int(f.rows[u].first)+i].Add(onArcTo[v])
					onArcTo[v] = 0
				}
			})
		}
	})
}

// WeightedCost returns what Weighted needs on an undirected graph.
func WeightedCost(nodes, ties float64) engine.Cost {
	cost := Cost(nodes, ties)
	cost.Bytes += 16*nodes + 8*ties
	cost.Seconds *= 2
	return cost
}
