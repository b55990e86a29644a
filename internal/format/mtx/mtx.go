// Package mtx reads Matrix Market.
package mtx

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "mtx", Recognise: codec.Opening(`%+\s*matrixmarket`)}
