package mixing

import (
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// Remaining is the distribution of the remaining degree: the other ties of the node at the end of a random tie.
type Remaining struct {
	Degrees []int     // those that occur, ascending
	Shares  []float64 // q_k = (k+1)P(k+1)/⟨k⟩
}

// RemainingDegrees returns the distribution in an undirected graph.
func RemainingDegrees(g *graph.Graph) Remaining { return remaining(g, degreeCounts(g)) }

func remaining(g *graph.Graph, degreeCounts []int) (q Remaining) {
	for degree, nodes := range degreeCounts {
		if degree > 0 && nodes > 0 {
			q.Degrees, q.Shares = append(q.Degrees, degree-1), append(q.Shares, float64(degree*nodes)/float64(len(g.Head)))
		}
	}
	return q
}

// Mean returns the mean remaining degree, ⟨k²⟩/⟨k⟩ − 1.
func (q Remaining) Mean() (mean float64) {
	for i, share := range q.Shares {
		mean += share * float64(q.Degrees[i])
	}
	return mean
}

// degreeCounts returns the number of nodes of each degree up to the highest.
func degreeCounts(g *graph.Graph) []int {
	counts := make([]int, highestDegree(g)+1)
	for v := range int32(g.Nodes()) {
		counts[g.Degree(v)]++
	}
	return counts
}

// Correlations says what degrees the neighbours of each node, and of each degree, have.
type Correlations struct {
	Neighbours []float64 // by node: their mean degree
	Knn        Curve     // the mean of that, for each degree from 1
	Remaining  Remaining
	// Shares is e_jk, the share of the arcs with remaining degrees J and K at their ends. It lists the pairs that occur, in order.
	J, K   []int64
	Shares []float64
}

// Knn returns knn(k): the mean degree of a node's neighbours, averaged over the nodes of each degree from 1.
func Knn(run *engine.Run, g *graph.Graph) (Curve, error) {
	c, err := Correlate(run, g)
	if err != nil {
		return Curve{}, err
	}
	return c.Knn, nil
}

// Correlate returns the degree correlations of an undirected graph, in O(m) time.
func Correlate(run *engine.Run, g *graph.Graph) (*Correlations, error) {
	counts := degreeCounts(g)
	classes := classify(g, counts)
	c := &Correlations{Neighbours: make([]float64, g.Nodes()), Remaining: remaining(g, counts)}
	rows := make([][]cell, len(classes.degrees))
	err := engine.Parallel(run, len(rows), func() engine.Piece {
		t := tally{degreeClasses: classes, arcs: make([]uint32, len(rows)), cells: make([]cell, len(rows))}
		return func(run *engine.Run, class int) (err error) {
			rows[class], err = t.row(run, class, c.Neighbours)
			return err
		}
	})
	if err != nil {
		return nil, err
	}
	size := 0
	for _, row := range rows {
		size += len(row)
	}
	c.J, c.K, c.Shares = make([]int64, 0, size), make([]int64, 0, size), make([]float64, 0, size)
	for class, row := range rows {
		sum := 0
		for _, cell := range row {
			sum += int(cell.arcs) * classes.degrees[cell.class]
			c.J, c.K = append(c.J, int64(classes.degrees[class]-1)), append(c.K, int64(classes.degrees[cell.class]-1))
			c.Shares = append(c.Shares, float64(cell.arcs)/float64(len(g.Head)))
		}
		if degree, nodes := classes.degrees[class], len(classes.members[class]); degree > 0 {
			c.Knn.add(degree, nodes, float64(sum)/float64(degree*nodes))
		}
	}
	return c, nil
}

// degreeClasses groups nodes by degree. There are at most 2√m + 1 classes, so a count for each stays in the cache.
type degreeClasses struct {
	g       *graph.Graph
	degrees []int     // by class, ascending
	members [][]int32 // by class
	of      []int32   // by node
}

func classify(g *graph.Graph, counts []int) degreeClasses {
	c, classOfDegree := degreeClasses{g: g, of: make([]int32, g.Nodes())}, make([]int32, len(counts))
	for degree, nodes := range counts {
		if classOfDegree[degree] = int32(len(c.degrees)); nodes > 0 {
			c.degrees, c.members = append(c.degrees, degree), append(c.members, make([]int32, 0, nodes))
		}
	}
	for v := range int32(g.Nodes()) {
		class := classOfDegree[g.Degree(v)]
		c.of[v], c.members[class] = class, append(c.members[class], v)
	}
	return c
}

// cell is the number of arcs that lead to one class.
type cell struct{ class, arcs uint32 }

// tally counts the arcs of one class at a time. It belongs to one thread.
type tally struct {
	degreeClasses
	arcs    []uint32 // by class
	cells   []cell
	reached []int32
}

// row returns the classes that one class is tied to, and fills in the mean degree of its nodes' neighbours.
func (t *tally) row(run *engine.Run, class int, means []float64) ([]cell, error) {
	const stretchArcs = 1 << 12
	degree, degrees, arcs := t.degrees[class], t.degrees, t.arcs
	for nodes := range slices.Chunk(t.members[class], 1+stretchArcs/(1+degree)) {
		if err := run.Err(); err != nil {
			return nil, err
		}
		reached := t.gather(nodes, degree)
		for i, u := range nodes {
			sum := 0
			for _, other := range reached[i*degree:][:degree] {
				arcs[other]++
				sum += degrees[other]
			}
			means[u] = table.Ratio(float64(sum), float64(degree))
		}
	}
	found := 0
	for other, count := range arcs {
		t.cells[found], found = cell{uint32(other), count}, found+int(min(count, 1))
	}
	clear(arcs)
	return slices.Clone(t.cells[:found]), nil
}

// gather returns the classes of some nodes' neighbours. It only reads, so that the cache misses overlap.
func (t *tally) gather(nodes []int32, degree int) []int32 {
	t.reached = slices.Grow(t.reached[:0], len(nodes)*degree)
	reached, of := t.reached[:len(nodes)*degree], t.of
	for i, u := range nodes {
		copy(reached[i*degree:], t.g.Head[t.g.Start[u]:][:degree])
	}
	for i, v := range reached {
		reached[i] = of[v]
	}
	return reached
}
