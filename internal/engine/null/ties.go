package null

import (
	"math/bits"

	"sociogram/internal/engine/graph"
)

// tieSet is a list of ties that is also a hash set of them. Ties of one bucket are chained
// through the list, so a tie is moved without leaving a gap to close, and nothing is ever rehashed.
type tieSet struct {
	ties    []tie   // from 1: a link of 0 ends a chain
	buckets []int32 // the first tie of each chain
	ordered bool    // a–b is not b–a
}

type tie struct {
	ends [2]int32
	next int32
}

// bucketsPerTie keeps most buckets empty, so that most searches end at once, and predictably.
const bucketsPerTie = 8

const tieSetBytes = 12 + 4*bucketsPerTie // for each tie

func newTieSet(capacity int, ordered bool) *tieSet {
	return &tieSet{ties: make([]tie, 1, capacity+1), buckets: make([]int32, bucketsPerTie*capacity+1), ordered: ordered}
}

func (s *tieSet) len() int { return len(s.ties) - 1 }

func (s *tieSet) reset() {
	s.ties = s.ties[:1]
	clear(s.buckets)
}

func (s *tieSet) key(a, b int32) uint64 {
	if !s.ordered {
		a, b = min(a, b), max(a, b)
	}
	return uint64(a)<<32 | uint64(b)
}

func (s *tieSet) bucket(key uint64) *int32 {
	high, low := bits.Mul64(key^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
	place, _ := bits.Mul64(high^low, uint64(len(s.buckets)))
	return &s.buckets[place]
}

// find returns the number of the tie from a to b, or 0.
func (s *tieSet) find(a, b int32) int32 {
	key := s.key(a, b)
	i := *s.bucket(key)
	for i != 0 && s.key(s.ties[i].ends[0], s.ties[i].ends[1]) != key {
		i = s.ties[i].next
	}
	return i
}

func (s *tieSet) add(a, b int32) {
	first := s.bucket(s.key(a, b))
	s.ties = append(s.ties, tie{ends: [2]int32{a, b}, next: *first})
	*first = int32(s.len())
}

// move gives one end of tie i to another node.
func (s *tieSet) move(i int32, end int, to int32) {
	t := &s.ties[i]
	link := s.bucket(s.key(t.ends[0], t.ends[1]))
	for *link != i {
		link = &s.ties[*link].next
	}
	*link, t.ends[end] = t.next, to
	first := s.bucket(s.key(t.ends[0], t.ends[1]))
	t.next, *first = *first, i
}

// edges returns the ties, in the order of the list.
func (s *tieSet) edges(nodes int) graph.Edges {
	edges := graph.Edges{Nodes: nodes, From: make([]int32, s.len()), To: make([]int32, s.len())}
	for i, t := range s.ties[1:] {
		edges.From[i], edges.To[i] = t.ends[0], t.ends[1]
	}
	return edges
}
