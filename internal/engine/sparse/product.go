package sparse

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
)

const (
	// pieceArcs is about how many entries one thread takes at a time.
	pieceArcs = 1 << 15
	// packedRow is the length below which a row may be packed.
	packedRow = 48
	// abreast is how many packed rows are summed at once.
	abreast = 4
)

// Operator sets product to a matrix times x, which it leaves alone. It does not
// report progress, and returns an error if the run is cancelled.
type Operator func(run *engine.Run, product, x []float64) error

// Adjacency returns the operator of a graph's matrix, for one caller at a time. Each row is summed by one thread, in a fixed order.
func Adjacency(g *graph.Graph) Operator {
	cuts := g.Cuts(pieceArcs)
	pieces, packing := make([]*packedRows, len(cuts)-1), worthPacking(g)
	return func(run *engine.Run, product, x []float64) error {
		multiplyPiece := func(i, next int) {
			if !packing {
				for v := cuts[i]; v < cuts[next]; v++ {
					product[v] = rowProduct(g, v, x)
				}
				return
			}
			if pieces[i] == nil {
				pieces[i] = pack(g, cuts[i], cuts[next])
			}
			pieces[i].multiply(g, product, x)
		}
		if len(pieces) == 1 {
			multiplyPiece(0, 1)
			return run.Err()
		}
		return engine.ParallelRanges(run.Part(0), len(pieces), 1, multiplyPiece)
	}
}

// worthPacking is false for a tiny graph, and for one whose products wait on memory rather than on the ends of rows.
func worthPacking(g *graph.Graph) bool {
	return g.Nodes() >= 256 && (g.Nodes() < 1<<18 || len(g.Head) < 8*g.Nodes())
}

// packedRows is some rows of a matrix. A social network's rows are short, and a product taken row by
// row spends most of its time on guessing wrongly where each ends. So rows of one length are put
// together, and interleaved in fours, much as in the sliced format of Kreutzer et al. (2014).
type packedRows struct {
	rows      [][abreast]int32
	lengths   []uint8 // of each four
	heads     [][abreast]int32
	strengths [][abreast]float64
	loose     []int32 // the rows that are long or left over
}

func pack(g *graph.Graph, first, end int32) *packedRows {
	var next [packedRow + 2]int
	for v := first; v < end; v++ {
		next[min(g.Degree(v), packedRow)+1]++
	}
	entries := 0
	for length := range packedRow {
		entries += next[length+1] / abreast * length
	}
	for length := range packedRow {
		next[length+1] += next[length]
	}
	sorted := make([]int32, end-first)
	for v := first; v < end; v++ {
		length := min(g.Degree(v), packedRow)
		sorted[next[length]] = v
		next[length]++
	}
	fours := len(sorted) / abreast
	p := &packedRows{rows: make([][abreast]int32, 0, fours), lengths: make([]uint8, 0, fours), heads: make([][abreast]int32, 0, entries), loose: sorted[:0]}
	if g.Weighted() {
		p.strengths = make([][abreast]float64, 0, entries)
	}
	for len(sorted) > 0 {
		if length := g.Degree(sorted[0]); length >= packedRow || len(sorted) < abreast || g.Degree(sorted[abreast-1]) != length {
			p.loose, sorted = append(p.loose, sorted[0]), sorted[1:]
		} else {
			p.interleave(g, [abreast]int32(sorted), length)
			sorted = sorted[abreast:]
		}
	}
	return p
}

func (p *packedRows) interleave(g *graph.Graph, rows [abreast]int32, length int) {
	p.rows, p.lengths = append(p.rows, rows), append(p.lengths, uint8(length))
	a, b, c, d := g.Start[rows[0]], g.Start[rows[1]], g.Start[rows[2]], g.Start[rows[3]]
	for k := range length {
		if p.heads = append(p.heads, [...]int32{g.Head[a+k], g.Head[b+k], g.Head[c+k], g.Head[d+k]}); g.Weighted() {
			p.strengths = append(p.strengths, [...]float64{g.Strength[a+k], g.Strength[b+k], g.Strength[c+k], g.Strength[d+k]})
		}
	}
}

func (p *packedRows) multiply(g *graph.Graph, product, x []float64) {
	first := 0
	for i, length := range p.lengths {
		var a, b, c, d float64
		if heads := p.heads[first:][:length]; p.strengths == nil {
			for k := range heads {
				h := &heads[k]
				a, b, c, d = a+x[h[0]], b+x[h[1]], c+x[h[2]], d+x[h[3]]
			}
		} else {
			for k := range heads {
				h, s := &heads[k], &p.strengths[first+k]
				a, b, c, d = a+s[0]*x[h[0]], b+s[1]*x[h[1]], c+s[2]*x[h[2]], d+s[3]*x[h[3]]
			}
		}
		rows := &p.rows[i]
		product[rows[0]], product[rows[1]], product[rows[2]], product[rows[3]] = a, b, c, d
		first += int(length)
	}
	for _, v := range p.loose {
		product[v] = rowProduct(g, v, x)
	}
}

func rowProduct(g *graph.Graph, v int32, x []float64) float64 {
	if g.Weighted() {
		return weightedSum(g.Neighbours(v), g.Strength[g.Start[v]:], x)
	}
	return plainSum(g.Neighbours(v), x)
}

func plainSum(heads []int32, x []float64) float64 {
	if half := len(heads) / 2; len(heads) >= longRow {
		return plainSum(heads[:half], x) + plainSum(heads[half:], x)
	}
	var even, odd float64
	for ; len(heads) >= 4; heads = heads[4:] {
		even, odd = even+(x[heads[0]]+x[heads[2]]), odd+(x[heads[1]]+x[heads[3]])
	}
	for _, v := range heads {
		even += x[v]
	}
	return even + odd
}

func weightedSum(heads []int32, strengths, x []float64) (sum float64) {
	if half := len(heads) / 2; len(heads) >= longRow {
		return weightedSum(heads[:half], strengths, x) + weightedSum(heads[half:], strengths[half:], x)
	}
	strengths = strengths[:len(heads)]
	for i, v := range heads {
		sum += strengths[i] * x[v]
	}
	return sum
}
