package community

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sociogram/internal/engine"
	"sociogram/internal/engine/bitset"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/linkage"
	"sociogram/internal/engine/sparse"
	"sociogram/internal/engine/wide"
)

// dissimilarity fills in the distances within a connected component of a network that has a given number of nodes.
type dissimilarity func(run *engine.Run, g *graph.Graph, nodes int, into linkage.Triangle) error

const zhouDistance = "zhou"

var dissimilarities = map[string]dissimilarity{"correlation": correlationDistances, "euclidean": euclideanDistances, zhouDistance: zhouDistances}

// rowsPerPiece is the number of rows of distances in one piece of a parallel loop.
const rowsPerPiece = 4

// fromProducts fills each row with its products with the later rows of the adjacency matrix,
// whose entries are given by arc for each node, and has finish turn them into distances.
func fromProducts(run *engine.Run, g *graph.Graph, entry func(v int32, arc int) float64, into linkage.Triangle, finish func(i int, row []float64)) error {
	products := pathProducts
	// A pair has (arcs/n)²/n paths, against n/64 words that are each a little quicker.
	if n := g.Nodes(); !g.Weighted() && 10*len(g.Head) > n*n {
		products = sharedNeighbours
	}
	fill := products(g, entry)
	return engine.ParallelRanges(run, g.Nodes(), rowsPerPiece, func(first, end int) {
		for i := first; i < end; i++ {
			fill(i, into[i])
			finish(i, into[i])
		}
	})
}

// pathProducts returns the function that fills a row with its products, by way of each path of two ties.
func pathProducts(g *graph.Graph, entry func(v int32, arc int) float64) func(i int, row []float64) {
	farEntries := make([]float64, len(g.Head))
	for arc, v := range g.Head {
		farEntries[arc] = entry(v, arc)
	}
	return func(i int, row []float64) {
		clear(row) // a fresh page that is read before it is written is mapped twice
		for arc := g.Start[i]; arc < g.Start[i+1]; arc++ {
			k, own := g.Head[arc], entry(int32(i), arc)
			heads, entries := g.Neighbours(k), farEntries[g.Start[k]:g.Start[k+1]]
			for back := len(heads) - 1; int(heads[back]) > i; back-- {
				row[int(heads[back])-i-1] += own * entries[back]
			}
		}
	}
}

// sharedNeighbours is pathProducts for a dense graph whose entries are all 1.
func sharedNeighbours(g *graph.Graph, _ func(v int32, arc int) float64) func(i int, row []float64) {
	neighbours := bitset.Neighbours(g)
	return func(i int, row []float64) {
		own := neighbours.Row(i)
		for place := range row {
			row[place] = float64(own.Shared(neighbours.Row(i + 1 + place)))
		}
	}
}

// rowMoments returns the sum and the sum of squares of each node's entries.
func rowMoments(g *graph.Graph, entry func(v int32, arc int) float64) (sums, squares []float64) {
	sums, squares = make([]float64, g.Nodes()), make([]float64, g.Nodes())
	for v := range int32(g.Nodes()) {
		for arc := g.Start[v]; arc < g.Start[v+1]; arc++ {
			value := entry(v, arc)
			sums[v] += value
			squares[v] += value * value
		}
	}
	return sums, squares
}

// correlationDistances gives 1 − Pearson's r of two rows. No row is constant, as each has a tie and a 0 on the diagonal.
func correlationDistances(run *engine.Run, g *graph.Graph, nodes int, into linkage.Triangle) error {
	// Each row is scaled by its greatest entry, so that no square overflows or vanishes.
	greatest := slices.Repeat([]float64{1}, g.Nodes())
	if g.Weighted() {
		for v := range greatest {
			greatest[v] = slices.Max(g.Strength[g.Start[v]:g.Start[v+1]])
		}
	}
	entry := func(v int32, arc int) float64 { return g.ArcStrength(arc) / greatest[v] }
	n := float64(nodes)
	sums, spreads := rowMoments(g, entry)
	for v, sum := range sums {
		spreads[v] = math.Sqrt(n*spreads[v] - sum*sum)
	}
	return fromProducts(run, g, entry, into, func(i int, row []float64) {
		const rounding = 1e-14 // rows that are alike must be at equal distances
		for place, product := range row {
			j := i + 1 + place
			if row[place] = 1 - (n*product-sums[i]*sums[j])/(spreads[i]*spreads[j]); row[place] < rounding {
				row[place] = 0
			}
		}
	})
}

