// Package xlsx reads Excel workbooks.
package xlsx

import (
	"archive/zip"
	"slices"

	"sociogram/internal/format/codec"
)

// Format declares the format.
var Format = codec.Format{Name: "xlsx", Recognise: codec.Magic("PK\x03\x04")}

// IsWorkbook reports whether a zip is a workbook.
func IsWorkbook(archive *zip.Reader) bool {
	return slices.ContainsFunc(archive.File, func(part *zip.File) bool { return part.Name == "xl/workbook.xml" })
}
