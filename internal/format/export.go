package format

import (
	"cmp"
	"strings"

	"sociogram/internal/fault"
	"sociogram/internal/format/codec"
	"sociogram/internal/format/graphml"
)

// Exports returns the formats that can be written.
func Exports() []*codec.Format {
	var writable []*codec.Format
	for _, f := range formats {
		if f.Write != nil {
			writable = append(writable, f)
		}
	}
	return writable
}

// Export returns the writable format of a name. The default is GraphML, which the most tools open.
func Export(name string) (*codec.Format, error) {
	var names []string
	for _, f := range Exports() {
		if strings.EqualFold(f.Name, cmp.Or(name, graphml.Format.Name)) {
			return f, nil
		}
		names = append(names, f.Name)
	}
	return nil, fault.Invalidf("a network cannot be exported as format %q; choose from %s", name, strings.Join(names, ", "))
}
