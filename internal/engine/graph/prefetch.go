package graph

import "runtime"

// Prefetch reads both ends of some nodes' rows. Here the cache misses overlap, as they would not in a loop that did more.
func (g *Graph) Prefetch(nodes []int32) {
	var read int32
	for _, v := range nodes {
		if first, end := g.Start[v], g.Start[v+1]; first < end {
			read += g.Head[first] + g.Head[end-1]
		}
	}
	runtime.KeepAlive(read)
}
