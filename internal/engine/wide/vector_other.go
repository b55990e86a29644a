//go:build !amd64

package wide

func vectorKernels() []kernel { return nil }
