// Package enginetest has the graphs and helpers that the methods' tests share.
package enginetest

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/network"
	"sociogram/internal/engine/table"
	"sociogram/internal/sample"
)

// Do calls a method on a pool of the given size, and returns its result. An error fails the test.
func Do[T any](t testing.TB, threads int, method func(run *engine.Run) (T, error)) (result T) {
	t.Helper()
	require.NoError(t, engine.NewPool(threads).Do(t.Context(), false, func(run *engine.Run) (err error) {
		result, err = method(run)
		return err
	}))
	return result
}

// Try runs an analysis on a network, or on none, with its defaults as changed by set, which may be nil.
func Try[P any](t testing.TB, spec *engine.Spec[P], on *network.Network, set func(p *P)) (result *engine.Result, err error) {
	params := spec.Defaults()
	if on != nil {
		*engine.InputOf(params) = engine.On(on)
	}
	if set != nil {
		set(params)
	}
	err = engine.NewPool(2).Do(t.Context(), false, func(run *engine.Run) (err error) {
		result, err = spec.Execute(run, params)
		return err
	})
	return result, err
}

// Analyse is Try for a run that must succeed.
func Analyse[P any](t testing.TB, spec *engine.Spec[P], on *network.Network, set func(p *P)) *engine.Result {
	t.Helper()
	result, err := Try(t, spec, on, set)
	require.NoError(t, err)
	return result
}

// Parse returns the network of a list such as "a-b b-c:2.5 d". Ties written
// a>b make it directed, a number after a colon is a strength, and a lone id has no tie.
func Parse(text string) *network.Network { return Draft(text).Build() }

// Draft is Parse before the network is built, for a test that changes the rules.
func Draft(text string) network.Draft {
	draft := network.Draft{Rules: network.Rules{Directed: strings.Contains(text, ">")}}
	var ids []string
	numbers := map[string]int32{}
	node := func(id string) int32 {
		if _, known := numbers[id]; !known {
			numbers[id], ids = int32(len(ids)), append(ids, id)
		}
		return numbers[id]
	}
	weights := []float64{}
	for item := range strings.FieldsSeq(text) {
		pair, weight, weighted := strings.Cut(item, ":")
		from, to, isTie := strings.Cut(strings.ReplaceAll(pair, ">", "-"), "-")
		if !isTie {
			node(from)
			continue
		}
		draft.From, draft.To = append(draft.From, node(from)), append(draft.To, node(to))
		strength := 1.0
		if weighted {
			draft.WeightColumn = network.Weight
			strength, _ = strconv.ParseFloat(weight, 64)
		}
		weights = append(weights, strength)
	}
	if draft.Weighted() {
		draft.EdgeAttributes = []*table.Column{table.Numbers(network.Weight, weights)}
	}
	draft.IDs = table.Pack(ids)
	return draft
}

// Karate returns Zachary's karate club, with the attribute club.
func Karate() *network.Network {
	ties := strings.Fields(strings.ReplaceAll(sample.KarateEdges, ",", "-"))[1:]
	var clubs []string
	for _, row := range strings.Fields(sample.KarateNodes)[1:] {
		_, club, _ := strings.Cut(row, ",")
		clubs = append(clubs, club)
	}
	return network.FromGraph(Parse(strings.Join(ties, " ")).Graph, table.Texts("club", clubs))
}

// RandomGraph returns a graph of about the given number of ties. Its strengths,
// if it is weighted, are few and exact, so that paths of equal length are common.
func RandomGraph(seed int64, nodes, ties int, directed, weighted bool) *graph.Graph {
	random := engine.Seeded{Seed: seed}.Stream(0)
	edges := graph.Edges{Nodes: nodes}
	if weighted {
		edges.Weights = []float64{}
	}
	for i := 0; i < ties && nodes > 0; i++ {
		edges.Add(int32(random.Below(nodes)), int32(random.Below(nodes)))
		if weighted {
			edges.Weights = append(edges.Weights, []float64{0.5, 1, 2, 4}[random.Below(4)])
		}
	}
	if directed {
		return edges.Directed()
	}
	return edges.Undirected()
}

// Graphs yields named graphs for property tests: empty and tiny ones, and
// seeded random ones from scattered trees to nearly complete.
func Graphs(directed, weighted bool) iter.Seq2[string, *graph.Graph] {
	sizes := [][2]int{{0, 0}, {1, 0}, {2, 0}, {2, 4}, {3, 3}, {5, 40}, {8, 8}, {12, 60}, {20, 12}, {30, 33}, {33, 70}, {40, 300}, {70, 60}, {90, 150}}
	return func(yield func(string, *graph.Graph) bool) {
		for i, size := range sizes {
			for seed := range 3 {
				name := fmt.Sprintf("n=%d m=%d directed=%t weighted=%t seed=%d", size[0], size[1], directed, weighted, seed)
				if !yield(name, RandomGraph(int64(100*i+seed), size[0], size[1], directed, weighted)) {
					return
				}
			}
		}
	}
}
