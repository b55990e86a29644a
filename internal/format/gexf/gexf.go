// Package gexf reads and writes GEXF.
package gexf

import (
	"sociogram/internal/format/codec"
	"sociogram/internal/format/markup"
)

const (
	root = "gexf"
	// reserved is a title that NetworkX fails on. Such an attribute has it as its id, and a title in capitals.
	reserved = "key"
)

// Format declares the format.
var Format = codec.Format{
	Name: "gexf", Recognise: markup.Rooted(root), Network: read, Takes: []string{"charset"},
	Write: write, MediaType: "application/gexf+xml", Extension: "gexf",
}
