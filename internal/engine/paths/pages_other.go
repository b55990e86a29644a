//go:build !linux

package paths

func scattered[T any](length int) []T { return make([]T, length) }
