// Package dot reads Graphviz's DOT.
package dot

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "dot", Recognise: codec.Opening(`((#|//).*\s+|/\*(?s:.*?)\*/\s*)*(strict\s+)?(di)?graph(\s*"[^"]*"|\s+[^\s{]+)?\s*\{`)}
