package markup

import (
	"io"

	"sociogram/internal/format/input"
)

// NewReader returns a reader of XML that is one part of a file, such as a workbook's sheet.
func NewReader(text io.Reader) *Reader {
	return newReader(&source{text: text}, input.Head{Bytes: make([]byte, 8<<10)})
}

// Err returns the failure that ended the reading, if any did.
func (r *Reader) Err() error { return r.err }
