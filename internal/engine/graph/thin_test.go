package graph_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"sociogram/internal/engine/enginetest"
	"sociogram/internal/engine/graph"
)

func TestSeemsThin(t *testing.T) {
	const n = 10_000
	ring := func(steps ...int32) *graph.Graph {
		edges := graph.Edges{Nodes: n}
		for v := range int32(n) {
			for _, step := range steps {
				edges.Add(v, (v+step)%n)
			}
		}
		return edges.Undirected()
	}
	assert.True(t, ring(1, 2, 3, 4, 5).SeemsThin(), "a ring lattice")
	assert.True(t, ring(1, 100).SeemsThin(), "a torus")
	assert.True(t, ring(n/4, n/2).SeemsThin(), "tiny cliques")
	assert.False(t, enginetest.RandomGraph(1, n, 2*n, false, false).SeemsThin())
	assert.False(t, enginetest.RandomGraph(1, n, 5*n, true, false).SeemsThin())
	assert.False(t, graph.Edges{Nodes: n}.Undirected().SeemsThin())
}
