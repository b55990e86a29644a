package tabular

import (
	"bufio"
	"encoding/csv"
	"io"
	"regexp"
	"strings"

	"sociogram/internal/engine/table"
)

// WriteCSV writes a table with a header row. A missing value is an empty cell.
func WriteCSV(w io.Writer, t *table.Table) error {
	writer := csv.NewWriter(bufio.NewWriterSize(w, bufferBytes))
	cells := t.Names()
	for i, name := range cells {
		cells[i] = defuse(name)
	}
	err := writer.Write(cells)
	for row := 0; row < t.Rows() && err == nil; row++ {
		for i, column := range t.Columns {
			if cells[i] = column.Text(row); column.Kind == table.Text {
				cells[i] = defuse(cells[i])
			}
		}
		err = writer.Write(cells)
	}
	writer.Flush()
	return writer.Error()
}

// harmless matches numbers and bare handles, which start as formulas do but can call nothing.
var harmless = regexp.MustCompile(`^(?:[-+](?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|@[\pL\pM\pN_.]+)$`)

// defuse puts an apostrophe before text that a spreadsheet would run as a formula.
func defuse(text string) string {
	start := strings.TrimLeft(text, " \n")
	if start == "" || !strings.ContainsAny(start[:1], "=+-@\t\r") || harmless.MatchString(text) {
		return text
	}
	return "'" + text
}
