package tabular

import (
	"io"
	"unsafe"

	"github.com/parquet-go/parquet-go"

	"sociogram/internal/engine/table"
)

// WriteParquet writes a table as Parquet, with Snappy. Every column is typed and may hold nulls.
func WriteParquet(w io.Writer, t *table.Table) error {
	const groupRows, batchRows = 1 << 17, 1 << 10
	writer := parquet.NewWriter(w, schemaOf(t), parquet.Compression(&parquet.Snappy), parquet.WriteBufferSize(bufferBytes))
	values := make([]parquet.Value, 0, batchRows)
	for start := 0; start < t.Rows(); start += groupRows {
		end := min(start+groupRows, t.Rows())
		for i, out := range writer.ColumnWriters() {
			for row := start; row < end; values = values[:0] {
				for ; row < end && len(values) < batchRows; row++ {
					values = append(values, parquetValue(t.Columns[i], row, i))
				}
				if _, err := out.WriteRowValues(values); err != nil {
					return err
				}
			}
		}
		if err := writer.Flush(); err != nil {
			return err
		}
	}
	return writer.Close()
}

func parquetValue(column *table.Column, row, leaf int) (value parquet.Value) {
	switch {
	case column.IsNull(row):
		return value.Level(0, 0, leaf)
	case column.Kind == table.Text:
		text := column.Text(row)
		value = parquet.ByteArrayValue(unsafe.Slice(unsafe.StringData(text), len(text))) // the writer only reads it
	case column.Kind == table.Number:
		value = parquet.DoubleValue(column.Floats[row])
	case column.Kind == table.Boolean:
		value = parquet.BooleanValue(column.Ints[row] != 0)
	default:
		value = parquet.Int64Value(column.Ints[row])
	}
	return value.Level(0, 1, leaf)
}

var parquetTypes = map[table.Kind]parquet.Node{
	table.Text:    parquet.Encoded(parquet.String(), &parquet.Plain), // the default is an encoding that older readers lack
	table.Integer: parquet.Int(64),
	table.Number:  parquet.Leaf(parquet.DoubleType),
	table.Boolean: parquet.Leaf(parquet.BooleanType),
	table.Time:    parquet.Timestamp(parquet.Microsecond),
}

// orderedGroup keeps the table's order of columns, which a Group would sort by name.
type orderedGroup struct {
	parquet.Group
	fields []parquet.Field
}

func (g orderedGroup) Fields() []parquet.Field { return g.fields }

func schemaOf(t *table.Table) *parquet.Schema {
	root := orderedGroup{Group: parquet.Group{}}
	for _, column := range t.Columns {
		node := parquet.Optional(parquetTypes[column.Kind])
		root.Group[column.Name] = node
		root.fields = append(root.fields, parquet.Group{column.Name: node}.Fields()...)
	}
	return parquet.NewSchema("table", root)
}
