package parquet

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"

	"sociogram/internal/engine/table"
	"sociogram/internal/fault"
	"sociogram/internal/format/build"
)

// column reads one column's values in order.
type column struct {
	name  string
	kind  table.Kind
	spell speller
	leaf  int // among a row group's chunks

	// A column with a step is not stored: it counts from start.
	start, step int64

	pages         parquet.Pages
	page          parquet.Page
	values        parquet.ValueReader
	buffer, ahead []parquet.Value
}

// leaves returns the columns that have one value to a row, and the names of those that hold lists.
func leaves(node *parquet.Column) (columns []*column, lists []string) {
	name := strings.ToValidUTF8(strings.Join(node.Path(), "."), "\ufffd")
	switch {
	case node.MaxRepetitionLevel() > 0:
		return nil, []string{node.Path()[0]}
	case node.Leaf():
		kind, spell := spellerOf(node.Type())
		return []*column{{name: name, kind: kind, spell: spell, leaf: node.Index()}}, nil
	}
	for _, child := range node.Columns() {
		more, moreLists := leaves(child)
		columns, lists = append(columns, more...), append(lists, moreLists...)
	}
	return columns, lists
}

// begin moves on to a row group.
func (c *column) begin(chunks []parquet.ColumnChunk) {
	const batch = 256
	if c.step != 0 {
		return
	}
	if c.pages == nil {
		c.buffer = make([]parquet.Value, batch)
	} else {
		c.pages.Close()
	}
	c.pages, c.values, c.ahead = chunks[c.leaf].Pages(), nil, nil
}

// appendNext appends the value of the next row, which has the given number, or nothing if it is null.
func (c *column) appendNext(text []byte, row int) ([]byte, error) {
	if c.step != 0 {
		return strconv.AppendInt(text, c.start+int64(row-1)*c.step, 10), nil
	}
	for len(c.ahead) == 0 {
		if err := c.readOn(); err != nil {
			return nil, damaged(err)
		}
	}
	value, start := c.ahead[0], len(text)
	if c.ahead = c.ahead[1:]; value.IsNull() {
		return text, nil
	}
	if text = c.spell(text, value); c.kind == table.Text && !utf8.Valid(text[start:]) {
		return nil, fault.Invalidf("row %d: column %s holds bytes that are not UTF-8 text; leave it out, or save it as text", row, build.Quote(c.name))
	}
	return text, nil
}

func (c *column) readOn() (err error) {
	if c.values == nil {
		parquet.Release(c.page)
		if c.page, err = c.pages.ReadPage(); err != nil {
			return err
		}
		c.values = c.page.Values()
	}
	count, err := c.values.ReadValues(c.buffer)
	switch c.ahead = c.buffer[:count]; {
	case errors.Is(err, io.EOF):
		c.values = nil
		return nil
	case count == 0 && err == nil:
		return io.ErrNoProgress
	}
	return err
}
