// Package dl reads UCINET's DL.
package dl

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "dl", Recognise: codec.Opening(`dl[\s,]+(n[rcm]?\s*[= ]\s*\d|format\b)`)}
