// Package nodelink reads and writes networks in JSON.
package nodelink

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "json", Recognise: codec.Opening(`\{\s*("[^"]*"\s*:|\}\s*$)|\[\s*([{\["]|\]\s*$)`)}
