package input

import (
	"fmt"
	"io"
	"os"

	"sociogram/internal/fault"
)

// Spool returns the whole of a file that is still unread, for random access until Close.
func (f *File) Spool() (*io.SectionReader, error) {
	if f.spooled == nil {
		if err := f.replace(f.Reader); err != nil {
			return nil, err
		}
	}
	return io.NewSectionReader(f.spooled, 0, f.spooledSize), nil
}

// Unpack replaces the file with the content that a decompressor finds in it. All
// of it is unpacked at once, so that a bomb or a bad checksum costs no parsing.
func (f *File) Unpack(packing string, content io.Reader) error {
	return f.replace(&meter{file: f, source: content, explain: func(err error) error { return Damaged(packing, err) }})
}

// Damaged returns the fault for a file whose container cannot be read.
func Damaged(container string, cause any) error {
	return fault.Invalidf("the %s file is cut off or damaged (%v); save or download it again", container, cause)
}

// replace copies content to a temporary file, which is read from then on.
func (f *File) replace(content io.Reader) error {
	spooled, err := os.CreateTemp(f.Options.SpoolDir, "upload-")
	if err != nil {
		return fmt.Errorf("spooling the upload: %w", err)
	}
	size, err := io.Copy(spooled, content)
	f.Close()
	f.spooled, f.spooledSize = spooled, size
	f.Reset(&meter{file: f, source: io.NewSectionReader(spooled, 0, size), explain: readFailure})
	return err
}

// Close removes the file's temporary copy, if it has one.
func (f *File) Close() {
	if f.spooled != nil {
		f.spooled.Close()
		os.Remove(f.spooled.Name())
		f.spooled = nil
	}
}
