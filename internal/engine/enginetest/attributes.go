package enginetest

import (
	"maps"

	"sociogram/internal/engine/network"
	"sociogram/internal/engine/table"
)

// With returns a network with further node attributes.
func With(n *network.Network, columns ...*table.Column) *network.Network {
	wider := *n
	wider.Nodes, wider.Info.NodeAttributes = n.Nodes.With(columns...), maps.Clone(n.Info.NodeAttributes)
	for _, column := range wider.Attributes() {
		wider.Info.NodeAttributes[column.Name] = column.Kind
	}
	return &wider
}
