// Package gml reads and writes GML.
package gml

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "gml", Recognise: codec.Opening(`((#|creator\s|version\s).*\s+)*graph\s*\[`)}