// euclideanDistances gives the distance between two rows, leaving out their own two columns.
func euclideanDistances(run *engine.Run, g *graph.Graph, _ int, into linkage.Triangle) error {
	scale := weightScale(g)
	entry := func(_ int32, arc int) float64 { return g.ArcStrength(arc) * scale }
	_, squares := rowMoments(g, entry)
	return fromProducts(run, g, entry, into, func(i int, row []float64) {
		for arc := g.Start[i]; arc < g.Start[i+1]; arc++ {
			if j := g.Head[arc]; int(j) > i {
				row[int(j)-i-1] += entry(j, arc) * entry(j, arc)
			}
		}
		const cancelled, vanishing = 1e-5, 1e-280
		for place, product := range row {
			j := i + 1 + place
			both := squares[i] + squares[j]
			if square := both - 2*product; !g.Weighted() || square > cancelled*both+vanishing {
				row[place] = min(math.Sqrt(square)/scale, math.MaxFloat64)
			} else {
				row[place] = rowDistance(g, int32(i), int32(j))
			}
		}
	})
}

// rowDistance is one Euclidean distance worked out term by term, for when products would lose its digits.
func rowDistance(g *graph.Graph, i, j int32) (distance float64) {
	for a, b := g.Start[i], g.Start[j]; a < g.Start[i+1] || b < g.Start[j+1]; {
		var k int32
		var difference float64
		inI := b == g.Start[j+1] || a < g.Start[i+1] && g.Head[a] <= g.Head[b]
		if inI {
			k, difference = g.Head[a], g.Strength[a]
			a++
		}
		if !inI || b < g.Start[j+1] && g.Head[b] == k {
			k, difference = g.Head[b], difference-g.Strength[b]
			b++
		}
		if k != i && k != j {
			distance = math.Hypot(distance, difference)
		}
	}
	return distance
}

// passageTimes returns the mean number of steps that a random walk from one node takes to reach another.
func passageTimes(run *engine.Run, g *graph.Graph) (times [][]float64, err error) {
	ties := strengthList(g)
	if ties.Weights, err = conductances(ties); err != nil {
		return nil, err
	}
	times = squareRows(g.Nodes())
	if err := groundedInverse(run, ties, times); err != nil {
		return nil, err
	}
	strengths := ties.Undirected().NodeStrengths()
	total, toGround, diagonal := sparse.Sum(strengths), make([]float64, len(times)), make([]float64, len(times))
	for i, row := range times {
		toGround[i], diagonal[i] = wide.Dot(row, strengths), row[i]
	}
	return times, engine.ParallelRanges(run.Part(0), len(times), rowsPerPiece, func(first, end int) {
		for i := first; i < end; i++ {
			for j, potential := range times[i] {
				times[i][j] = total*(diagonal[j]-potential) + toGround[i] - toGround[j]
			}
		}
	})
}

// zhouDistances gives Zhou's dissimilarity index, which is 0 for a lone pair.
func zhouDistances(run *engine.Run, g *graph.Graph, _ int, into linkage.Triangle) error {
	n := g.Nodes()
	times, err := passageTimes(run, g)
	if err != nil {
		return err
	}
	const rounding = 1e-12 // relative to the times; nodes that are alike must be at equal distances
	return engine.Parallel(run, n, func() engine.Piece {
		differences := make([]float64, n)
		return func(run *engine.Run, i int) error {
			noise := rounding * floats.Norm(times[i], 2)
			for j := i + 1; j < n; j++ {
				if j%pollInterval == 0 && run.Err() != nil {
					return run.Err()
				}
				wide.Combine(differences, 1, times[i], -1, times[j])
				differences[i], differences[j] = 0, 0
				if distance := math.Sqrt(wide.Dot(differences, differences)); distance > noise {
					*into.At(i, j) = distance / float64(n-2)
				}
			}
			return nil
		}
	})
}
