package model

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/lattice"
	"sociogram/internal/engine/table"
)

// unitSquare is the places of nodes that lie in the unit square.
type unitSquare struct{ xs, ys []float64 }

func scatterInSquare(random *engine.Random, nodes int) unitSquare {
	s := unitSquare{make([]float64, nodes), make([]float64, nodes)}
	for v := range nodes {
		s.xs[v], s.ys[v] = random.Float64(), random.Float64()
	}
	return s
}

func (s unitSquare) columns() []*table.Column {
	return []*table.Column{table.Numbers(XColumn, s.xs), table.Numbers(YColumn, s.ys)}
}

// placedAndBorn describes the nodes of a model that grows in the square.
func placedAndBorn() map[string]table.Kind {
	return map[string]table.Kind{XColumn: table.Number, YColumn: table.Number, BornColumn: table.Integer}
}

// Scatter returns the attributes x and y of so many uniform points in the unit square.
func Scatter(random *engine.Random, nodes int) []*table.Column {
	return scatterInSquare(random, nodes).columns()
}

// Sites returns the attributes x and y of the nodes of a lattice.
func Sites(torus lattice.Torus) []*table.Column {
	xs, ys := make([]int32, torus.Nodes()), make([]int32, torus.Nodes())
	for v := range xs {
		at := torus.Point(v)
		xs[v], ys[v] = int32(at.X), int32(at.Y)
	}
	return []*table.Column{table.Integers(XColumn, xs), table.Integers(YColumn, ys)}
}
