package triangles

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
)

// pieceArcs is about how many arcs the nodes of one piece have.
const pieceArcs = 1 << 13

// cachedArcs is about the largest graph that stays in a core's cache.
const cachedArcs = 1 << 19

// forward holds each tie once, as an arc towards its end of higher degree. No
// node then has more than √2m arcs, and each triangle has one node that points to both others.
type forward struct {
	rows  []span  // by node
	heads []int32 // a piece's rows lie end to end, where the piece starts in the graph
	cuts  []int32 // piece i is the nodes cuts[i] … cuts[i+1]−1
}

type span struct{ first, end uint32 }

func (f *forward) row(v int32) []int32 { return f.heads[f.rows[v].first:f.rows[v].end] }

func (f *forward) pieces() int { return len(f.cuts) - 1 }

func orient(run *engine.Run, g *graph.Graph) (*forward, error) {
	f := &forward{rows: make([]span, g.Nodes()), heads: make([]int32, len(g.Head)+1), cuts: g.Cuts(pieceArcs)}
	degrees := make([]int32, g.Nodes())
	for v := range degrees {
		degrees[v] = int32(g.Degree(int32(v)))
	}
	return f, engine.ParallelRanges(run, f.pieces(), 1, func(piece, _ int) {
		heads, end := f.heads, uint32(g.Start[f.cuts[piece]])
		for u := f.cuts[piece]; u < f.cuts[piece+1]; u++ {
			first, rank := end, int64(degrees[u])<<32|int64(u)
			for _, v := range g.Neighbours(u) {
				heads[end] = v
				end += uint32(uint64(rank-(int64(degrees[v])<<32|int64(v))) >> 63)
			}
			f.rows[u] = span{first, end}
		}
	})
}

// closer finds the triangles of one node at a time. It belongs to one thread.
type closer struct {
	*forward
	marked []uint32 // a bit for each node that the present one points to
	found  []uint32
	warmth int32 // keeps the reads of fetch from being optimised away
}

func (f *forward) newCloser() *closer {
	return &closer{forward: f, marked: make([]uint32, engine.Pieces(len(f.rows), 32))}
}

// each calls visit for every node of a piece that may close a triangle, with its row marked.
func (c *closer) each(run *engine.Run, piece int, visit func(u int32)) error {
	const longRow, lookAhead = 256, 256
	fetched, last := c.rows[c.cuts[piece]].first, c.rows[c.cuts[piece+1]-1].end
	for u := c.cuts[piece]; u < c.cuts[piece+1]; u++ {
		row := c.row(u)
		if len(row) < 2 {
			continue
		}
		if end := c.rows[u].end; end > fetched && len(c.heads) > cachedArcs {
			end = min(end+lookAhead, last)
			c.fetch(c.heads[fetched:end])
			fetched = end
		}
		if len(row) >= longRow {
			if err := run.Err(); err != nil {
				return err
			}
		}
		if len(row) >= len(c.found) {
			c.found = make([]uint32, 2*len(row))
		}
		for _, v := range row {
			c.marked[v>>5] |= 1 << (v & 31)
		}
		visit(u)
		for _, v := range row {
			c.marked[v>>5] = 0
		}
	}
	return nil
}

// fetch reads the ends of some nodes' rows, in a loop so plain that the cache misses overlap.
func (c *closer) fetch(nodes []int32) {
	rows, heads, warmth := c.rows, c.heads, c.warmth
	for _, v := range nodes {
		warmth += heads[rows[v].first] + heads[rows[v].end]
	}
	c.warmth = warmth
}

// closing returns the arcs of v that lead to marked nodes.
func (c *closer) closing(v int32) []uint32 {
	marked, found, first, count := c.marked, c.found, c.rows[v].first, uint32(0)
	for i, w := range c.row(v) {
		found[count] = first + uint32(i)
		count += marked[w>>5] >> (w & 31) & 1
	}
	return found[:count]
}
