// Package graphml reads and writes GraphML.
package graphml

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "graphml"}
