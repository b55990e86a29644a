package input

import (
	"archive/zip"
	"io"
	"math"

	"github.com/klauspost/compress/flate"

	"sociogram/internal/fault"
)

// Zip opens an unread file as a zip archive.
func (f *File) Zip() (*zip.Reader, error) {
	whole, err := f.Spool()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(whole, whole.Size())
	if err != nil {
		return nil, Damaged("zip or xlsx", err)
	}
	archive.RegisterDecompressor(zip.Deflate, flate.NewReader)
	return archive, nil
}

// OpenEntry opens an entry of the file's archive. Its declared size, which package zip enforces, counts against the limit.
// It holds nothing that needs closing.
func (f *File) OpenEntry(entry *zip.File) (io.Reader, error) {
	const encrypted = 1
	if entry.Flags&encrypted != 0 || entry.Method != zip.Store && entry.Method != zip.Deflate {
		return nil, fault.Invalidf("the zip has a password, or a compression other than deflate; unpack it, and send the file as it is or as gzip")
	}
	if err := f.Reach(int64(min(entry.UncompressedSize64, math.MaxInt64/2))); err != nil {
		return nil, err
	}
	content, err := entry.Open()
	if err != nil {
		return nil, Damaged("zip or xlsx", err)
	}
	return content, nil
}
