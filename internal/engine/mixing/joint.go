package mixing

import (
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
)

// Remaining is the distribution of the remaining degree: the other ties of the node at the end of a random tie.
type Remaining struct {
	Degrees []int     // those that occur, ascending
	Shares  []float64 // q_k = (k+1)P(k+1)/⟨k⟩
}

// RemainingDegrees returns the distribution in an undirected graph.
func RemainingDegrees(g *graph.Graph) (q Remaining) {
	for degree, nodes := range degreeCounts(g) {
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

// Joint is e_jk, the share of the arcs that have remaining degrees j and k at their ends. It lists the pairs that occur, in order.
type Joint struct {
	J, K   []int64
	Shares []float64
}

// JointDegrees returns the joint distribution in an undirected graph, in O(m) time.
func JointDegrees(run *engine.Run, g *graph.Graph) (joint Joint, err error) {
	// There are fewer than 2√m distinct degrees, so a row of counts is small.
	var degrees []int64
	var members [][]int32
	counts := degreeCounts(g)
	rank, class := make([]int32, len(counts)), make([]int32, g.Nodes())
	for degree, nodes := range counts {
		if rank[degree] = int32(len(degrees)); nodes > 0 {
			degrees, members = append(degrees, int64(degree-1)), append(members, make([]int32, 0, nodes))
		}
	}
	for v := range int32(len(class)) {
		class[v] = rank[g.Degree(v)]
		members[class[v]] = append(members[class[v]], v)
	}

	type cell struct{ class, arcs uint32 }
	rows, err := engine.Sample(run, len(degrees), func() func(*engine.Run, int) ([]cell, error) {
		arcs, cells := make([]uint32, len(degrees)), make([]cell, len(degrees))
		return func(_ *engine.Run, j int) ([]cell, error) {
			for _, u := range members[j] {
				for _, v := range g.Neighbours(u) {
					arcs[class[v]]++
				}
			}
			found := 0
			for k, count := range arcs {
				cells[found], found = cell{uint32(k), count}, found+int(min(count, 1))
			}
			clear(arcs)
			return slices.Clone(cells[:found]), nil
		}
	})
	size := 0
	for _, row := range rows {
		size += len(row)
	}
	joint = Joint{J: make([]int64, 0, size), K: make([]int64, 0, size), Shares: make([]float64, 0, size)}
	for j, row := range rows {
		for _, c := range row {
			joint.J, joint.K = append(joint.J, degrees[j]), append(joint.K, degrees[c.class])
			joint.Shares = append(joint.Shares, float64(c.arcs)/float64(len(g.Head)))
		}
	}
	return joint, err
}
