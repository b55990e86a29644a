package format

import (
	"slices"
	"strings"

	"sociogram/internal/fault"
	"sociogram/internal/format/build"
	"sociogram/internal/format/codec"
	"sociogram/internal/format/delimited"
	"sociogram/internal/format/dl"
	"sociogram/internal/format/dot"
	"sociogram/internal/format/gexf"
	"sociogram/internal/format/gml"
	"sociogram/internal/format/graphml"
	"sociogram/internal/format/grid"
	"sociogram/internal/format/input"
	"sociogram/internal/format/metis"
	"sociogram/internal/format/mtx"
	"sociogram/internal/format/nodelink"
	"sociogram/internal/format/pajek"
	"sociogram/internal/format/parquet"
	"sociogram/internal/format/sif"
	"sociogram/internal/format/xlsx"
)

// formats are tried in order. Delimited text has no mark, and so comes last.
var formats = []*codec.Format{
	&xlsx.Format,
	&parquet.Format,
	{Name: "gzip", Recognise: codec.Magic("\x1f\x8b")},
	{Name: "zstd", Recognise: codec.Magic("\x28\xb5\x2f\xfd")},
	{Name: "zip", Recognise: codec.Magic("PK\x03\x04")},
	{Name: "xls", Recognise: codec.Magic("\xd0\xcf\x11\xe0")},
	{Name: "pdf", Recognise: codec.Magic("%PDF-")},
	&graphml.Format,
	&gexf.Format,
	{Name: "xml", Recognise: codec.Opening(`<(\?xml|!--|!doctype|(\w+:)?(graphml|gexf|html|graph)[\s>])`)},
	&nodelink.Format,
	&mtx.Format,
	&pajek.Format,
	&gml.Format,
	&dot.Format,
	&dl.Format,
	&metis.Format,
	&sif.Format,
	&delimited.Format,
}

// layouts are values of the format option that say how a table is laid out, whatever file holds it.
var layouts = []string{grid.EdgeList, grid.Matrix, grid.AdjacencyList}

func readable(f *codec.Format) bool { return f.Table != nil || f.Network != nil }

// Names returns the values that the format option takes.
func Names() []string {
	var names []string
	for _, f := range formats {
		if readable(f) {
			names = append(names, f.Name)
		}
	}
	return append(names, layouts...)
}

func checkFormat(name string) error {
	if name != "" && !slices.Contains(Names(), name) {
		return fault.Invalidf("format %s is not known; it must be one of %s, or be left out", build.Quote(name), strings.Join(Names(), ", "))
	}
	return nil
}

// formatOf returns the format that the options name, or else that the file shows.
func formatOf(file *input.File) (*codec.Format, error) {
	i := slices.IndexFunc(formats, func(f *codec.Format) bool { return f.Name == file.Options.Format })
	if i < 0 {
		head := file.Head()
		i = slices.IndexFunc(formats, func(f *codec.Format) bool { return f.Recognise != nil && f.Recognise(head) })
	}
	if !readable(formats[i]) {
		return nil, fault.Invalidf("the file's content is %s, which cannot be read; save it as CSV, or upload with format=csv if it is delimited text", formats[i].Name)
	}
	return formats[i], nil
}

// checkOptions refuses the options that would have no effect on a format.
func checkOptions(f *codec.Format, options Options) error {
	isTable := f.Table != nil
	for _, option := range []struct {
		name        string
		given, used bool
	}{
		{"charset", options.Charset != "", false},
		{"delimiter", options.Delimiter != "", false},
		{"sheet", options.Sheet != "", false},
		{"source", options.Source != "", isTable},
		{"target", options.Target != "", isTable},
		{"header", options.Header != nil, isTable},
		{"format=" + options.Format, slices.Contains(layouts, options.Format), isTable},
	} {
		if option.given && !option.used && !slices.Contains(f.Takes, option.name) {
			return fault.Invalidf("%s has no effect, since the file is read as %s; leave it out", option.name, f.Name)
		}
	}
	return nil
}

func readNetwork(file *input.File, b *build.Builder) error {
	f, err := formatOf(file)
	if err != nil {
		return err
	}
	if err := checkOptions(f, file.Options); err != nil {
		return err
	}
	b.Format = f.Name
	if f.Network != nil {
		return f.Network(file, b)
	}
	rows, err := f.Table(file)
	if err != nil {
		return err
	}
	return grid.ReadNetwork(rows, b)
}

func readNodeTable(file *input.File) (*grid.NodeTable, error) {
	f, err := formatOf(file)
	if err != nil {
		return nil, err
	}
	if f.Table == nil {
		return nil, fault.Invalidf("the file is %s, which holds a network and not a table; send it as the part called edges", f.Name)
	}
	rows, err := f.Table(file)
	if err != nil {
		return nil, err
	}
	return grid.ReadNodes(rows)
}
