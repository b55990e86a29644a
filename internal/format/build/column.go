package build

import (
	"encoding/binary"
	"iter"

	"sociogram/internal/engine/table"
)

// Column gathers an attribute's values as text. Its type is settled once all are
// known, so that one `007` at the end keeps every value as it was written.
type Column struct {
	Name string
	// Kind is the type that the file declares. If there is none, or a value belies it, the values decide.
	Kind table.Kind
	// Default, unless nil, is the value of the rows that have none.
	Default []byte
	// Spelling is how numbers may be written.
	Spelling Spelling
	// Required says that, as the weight, it must have a value in every row. Otherwise a missing weight counts 1.
	Required bool

	rows    *Rows
	blocks  [][]byte // for each value: its distance from the row before, its length, and its text
	room    int      // of the blocks
	lastRow int
	filled  int
	place   int // among the cells of the innermost Record that has it
}

// Quoted is the Kind of strings in a format that has no type for times. They are times if all read as times, and otherwise text.
const Quoted table.Kind = "quoted"

// Declare adds to what a file says of a column's type, for formats that can say it more than once.
func (c *Column) Declare(kind table.Kind) {
	switch {
	case c.Kind == "" || c.Kind == kind:
		c.Kind = kind
	case isNumeric(c.Kind) && isNumeric(kind):
		c.Kind = table.Number
	case kind != "":
		c.Kind = Quoted
	}
}

func isNumeric(kind table.Kind) bool { return kind == table.Integer || kind == table.Number }

// Set gives the latest row a value, which it copies.
func (c *Column) Set(text []byte) { c.setRow(c.rows.count-1, text) }

func (c *Column) setRow(row int, text []byte) {
	const smallest, largest = 256, 1 << 20
	last := len(c.blocks) - 1
	if need := len(text) + 2*binary.MaxVarintLen32; last < 0 || cap(c.blocks[last])-len(c.blocks[last]) < need {
		last++
		room := max(need, min(smallest<<min(last, 16), largest))
		c.rows.Budget.Take(room)
		c.rows.Budget.Digested()
		c.blocks, c.room = append(c.blocks, make([]byte, 0, room)), c.room+room
	}
	block := binary.AppendUvarint(c.blocks[last], uint64(row-c.lastRow))
	block = binary.AppendUvarint(block, uint64(len(text)))
	c.blocks[last] = append(block, text...)
	c.lastRow = row
	c.filled++
}

// free drops the values.
func (c *Column) free() {
	c.rows.Budget.Take(-c.room)
	c.blocks, c.room = nil, 0
}

// Empty reports whether no row has a value.
func (c *Column) Empty() bool { return c.filled == 0 && c.Default == nil }

// Values yields the rows that have a value, in order, with their text.
func (c *Column) Values() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		row, unset := 0, 0
		defaults := func(end int) bool {
			for ; unset < end; unset++ {
				if !yield(unset, c.Default) {
					return false
				}
			}
			return true
		}
		for _, block := range c.blocks {
			for len(block) > 0 {
				step, text, rest := nextValue(block)
				row += step
				if c.Default != nil && !defaults(row) || !yield(row, text) {
					return
				}
				block, unset = rest, row+1
			}
		}
		if c.Default != nil {
			defaults(c.rows.count)
		}
	}
}

// nextValue decodes the first value of a block.
func nextValue(block []byte) (step int, text, rest []byte) {
	distance, distanceSize := binary.Uvarint(block)
	length, lengthSize := binary.Uvarint(block[distanceSize:])
	block = block[distanceSize+lengthSize:]
	return int(distance), block[:length], block[length:]
}

// All reports whether every value passes a test.
func (c *Column) All(test func(text []byte) bool) bool {
	for _, text := range c.Values() {
		if !test(text) {
			return false
		}
	}
	return true
}
