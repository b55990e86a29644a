package grid

import (
	"sociogram/internal/fault"
	"sociogram/internal/format/build"
)

// joinByNumber gives each row to the node that has its place in the network file.
func (n *NodeTable) joinByNumber(b *build.Builder) error {
	if n.nodes.Len() != b.Nodes.Len() {
		return fault.Invalidf("it has %d values, but the network has %d nodes; send the one that belongs to this network", n.nodes.Len(), b.Nodes.Len())
	}
	for i, name := range n.first.names(len(n.nodes.Columns)) {
		n.nodes.Columns[i].Name = name
	}
	n.nodes.Remove(n.nodes.Columns[0])
	n.nodes.ID = b.Nodes.ID
	b.Join(n.nodes)
	return nil
}
