package scan

import (
	"sociogram/internal/engine/network"
	"sociogram/internal/engine/table"
	"sociogram/internal/format/build"
	"sociogram/internal/format/input"
)

// Edges adds a text's edges to a builder, with weights that stand by position and count 1 if left out.
type Edges struct {
	Text    *Text
	Builder *build.Builder

	weight *build.Column
}

// EdgeCost is what an edge spends, besides its ids.
const EdgeCost = 64

// Add adds an edge on the current line.
func (e *Edges) Add(source, target []byte) error {
	e.Builder.Edge(e.Text.Line, source, target)
	return e.Text.Spend(EdgeCost + len(source) + len(target))
}

// Weigh gives the latest edge a weight, unless value is nil.
func (e *Edges) Weigh(value []byte) (err error) {
	if value == nil {
		return nil
	}
	if e.weight == nil {
		if e.weight, err = e.Builder.Edges.Attribute(network.Weight); err != nil {
			return err
		}
		e.weight.Kind, e.weight.Default = table.Number, []byte("1")
	}
	e.weight.Set(value)
	return nil
}

// AddWeighted is Add and then Weigh.
func (e *Edges) AddWeighted(source, target, value []byte) error {
	if err := e.Add(source, target); err != nil {
		return err
	}
	return e.Weigh(value)
}

// AddSymmetric adds an edge that stands for both directions: twice, if the upload tells them apart.
func (e *Edges) AddSymmetric(source, target, value []byte) error {
	err := e.AddWeighted(source, target, value)
	if err == nil && (input.True(e.Builder.Options.Directed) || e.Builder.IsTwoMode()) && string(source) != string(target) {
		return e.AddWeighted(target, source, value)
	}
	return err
}
