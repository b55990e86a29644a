package format

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"sociogram/internal/fault"
	"sociogram/internal/format/build"
	"sociogram/internal/format/delimited"
	"sociogram/internal/format/grid"
	"sociogram/internal/format/input"
)

// fileFormat is one kind of file. It has a table reader, a network reader, or
// neither, if it is listed only so that it is not taken for delimited text.
type fileFormat struct {
	// name is the value of the format option, and what the report calls it.
	name string
	// recognise reports whether a file starts as this format does. If it is nil, the format must be asked for.
	recognise func(input.Head) bool
	// table opens a file that holds rows, as a network or as a node table.
	table func(*input.File) (*grid.Table, error)
	// network reads a file that has a syntax for nodes and edges.
	network func(*input.File, *build.Builder) error
	// takes lists which of charset, delimiter and sheet it uses.
	takes []string
}

// formats are tried in order. Delimited text has no mark, and so comes last.
var formats = []fileFormat{
	{name: "gzip", recognise: magic("\x1f\x8b")},
	{name: "zstd", recognise: magic("\x28\xb5\x2f\xfd")},
	{name: "zip", recognise: magic("PK\x03\x04")},
	{name: "parquet", recognise: magic("PAR1\x15")},
	{name: "xls", recognise: magic("\xd0\xcf\x11\xe0")},
	{name: "pdf", recognise: magic("%PDF-")},
	{name: "xml", recognise: opening(`<(\?xml|!--|!doctype|(\w+:)?(graphml|gexf|html|graph)[\s>])`)},
	{name: "json", recognise: opening(`\{\s*("[^"]*"\s*:|\}\s*$)|\[\s*([{\["]|\]\s*$)`)},
	{name: "mtx", recognise: opening(`%+\s*matrixmarket`)},
	{name: "pajek", recognise: opening(`(.*[\r\n]+){0,50}?[ \t]*\*(vertices[ \t]+\d|network[ \t]|(arcs|edges)\s)`)},
	{name: "gml", recognise: opening(`((#|creator\s|version\s).*\s+)*graph\s*\[`)},
	{name: "dot", recognise: opening(`((#|//).*\s+|/\*(?s:.*?)\*/\s*)*(strict\s+)?(di)?graph(\s*"[^"]*"|\s+[^\s{]+)?\s*\{`)},
	{name: "dl", recognise: opening(`dl[\s,]+(n[rcm]?\s*[= ]\s*\d|format\b)`)},
	{name: "csv", recognise: func(input.Head) bool { return true }, table: delimited.Open, takes: []string{"charset", "delimiter"}},
}

// layouts are values of the format option that say how a table is laid out, whatever file holds it.
var layouts = []string{grid.EdgeList, grid.Matrix, grid.AdjacencyList}

func magic(prefix string) func(input.Head) bool {
	return func(head input.Head) bool { return bytes.HasPrefix(head.Bytes, []byte(prefix)) }
}

// opening recognises text that starts, after any spaces and in any case, with a pattern.
func opening(pattern string) func(input.Head) bool {
	const enough = 4 << 10
	start := regexp.MustCompile(`(?i)^\s*(?:` + pattern + `)`)
	return func(head input.Head) bool { return start.Match(head.Text[:min(len(head.Text), enough)]) }
}

func (f *fileFormat) readable() bool { return f.table != nil || f.network != nil }

// Names returns the values that the format option takes.
func Names() []string {
	var names []string
	for _, f := range formats {
		if f.readable() {
			names = append(names, f.name)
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
func formatOf(file *input.File) (*fileFormat, error) {
	i := slices.IndexFunc(formats, func(f fileFormat) bool { return f.name == file.Options.Format })
	if i < 0 {
		head := file.Head()
		i = slices.IndexFunc(formats, func(f fileFormat) bool { return f.recognise != nil && f.recognise(head) })
	}
	if !formats[i].readable() {
		return nil, fault.Invalidf("the file's content is %s, which cannot be read; save it as CSV, or upload with format=csv if it is delimited text", formats[i].name)
	}
	return &formats[i], nil
}

// checkOptions refuses the options that would have no effect on a format.
func (f *fileFormat) checkOptions(options Options) error {
	isTable := f.table != nil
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
		if option.given && !option.used && !slices.Contains(f.takes, option.name) {
			return fault.Invalidf("%s has no effect, since the file is read as %s; leave it out", option.name, f.name)
		}
	}
	return nil
}

func readNetwork(file *input.File, b *build.Builder) error {
	f, err := formatOf(file)
	if err != nil {
		return err
	}
	if err := f.checkOptions(file.Options); err != nil {
		return err
	}
	b.Format = f.name
	if f.network != nil {
		return f.network(file, b)
	}
	rows, err := f.table(file)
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
	if f.table == nil {
		return nil, fault.Invalidf("the file is %s, which holds a network and not a table; send it as the part called edges", f.name)
	}
	rows, err := f.table(file)
	if err != nil {
		return nil, err
	}
	return grid.ReadNodes(rows)
}
