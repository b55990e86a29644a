// Package sif reads Cytoscape's SIF.
package sif

import "sociogram/internal/format/codec"

// Format declares the format.
var Format = codec.Format{Name: "sif"}
