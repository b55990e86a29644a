package scan

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sociogram/internal/engine/table"
	"sociogram/internal/fault"
	"sociogram/internal/format/build"
	"sociogram/internal/format/input"
	"sociogram/internal/format/output"
)

// Legend heads an export to a format that numbers its nodes and has few types,
// where other programs skip it. It says that the labels are the ids, and gives
// the true name and type behind each key.
type Legend struct {
	Directed bool    `json:"directed,omitempty"`
	TwoMode  bool    `json:"two_mode,omitempty"`
	Weighted bool    `json:"weighted,omitempty"`
	Nodes    []Field `json:"nodes,omitempty"`
	Edges    []Field `json:"edges,omitempty"`
}

// Field is an attribute in a legend.
type Field struct {
	Key  string     `json:"key"`
	Name string     `json:"name"`
	Kind table.Kind `json:"type"`
	// Column is set only in writing.
	Column *table.Column `json:"-"`
}

var notInKeys = regexp.MustCompile(`[^A-Za-z0-9_]+`)

// Fields gives each column a key that any program takes, unlike the others and the reserved ones in any case.
func Fields(columns []*table.Column, reserved []string) []Field {
	const longest = 100
	taken := map[string]bool{}
	for _, key := range reserved {
		taken[key] = true
	}
	fields := make([]Field, len(columns))
	for i, column := range columns {
		stem := strings.Trim(notInKeys.ReplaceAllString(column.Name, "_"), "_")
		if stem = cmp.Or(stem[:min(len(stem), longest)], "column"); stem[0] <= '9' {
			stem = "column_" + stem
		}
		key := stem
		for number := 2; taken[strings.ToLower(key)]; number++ {
			key = stem + "_" + strconv.Itoa(number)
		}
		taken[strings.ToLower(key)] = true
		fields[i] = Field{Key: key, Name: column.Name, Kind: column.Kind, Column: column}
	}
	return fields
}

// Encode returns the legend as one line of JSON. It refuses a network whose lines might be too long to read back.
func (l Legend) Encode(n *output.Network) ([]byte, error) {
	const longestEscape = len("&quot;")
	l.Directed, l.TwoMode, l.Weighted = n.Directed, n.TwoMode, n.Weighted
	encoded, err := json.Marshal(l)
	size := len(encoded) + longest(n.IDs)
	for _, field := range slices.Concat(l.Nodes, l.Edges) {
		if field.Kind == table.Text {
			size += longest(field.Column.Dictionary)
		}
	}
	if size > MaxTokenBytes/longestEscape {
		return nil, fault.Invalidf("the network's longest texts come to over %d MiB, which is too much for a line of this format; export it with format=graphml", MaxTokenBytes/longestEscape>>20)
	}
	return encoded, err
}

func longest(texts *table.Strings) (length int) {
	for i := range texts.Len() {
		length = max(length, len(texts.At(i)))
	}
	return length
}

// ReadLegend tells a builder and its attributes what a legend says.
func (t *Text) ReadLegend(encoded []byte, b *build.Builder, nodes, edges *Attributes) (*Legend, error) {
	var l Legend
	if err := json.Unmarshal(encoded, &l); err != nil {
		return nil, t.Invalidf("the legend that Sociogram wrote is damaged; export the network again, or remove the line")
	}
	if l.Directed {
		b.Direction = build.Directed
	}
	// Attributes must not pass for modes or weights by their names alone.
	if !l.TwoMode && b.Options.TwoMode == nil {
		b.Options.TwoMode = new(false)
	}
	err := cmp.Or(nodes.declare(l.Nodes), edges.declare(l.Edges))
	if !l.Weighted && slices.ContainsFunc(build.WeightNames, func(name string) bool { return b.Edges.Find(name) != nil }) {
		b.Options.Weight = cmp.Or(b.Options.Weight, input.NoWeight)
	}
	return &l, err
}

func (a *Attributes) declare(fields []Field) error {
	for _, field := range fields {
		slot, err := a.add(field.Key, field.Name)
		if err != nil {
			return err
		}
		slot.Kind = field.Kind
	}
	return nil
}
