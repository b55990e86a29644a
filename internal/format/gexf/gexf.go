// Package gexf reads and writes GEXF.
package gexf

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "gexf"}
