// Package hint carries, in an export, what its format has no way to say, so that it
// reads back as the same network. The hints are a JSON object that other programs ignore.
package hint

import (
	"encoding/json"
	"slices"

	"sociogram/internal/engine/network"
	"sociogram/internal/engine/table"
	"sociogram/internal/format/build"
	"sociogram/internal/format/input"
	"sociogram/internal/format/output"
)

// Name is what the hints are called in a file.
const Name = "sociogram"

type hints struct {
	// Unweighted and OneMode are set only where an attribute's name would suggest otherwise.
	Unweighted bool        `json:"unweighted,omitempty"`
	OneMode    bool        `json:"one_mode,omitempty"`
	Nodes      []attribute `json:"nodes,omitempty"`
	Edges      []attribute `json:"edges,omitempty"`
}

type attribute struct {
	Name string     `json:"name"`
	Kind table.Kind `json:"type"`
}

// Of returns a network's hints. They hold no angle brackets, so they can stand in XML.
func Of(n *output.Network) []byte {
	text, _ := json.Marshal(hints{ // strings and flags cannot fail
		Unweighted: !n.Weighted && slices.ContainsFunc(n.Edges.Names(), build.IsWeightName),
		OneMode:    !n.TwoMode && slices.ContainsFunc(n.Nodes.Names(), build.MayMarkModes),
		Nodes:      describe(n.Nodes), Edges: describe(n.Edges),
	})
	return text
}

func describe(t *table.Table) []attribute {
	attributes := make([]attribute, len(t.Columns))
	for i, column := range t.Columns {
		attributes[i] = attribute{column.Name, column.Kind}
	}
	return attributes
}

// Unlabelled reports whether there are hints, and they give the nodes no label.
func Unlabelled(text []byte) bool {
	var h hints
	return json.Unmarshal(text, &h) == nil && !slices.ContainsFunc(h.Nodes, func(a attribute) bool { return a.Name == network.Label })
}

// Apply gives any hints to a builder that has read their file. The upload's options outrank them.
func Apply(b *build.Builder, text []byte) error {
	var h hints
	if len(text) > 0 && (json.Unmarshal(text, &h) != nil || !plausible(h.Nodes) || !plausible(h.Edges)) {
		b.Notef("The attribute types that the file lists under %s are damaged, and were ignored.", Name)
		return nil
	}
	if h.Unweighted && b.Options.Weight == "" {
		b.Options.Weight = input.NoWeight
	}
	if h.OneMode && b.Options.TwoMode == nil {
		b.Options.TwoMode = new(false)
	}
	if err := arrange(&b.Nodes.Rows, h.Nodes); err != nil {
		return err
	}
	return arrange(&b.Edges, h.Edges)
}

func plausible(attributes []attribute) bool {
	kinds := []table.Kind{table.Text, table.Integer, table.Number, table.Boolean, table.Time}
	return len(attributes) <= build.MaxAttributes && !slices.ContainsFunc(attributes, func(a attribute) bool { return !slices.Contains(kinds, a.Kind) })
}

// arrange gives attributes their types and their order.
func arrange(rows *build.Rows, attributes []attribute) error {
	for _, a := range slices.Backward(attributes) {
		column, err := rows.Attribute(a.Name)
		if err != nil {
			return err
		}
		if i := slices.Index(rows.Columns, column); i >= 0 {
			column.Kind = a.Kind
			rows.Columns = slices.Insert(slices.Delete(rows.Columns, i, i+1), 0, column)
		}
	}
	return nil
}
