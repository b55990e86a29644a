// Package parquet reads Apache Parquet.
package parquet

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "parquet", Recognise: codec.Magic("PAR1\x15")}
