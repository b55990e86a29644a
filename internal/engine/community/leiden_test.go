package community

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sociogram/internal/engine"
	"sociogram/internal/engine/enginetest"
	"sociogram/internal/engine/network"
	"sociogram/internal/engine/table"
)

func TestLeidenOnKarate(t *testing.T) {
	for seed := range int64(20) {
		result := enginetest.Analyse(t, Leiden, enginetest.Karate(), func(p *LeidenParams) { p.Seed = seed })
		assert.InDelta(t, 0.419790, *result.Summary.(Summary).Modularity, 1e-6)
		groups := make([][]int, 4)
		for v, community := range numbersIn(result, engine.NodesTable) {
			groups[community] = append(groups[community], v)
		}
		assert.Equal(t, [][]int{{0, 1, 2, 3, 7, 11, 12, 13, 17, 19, 21}, {23, 24, 25, 27, 28, 31}, {4, 5, 6, 10, 16}}, groups[1:])
	}
}

func TestLeidenFindsTheOptimumOfTinyGraphs(t *testing.T) {
	for seed := range int64(30) {
		g, resolution := enginetest.RandomGraph(seed, 8, 6+int(seed), false, seed%2 == 0), []float64{1, 0.5, 1.7}[seed%3]
		result := enginetest.Analyse(t, Leiden, network.FromGraph(g), func(p *LeidenParams) { p.Resolution = resolution })
		assert.InDelta(t, groundState(g, []int32{0}, 2006, resolution), naiveEnergy(g, numbersIn(result, engine.NodesTable), 2006, resolution), 1e-9, "seed %d", seed)
	}
}

func TestALeidenPassConnectsCommunitiesAndNeverLoses(t *testing.T) {
	withRun(t, func(run *engine.Run, random *engine.Random) {
		for name, g := range undirectedGraphs() {
			for _, resolution := range []float64{0, 1, 3, 1e6} {
				l, before := newLevel(g, resolution), randomMembership(random, g.Nodes(), min(g.Nodes(), 3))
				after, err := newLeiden(l).pass(run, l, before, random)
				require.NoError(t, err)
				assert.GreaterOrEqual(t, l.score(after), l.score(before)-1e-9*float64(l.between), name)
				_, pieces := naivePieces(g, after)
				assert.Equal(t, renumber(after), pieces, name)
			}
		}
	})
}

func TestRefinedPartsAreConnectedAndWithinCommunities(t *testing.T) {
	withRun(t, func(run *engine.Run, random *engine.Random) {
		g := enginetest.RandomGraph(1, 3000, 9000, false, true)
		l, membership := newLevel(g, 1), randomMembership(random, g.Nodes(), 3)
		parts, err := newLeiden(l).refine(run, newDivision(l, membership), newLinks(l.nodes()), random)
		require.NoError(t, err)
		assert.Equal(t, membership, expand(parts, membership))
		assert.Greater(t, l.score(parts), l.scoreApart())
		_, pieces := naivePieces(g, parts)
		assert.Equal(t, renumber(parts), pieces)
	})
}

func TestTheVisitingOrderHasEveryNodeOnce(t *testing.T) {
	for _, nodes := range []int{1, 1024, 2500} {
		order := visitingOrder(nodes, engine.Seeded{}.Stream(0))
		slices.Sort(order)
		assert.Equal(t, table.Sequence(nodes), order)
	}
}

func TestLeidenSeparatesTheCliquesOfALargeNetwork(t *testing.T) {
	const count = 1000
	g := cliques(count, func(int32) float64 { return 1 })
	require.False(t, newLeiden(newLevel(g, 1)).thorough)
	// The resolution is high enough that no two cliques gain by merging.
	result := enginetest.Analyse(t, Leiden, network.FromGraph(g), func(p *LeidenParams) { p.Resolution = count / 4 })
	assert.Equal(t, slices.Repeat([]int64{int64(g.Nodes() / count)}, count), result.Tables[communitiesTable].Column("size").Ints)
}
