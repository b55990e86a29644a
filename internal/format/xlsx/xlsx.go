// Package xlsx reads Excel workbooks.
package xlsx

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "xlsx"}
