// Package metis reads METIS graphs.
package metis

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "metis"}
