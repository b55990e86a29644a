// Package format reads the files that people upload into networks.
package format

import (
	"context"
	"errors"
	"io"

	"sociogram/internal/engine/network"
)

// Options are the upload's options. A zero value leaves the matter to the file.
type Options struct {
	Format                    string
	Directed, TwoMode, Header *bool
	Reverse, CountRepeats     bool
	Source, Target, Weight    string
	WeightKind                string
	Delimiter, Charset, Sheet string
	MaxBytes                  int64
	SpoolDir                  string
}

// Upload gathers the files of one network.
type Upload struct{}

// NewUpload checks the options and returns an empty upload.
func NewUpload(Options) (*Upload, error) { return &Upload{}, nil }

// ReadEdges reads the network file.
func (*Upload) ReadEdges(context.Context, io.Reader) error { return errors.ErrUnsupported }

// ReadNodes reads the node table, before or after the network file.
func (*Upload) ReadNodes(context.Context, io.Reader) error { return errors.ErrUnsupported }

// Network returns the network of the files that were read.
func (*Upload) Network() (*network.Network, error) { return nil, errors.ErrUnsupported }
