package grid

import (
	"bytes"
	"slices"

	"sociogram/internal/engine/network"
	"sociogram/internal/fault"
	"sociogram/internal/format/build"
	"sociogram/internal/format/input"
)

// WeightKind heads the column by which an edge list says, in every row, that its weights are lengths.
const WeightKind = "weight_kind"

// IsWeightKind reports whether a column's name is WeightKind, however it is spelt.
func IsWeightKind(name string) bool { return key(name) == key(WeightKind) }

// takeWeightKind tells a builder what that column says. One that never says length is only an attribute.
func takeWeightKind(b *build.Builder) error {
	i := slices.IndexFunc(b.Edges.Columns, func(c *build.Column) bool { return IsWeightKind(c.Name) })
	if i < 0 || b.Edges.Find(network.Weight) == nil {
		return nil
	}
	kinds, lengths, other := b.Edges.Columns[i], false, []byte(nil)
	for _, kind := range kinds.Values() {
		if bytes.EqualFold(build.Trim(kind), []byte(input.Length)) {
			lengths = true
		} else {
			other = kind
		}
	}
	switch {
	case lengths && other == nil:
		b.Lengths = true
		b.Edges.Remove(kinds)
	case lengths && b.Options.WeightKind == "" && b.Options.Weight != input.NoWeight:
		return fault.Invalidf("column %s says length in some rows and %s in others, but all weights must be of one kind; correct it, or say which with weight_kind", build.Quote(kinds.Name), build.Quote(other))
	}
	return nil
}
