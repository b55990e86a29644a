package community

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"sociogram/internal/engine"
	"sociogram/internal/engine/enginetest"
	"sociogram/internal/engine/graph"
)

func TestGreedyModularityOnKarate(t *testing.T) {
	result := enginetest.Analyse(t, GreedyModularity, enginetest.Karate(), func(*HierarchyParams) {})
	assert.InDelta(t, 0.380671, *result.Summary.(Summary).Modularity, 1e-6)
	assert.Equal(t, []int64{17, 9, 8}, result.Tables[communitiesTable].Column("size").Ints)
	assert.Equal(t, 33, result.Tables[dendrogramTable].Rows())
}

// naiveGreedyMerges scores every pair afresh at each step.
func naiveGreedyMerges(g *graph.Graph, resolution float64) *dendrogram {
	tree, ties, l := newDendrogram(g.Nodes()), g.TieList(), newLevel(g, resolution)
	for {
		of, between, strengths := tree.cut(len(tree.merges)), map[uint64]float64{}, make([]float64, g.Nodes())
		for v, cluster := range of {
			strengths[cluster] += float64(l.mass[v])
		}
		for tie, u := range ties.From {
			arc, _ := g.Arc(u, ties.To[tie])
			between[pairKey(of[u], of[ties.To[tie]])] += float64(l.arcWeight(arc))
		}
		best, bestGain := -1, math.Inf(-1)
		for tie, u := range ties.From {
			a, b := of[u], of[ties.To[tie]]
			if gain := between[pairKey(a, b)]*2*float64(l.between) - resolution*strengths[a]*strengths[b]; a != b && gain > bestGain {
				best, bestGain = tie, gain
			}
		}
		if best < 0 {
			return tree
		}
		tree.join(ties.From[best], ties.To[best], 0)
	}
}

func TestGreedyMergesMatchTheirNaiveTwin(t *testing.T) {
	joined := func(tree *dendrogram) (pairs [][2]int32) {
		for _, m := range tree.merges {
			pairs = append(pairs, [2]int32{m.left, m.right})
		}
		return pairs
	}
	for seed := range int64(60) {
		g, resolution := enginetest.RandomGraph(seed, 70, 10+8*int(seed), false, seed%2 == 0), []float64{1, 0.5, 0, 4, 1}[seed%5]
		tree := enginetest.Do(t, 1, func(run *engine.Run) (*dendrogram, error) {
			return mergeGreedily(run, newLevel(g, resolution), resolution)
		})
		assert.Equal(t, joined(naiveGreedyMerges(g, resolution)), joined(tree), "seed %d", seed)
	}
}
