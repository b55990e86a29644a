package delimited

import (
	"io"
	"slices"

	"sociogram/internal/engine/network"
	"sociogram/internal/engine/table"
	"sociogram/internal/format/codec"
	"sociogram/internal/format/input"
	"sociogram/internal/format/output"
	"sociogram/internal/format/tabular"
)

// Format declares the format. Delimited text has no mark, so any file may be it.
var Format = codec.Format{
	Name: "csv", Recognise: func(input.Head) bool { return true }, Table: Open, Takes: []string{"charset", "delimiter"},
	Write: write, MediaType: "text/csv; charset=utf-8", Extension: "csv",
}

// write writes a row for each edge, and one with no target for each node that
// has no edge. A directed network has Gephi's type column. There is no place
// for node attributes, but what jobs found is given for both ends of each edge.
func write(w io.Writer, n *output.Network) error {
	from, to, edges := slices.Clone(n.From), slices.Clone(n.To), table.Sequence(len(n.From))
	hasEdge := make([]bool, n.IDs.Len())
	for edge, source := range n.From {
		hasEdge[source], hasEdge[n.To[edge]] = true, true
	}
	for v, has := range hasEdge {
		if !has {
			from, to, edges = append(from, int32(v)), append(to, table.NullCode), append(edges, -1)
		}
	}
	rows := table.New(table.Coded(network.Source, n.IDs, from), table.Coded(network.Target, n.IDs, to))
	attributes := n.Edges.Take(edges).Columns
	if n.Weighted {
		rows, attributes = rows.With(attributes[0]), attributes[1:]
	}
	if n.Directed {
		rows = rows.With(table.Coded("type", table.Pack([]string{"Directed"}), make([]int32, len(from))))
	}
	for _, column := range n.Found {
		attributes = append(attributes, column.Take(from).Renamed("source_"+column.Name), column.Take(to).Renamed("target_"+column.Name))
	}
	return tabular.WriteCSV(w, rows.With(attributes...))
}
