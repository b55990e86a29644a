package metis

import (
	"math"

	"sociogram/internal/format/build"
)

// mirror checks that every edge is listed from both ends. A node's balance adds up
// fingerprints of the earlier nodes that it lists, less those of the ones that list it.
type mirror struct {
	balances []uint32
	lines    []int32
	// forward waits for lines to come, so that a declared count alone allocates nothing.
	forward  []mention
	backward int
}

type mention struct{ node, fingerprint uint32 }

func (m *mirror) begin(line int) {
	m.balances, m.lines = append(m.balances, 0), append(m.lines, int32(line))
}

func (m *mirror) add(node, neighbour int, weight []byte) {
	if neighbour > node {
		m.forward = append(m.forward, mention{uint32(neighbour), fingerprint(node, weight)})
		return
	}
	m.balances[node-1] += fingerprint(neighbour, weight)
	m.backward++
}

// fingerprint mixes a node and a weight by the last steps of SplitMix64.
func fingerprint(node int, weight []byte) uint32 {
	x := uint64(node)
	if weight != nil {
		value, _ := build.AnyNumber(weight)
		x = x*0x9e3779b97f4a7c15 + math.Float64bits(value)
	}
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return uint32(x>>32) | 1
}

// firstUnmatched returns the first node whose line disagrees with those above it, or 0. Call it once.
func (m *mirror) firstUnmatched() int {
	for _, listed := range m.forward {
		if int(listed.node) <= len(m.balances) {
			m.balances[listed.node-1] -= listed.fingerprint
		}
	}
	for i, balance := range m.balances {
		if balance != 0 {
			return i + 1
		}
	}
	return 0
}
