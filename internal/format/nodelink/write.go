package nodelink

import (
	"fmt"
	"io"
	"slices"

	"sociogram/internal/engine/network"
	"sociogram/internal/engine/table"
	"sociogram/internal/format/legend"
	"sociogram/internal/format/output"
	"sociogram/internal/format/tabular"
)

// write writes what NetworkX's node_link_graph reads.
func write(w io.Writer, n *output.Network) error {
	ends := []*table.Column{table.Coded(network.Source, n.IDs, n.From), table.Coded(network.Target, n.IDs, n.To)}
	return output.Stream(w,
		output.Fixed(fmt.Sprintf(`{"directed":%t,"multigraph":%t,"graph":{%q:%s},`+"\n"+`"nodes":[`+"\n", n.Directed, n.HasRepeats(), legend.Name, legend.Of(n))),
		tabular.Objects(slices.Concat([]*table.Column{table.Packed(network.ID, n.IDs)}, n.Nodes.Columns), false),
		output.Fixed("],\n"+`"edges":[`+"\n"),
		tabular.Objects(append(ends, n.Edges.Columns...), false),
		output.Fixed("]}\n"),
	)
}
