package input

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"sociogram/internal/fault"
)

// HeadSize is how much of a file is seen in recognising its format.
const HeadSize = 64 << 10

// File is one uploaded file. Read it as bytes, or through Text.
type File struct {
	*bufio.Reader
	Options Options
	// IsNodeTable says that the file was sent as the node table, not as the network.
	IsNodeTable bool

	meter *meter
}

// Open returns the file that r holds. The files of one upload share used, their count of bytes.
func Open(ctx context.Context, r io.Reader, options Options, used *int64) *File {
	m := &meter{ctx: ctx, source: r, limit: options.MaxBytes, used: used}
	return &File{Reader: bufio.NewReaderSize(m, HeadSize), Options: options, meter: m}
}

// Failure returns what stopped the bytes short, if anything did: a failed read,
// cancelling or the size limit. It outranks whatever a parser made of the stump.
func (f *File) Failure() error { return f.meter.failure }

// Head is the start of a file.
type Head struct {
	Bytes []byte
	// Text is Bytes as UTF-8, as far as they decode.
	Text []byte
}

// Head returns the start of the file without consuming it. It is valid until the first read.
func (f *File) Head() Head {
	start, _ := f.Peek(HeadSize) // a short file is no error, and Failure keeps any other
	return Head{Bytes: start, Text: f.decodeStart(start)}
}

// meter counts bytes against the limit, and remembers the first failure.
type meter struct {
	ctx     context.Context
	source  io.Reader
	limit   int64
	used    *int64
	failure error
}

func (m *meter) Read(p []byte) (int, error) {
	if m.failure == nil {
		m.failure = m.ctx.Err()
	}
	if m.failure != nil {
		return 0, m.failure
	}
	n, err := m.source.Read(p)
	*m.used += int64(n)
	switch {
	case m.limit > 0 && *m.used > m.limit:
		m.failure = fault.Newf(fault.TooLarge, "the upload is larger than the limit of %d bytes, once unpacked; send less, or start the server with a higher --max-upload", m.limit)
	case err != nil && err != io.EOF:
		m.failure = fmt.Errorf("reading the upload: %w", err)
	default:
		return n, err
	}
	return 0, m.failure
}
