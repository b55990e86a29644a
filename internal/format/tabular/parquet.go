package tabular

import (
	"io"
	"slices"
	"unsafe"

	"github.com/klauspost/compress/s2"
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"golang.org/x/sync/errgroup"

	"sociogram/internal/engine/table"
)

// writeParquet writes a table as Parquet, with Snappy. Every column is typed and may hold nulls.
func writeParquet(w io.Writer, t *table.Table) error {
	writer := parquet.NewWriter(w, schemaOf(t), parquet.Compression(quickSnappy{&parquet.Snappy}), parquet.WriteBufferSize(64<<10))
	var groups []*parquet.ConcurrentRowGroupWriter
	for next := 0; next < t.Rows(); {
		var filling errgroup.Group
		filled := 0
		for ; filled < groupsAtOnce && next < t.Rows(); filled++ {
			if filled == len(groups) {
				groups = append(groups, writer.BeginRowGroup())
			}
			group, start := groups[filled], next
			end, _ := rowGroup(t, start)
			filling.Go(func() error { return fillGroup(group, t, start, end) })
			next = end
		}
		if err := filling.Wait(); err != nil {
			return err
		}
		for _, group := range groups[:filled] {
			if _, err := group.Commit(); err != nil {
				return err
			}
		}
	}
	return writer.Close()
}

func fillGroup(group *parquet.ConcurrentRowGroupWriter, t *table.Table, start, end int) error {
	const batchRows = 1 << 10
	batch := make([]parquet.Value, min(batchRows, end-start))
	for i, out := range group.ColumnWriters() {
		for first := start; first < end; first += batchRows {
			values := batch[:min(batchRows, end-first)]
			for row := range values {
				values[row] = parquetValue(t.Columns[i], first+row, i)
			}
			if _, err := out.WriteRowValues(values); err != nil {
				return err
			}
		}
	}
	return group.Flush()
}

// quickSnappy packs less hard than the library's own codec, in two thirds of the time.
type quickSnappy struct{ compress.Codec }

func (quickSnappy) Encode(room, page []byte) ([]byte, error) { return s2.EncodeSnappy(room, page), nil }

// A row group is held in memory until it is whole, and ends at either limit.
const groupRows, groupBytes, groupsAtOnce = 1 << 16, 8 << 20, 2

// rowGroup returns the end of the row group that starts at a row, and the size of its values.
func rowGroup(t *table.Table, start int) (end, bytes int) {
	texts := slices.DeleteFunc(slices.Clone(t.Columns), func(c *table.Column) bool { return c.Kind != table.Text })
	for end = start; end < min(start+groupRows, t.Rows()) && bytes < groupBytes; end++ {
		bytes += 8 * len(t.Columns)
		for _, column := range texts {
			if !column.IsNull(end) {
				bytes += len(column.Text(end))
			}
		}
	}
	return end, bytes
}

// parquetBytes returns the memory that writeParquet takes.
func parquetBytes(t *table.Table) int {
	const copies, perColumn, perChunk = 4, 64 << 10, 2 << 10
	largest, groups := 0, 0
	for start, bytes := 0, 0; start < t.Rows(); groups++ {
		start, bytes = rowGroup(t, start)
		largest = max(largest, bytes)
	}
	held := min(groups, groupsAtOnce)
	return copies*held*largest + (perColumn*max(held, 1)+perChunk*groups)*len(t.Columns)
}

func parquetValue(column *table.Column, row, leaf int) parquet.Value {
	switch {
	case column.IsNull(row):
		return parquet.NullValue().Level(0, 0, leaf)
	case column.Kind == table.Text:
		text := column.Dictionary.At(int(column.Code(row)))
		return parquet.ByteArrayValue(unsafe.Slice(unsafe.StringData(text), len(text))).Level(0, 1, leaf) // the writer only reads it
	case column.Kind == table.Number:
		return parquet.DoubleValue(column.Floats[row]).Level(0, 1, leaf)
	case column.Kind == table.Boolean:
		return parquet.BooleanValue(column.Ints[row] != 0).Level(0, 1, leaf)
	}
	return parquet.Int64Value(column.Ints[row]).Level(0, 1, leaf)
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
