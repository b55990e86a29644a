package store

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"sociogram/internal/engine/table"
)

// formatVersion is the version of the layout below. A change to what is written
// raises it, and the reader goes on reading every earlier version.
const formatVersion = 1

// Bundle describes a set of stored tables. Each array in them is one numbered
// part, in little-endian order, cut into chunks.
type Bundle struct {
	Version int                    `json:"version"`
	ID      string                 `json:"id"`
	Tables  map[string]TableLayout `json:"tables"`
	// Dictionaries are listed apart because columns share them.
	Dictionaries []dictionaryLayout `json:"dictionaries"`
}

// TableLayout describes one stored table.
type TableLayout struct {
	Rows    int            `json:"rows"`
	Columns []ColumnLayout `json:"columns"`
}

// ColumnLayout describes one stored column.
type ColumnLayout struct {
	Name string     `json:"name"`
	Kind table.Kind `json:"kind"`
	// Part holds the values or codes. It is 0 for a Text column that is its dictionary.
	Part       int `json:"part,omitempty"`
	Dictionary int `json:"dictionary,omitempty"`
}

type dictionaryLayout struct {
	Count    int `json:"count"`
	Bytes    int `json:"bytes"`
	EndsPart int `json:"ends_part"`
	DataPart int `json:"data_part"`
}

// Bytes returns at least the memory that one of the tables takes once it is read.
func (b *Bundle) Bytes(name string) int64 {
	bytes, counted := 0, map[int]bool{}
	for _, column := range b.Tables[name].Columns {
		if column.Kind != table.Text {
			bytes += 8 * b.Tables[name].Rows
			continue
		}
		bytes += 4 * b.Tables[name].Rows
		if dictionary := b.Dictionaries[column.Dictionary]; !counted[column.Dictionary] {
			counted[column.Dictionary] = true
			bytes += dictionary.Bytes + 8*dictionary.Count
		}
	}
	return int64(bytes)
}

// addTables writes tables as parts, and returns their description.
func (w *chunkWriter) addTables(tables map[string]*table.Table) *Bundle {
	bundle := &Bundle{Version: formatVersion, ID: w.bundleID, Tables: map[string]TableLayout{}}
	dictionaries := map[*table.Strings]int{}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		layout := TableLayout{Rows: tables[name].Rows()}
		for _, column := range tables[name].Columns {
			stored := ColumnLayout{Name: column.Name, Kind: column.Kind}
			switch {
			case column.Kind == table.Number:
				stored.Part = writePart(w, column.Floats)
			case column.Kind != table.Text:
				stored.Part = writePart(w, column.Ints)
			case column.Codes != nil:
				stored.Part = writePart(w, column.Codes)
			}
			if strings := column.Dictionary; strings != nil {
				if _, written := dictionaries[strings]; !written {
					dictionaries[strings] = len(bundle.Dictionaries)
					bundle.Dictionaries = append(bundle.Dictionaries, dictionaryLayout{
						Count: strings.Len(), Bytes: len(strings.Data),
						EndsPart: writePart(w, strings.Ends), DataPart: writePart(w, []byte(strings.Data)),
					})
				}
				stored.Dictionary = dictionaries[strings]
			}
			layout.Columns = append(layout.Columns, stored)
		}
		bundle.Tables[name] = layout
	}
	return bundle
}

// tableReader reads a bundle's tables, and each dictionary only once.
type tableReader struct {
	chunkReader
	bundle       *Bundle
	dictionaries map[int]*table.Strings
}

func (s *Store) openBundle(ctx context.Context, bundle *Bundle) *tableReader {
	r := &tableReader{chunkReader{ctx: ctx, store: s, bundleID: bundle.ID}, bundle, map[int]*table.Strings{}}
	if bundle.Version > formatVersion {
		r.err = fmt.Errorf("the tables are in format %d, and this Sociogram reads up to %d", bundle.Version, formatVersion)
	}
	return r
}

// read returns a table with the named columns, or with all of them if none is named.
func (r *tableReader) read(name string, only ...string) (*table.Table, error) {
	layout := r.bundle.Tables[name]
	t := table.New()
	for _, stored := range layout.Columns {
		if len(only) > 0 && !slices.Contains(only, stored.Name) {
			continue
		}
		column := &table.Column{Name: stored.Name, Kind: stored.Kind}
		switch stored.Kind {
		case table.Number:
			column.Floats = readPart[float64](&r.chunkReader, stored.Part, layout.Rows)
		case table.Text:
			column.Dictionary = r.dictionary(stored.Dictionary)
			if stored.Part != 0 {
				column.Codes = readPart[int32](&r.chunkReader, stored.Part, layout.Rows)
			}
		default:
			column.Ints = readPart[int64](&r.chunkReader, stored.Part, layout.Rows)
		}
		t.Columns = append(t.Columns, column)
	}
	return t, r.err
}

func (r *tableReader) dictionary(index int) *table.Strings {
	if r.dictionaries[index] == nil {
		layout := r.bundle.Dictionaries[index]
		r.dictionaries[index] = &table.Strings{
			Ends: readPart[int64](&r.chunkReader, layout.EndsPart, layout.Count),
			Data: string(readPart[byte](&r.chunkReader, layout.DataPart, layout.Bytes)),
		}
	}
	return r.dictionaries[index]
}

// ReadTable returns one of a bundle's tables, which must exist: the named columns, or all of them if none is named.
func (s *Store) ReadTable(ctx context.Context, bundle *Bundle, name string, only ...string) (*table.Table, error) {
	return s.openBundle(ctx, bundle).read(name, only...)
}
