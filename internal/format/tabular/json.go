package tabular

import (
	"encoding/json"
	"io"

	"sociogram/internal/engine/table"
)

// WriteJSON writes a table as an array of row objects, one to a line. A missing value is null.
func WriteJSON(w io.Writer, t *table.Table) error {
	keys := make([][]byte, len(t.Columns))
	for i, column := range t.Columns {
		keys[i] = append(appendString([]byte{','}, column.Name), ':')
	}
	if len(keys) > 0 {
		keys[0][0] = '{'
	}
	return writeRows(w, []byte{'['}, t.Rows(), "]\n", func(text []byte, row int) []byte {
		if row > 0 {
			text = append(text, ",\n"...)
		}
		for i, column := range t.Columns {
			text = AppendJSON(append(text, keys[i]...), column, row)
		}
		return append(text, '}')
	})
}

// AppendJSON appends one cell as a JSON value.
func AppendJSON(text []byte, column *table.Column, row int) []byte {
	switch {
	case column.IsNull(row):
		return append(text, "null"...)
	case column.Kind == table.Text || column.Kind == table.Time:
		return appendString(text, column.Text(row))
	default:
		return column.AppendText(text, row)
	}
}

// appendString spares the usual id, which needs no escapes, an allocation.
func appendString(text []byte, value string) []byte {
	for i := range len(value) {
		if c := value[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' {
			quoted, _ := json.Marshal(value) // a string cannot fail
			return append(text, quoted...)
		}
	}
	return append(append(append(text, '"'), value...), '"')
}
