package nodelink

import (
	"fmt"
	"io"
	"slices"

	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/network"
	"sociogram/internal/engine/table"
	"sociogram/internal/format/hint"
	"sociogram/internal/format/output"
	"sociogram/internal/format/tabular"
)

// write writes what NetworkX's node_link_graph reads.
func write(w io.Writer, n *output.Network) error {
	ends := []*table.Column{table.Coded(network.Source, n.IDs, n.From), table.Coded(network.Target, n.IDs, n.To)}
	return output.Stream(w,
		output.Fixed(fmt.Sprintf(`{"directed":%t,"multigraph":%t,"graph":{%q:%s},`+"\n"+`"nodes":[`, n.Directed, hasRepeats(n), hint.Name, hint.Of(n))),
		objects(slices.Concat([]*table.Column{table.Packed(network.ID, n.IDs)}, n.Nodes.Columns)),
		output.Fixed("],\n"+`"edges":[`),
		objects(append(ends, n.Edges.Columns...)),
		output.Fixed("]}\n"),
	)
}

// objects writes an object for each row, without its missing values. The first column has none.
func objects(columns []*table.Column) output.Part {
	names, keys := table.Texts("", table.New(columns...).Names()), make([][]byte, len(columns))
	for i := range keys {
		keys[i] = append(tabular.AppendJSON([]byte{','}, names, i), ':')
	}
	keys[0][0] = '{'
	return output.Part{Count: columns[0].Len(), Append: func(text []byte, row int) []byte {
		if row > 0 {
			text = append(text, ',')
		}
		text = append(text, '\n')
		for i, column := range columns {
			if !column.IsNull(row) {
				text = tabular.AppendJSON(append(text, keys[i]...), column, row)
			}
		}
		return append(text, '}')
	}}
}

// hasRepeats reports whether two edges join the same nodes, which NetworkX would merge unless it is told.
func hasRepeats(n *output.Network) bool {
	list := graph.Edges{Nodes: n.IDs.Len(), From: n.From, To: n.To}
	loops := map[int32]bool{}
	for edge, from := range n.From {
		if from == n.To[edge] {
			loops[from] = true
		}
	}
	ties := list.Directed()
	if !n.Directed {
		ties = ties.Undirected()
	}
	return ties.Ties()+len(loops) < len(n.From)
}
