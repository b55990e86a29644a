package community

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"sociogram/internal/engine"
	"sociogram/internal/engine/enginetest"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/linkage"
)

func distancesBy(t *testing.T, name string, g *graph.Graph) linkage.Triangle {
	into := linkage.NewTriangle(g.Nodes())
	return enginetest.Do(t, 2, func(run *engine.Run) (linkage.Triangle, error) {
		return into, dissimilarities[name](run, g, g.Nodes(), into)
	})
}

func TestHierarchicalClusteringOnKarate(t *testing.T) {
	for name, want := range map[string]struct{ distance, q, within float64 }{
		"correlation": {1 - 0.369267, 0.3715, 5e-5}, "euclidean": {3, 0.05, 5e-3}, "zhou": {0.92874, 0.3505, 5e-5},
	} {
		assert.InDelta(t, want.distance, *distancesBy(t, name, enginetest.Karate().Graph).At(0, 1), 5e-6, name)
		result := enginetest.Analyse(t, HierarchicalClustering, enginetest.Karate(), func(p *HierarchicalClusteringParams) { p.Distance = name })
		assert.InDelta(t, want.q, *result.Summary.(Summary).Modularity, want.within, name)
	}
	times := enginetest.Do(t, 1, func(run *engine.Run) ([][]float64, error) { return passageTimes(run, enginetest.Karate().Graph) })
	assert.InDelta(t, 18.9881, times[0][33], 5e-5)
	assert.InDelta(t, 1, times[11][0], 1e-10)
}

func TestHierarchicalClusteringKeepsComponentsApart(t *testing.T) {
	for name := range dissimilarities {
		result := enginetest.Analyse(t, HierarchicalClustering, enginetest.Parse("a b-d c-e e-f f-c g"), func(p *HierarchicalClusteringParams) { p.Distance, p.Communities = name, 4 })
		communities := result.Tables[communitiesTable]
		assert.Equal(t, []int64{3, 2, 1, 1}, communities.Column("size").Ints, name)
		assert.InDelta(t, 0.375, *result.Summary.(Summary).Modularity, 1e-12, name)
	}
}

func TestDissimilaritiesMatchTheirDefinitions(t *testing.T) {
	for _, g := range []*graph.Graph{
		enginetest.RandomGraph(1, 40, 120, false, true),
		enginetest.RandomGraph(1, 70, 140, false, false),
		enginetest.RandomGraph(1, 70, 800, false, false),
		enginetest.Parse("a-b:1000 a-c:1 b-c:1.001 b-d:0.01 a-e:0.02").Graph,
	} {
		g = g.Induced(g.LargestComponent())
		rows := squareRows(g.Nodes())
		for u, row := range rows {
			for arc := g.Start[u]; arc < g.Start[u+1]; arc++ {
				row[g.Head[arc]] = g.ArcStrength(arc)
			}
		}
		correlation, euclidean := distancesBy(t, "correlation", g), distancesBy(t, "euclidean", g)
		times := enginetest.Do(t, 1, func(run *engine.Run) ([][]float64, error) { return passageTimes(run, g) })
		for i, row := range rows {
			for j := range i {
				require.InDelta(t, 1-stat.Correlation(row, rows[j], nil), *correlation.At(i, j), 1e-12)
				differences := floats.SubTo(make([]float64, len(row)), row, rows[j])
				differences[i], differences[j] = 0, 0
				require.InDelta(t, floats.Norm(differences, 2), *euclidean.At(i, j), 1e-11)
				// A walk takes one step, and goes on from there.
				onward := 0.0
				for k, strength := range row {
					onward += strength * times[k][j]
				}
				require.InEpsilon(t, 1+onward/floats.Sum(row), times[i][j], 1e-9)
			}
		}
	}
}
