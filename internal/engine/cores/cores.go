// Package cores peels a graph into its k-cores (Seidman 1983).
package cores

import (
	"math"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// batchNodes is how many nodes are peeled at a time.
const batchNodes = 64

// Numbers returns each node's core number: the largest k such that the node is
// in a subgraph whose degrees are all at least k. In a directed graph the degrees
// are those of incoming arcs. Weights are ignored.
//
// Each round peels the nodes of least degree, and those that this brings down to
// it. A node waits through no more rounds than its degree, so the time is O(n + m)
// without the sorted buckets of Batagelj and Zaveršnik, whose upkeep misses the cache.
func Numbers(run *engine.Run, g *graph.Graph) ([]int32, error) {
	degree, core := graph.InDegrees[int32](g), make([]int32, g.Nodes())
	waiting, queue := table.Sequence(g.Nodes()), make([]int32, g.Nodes()+1)
	for peeled, k := 0, int32(-1); peeled < g.Nodes(); {
		waiting, k = above(waiting, degree, k)
		end := peeled
		for _, v := range waiting {
			if queue[end] = v; degree[v] == k {
				end++
			}
		}
		for peeled < end {
			batch := queue[peeled:min(end, peeled+batchNodes)]
			g.Prefetch(batch)
			for _, v := range batch {
				core[v] = k
				// A peeled node's degree goes on falling, so it never meets k again.
				for _, w := range g.Neighbours(v) {
					if degree[w]--; degree[w] == k {
						queue[end] = w
						end++
					}
				}
			}
			peeled += len(batch)
			if err := run.Report(float64(peeled) / float64(g.Nodes())); err != nil {
				return nil, err
			}
		}
	}
	return core, run.Err()
}

// above keeps, in place, the nodes whose degrees exceed k, and returns them with their least degree.
func above(nodes, degree []int32, k int32) (kept []int32, least int32) {
	count, gap := 0, uint32(math.MaxInt32)
	for _, v := range nodes {
		nodes[count] = v
		// A degree of k or less wraps round, and so leaves the gap alone without a branch.
		gap = min(gap, uint32(degree[v]-k-1))
		if degree[v] > k {
			count++
		}
	}
	return nodes[:count], k + 1 + int32(gap)
}
