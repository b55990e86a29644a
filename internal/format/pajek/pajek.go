// Package pajek reads and writes Pajek's files.
package pajek

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "pajek", Recognise: codec.Opening(`(.*[\r\n]+){0,50}?[ \t]*\*(vertices[ \t]+\d|network[ \t]|(arcs|edges)\s)`)}
