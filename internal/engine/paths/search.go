package paths

import (
	"math"
	"slices"

	"sociogram/internal/engine"
)

// Tolerance is the relative difference within which two path lengths are equal.
const Tolerance = 1e-10

// search is Brandes's algorithm from one source, by Dijkstra's. It serves ties
// that have lengths, and path counts too great for a sweep.
type search struct {
	*layout
	into   *tally
	length []float64 // by arc, even if they are hops

	distance []float64 // by node: unreached, settled, or the least so far
	nodes    []reach
	queue    queue
	order    []int32 // the settled nodes
	near     []int32 // scratch for settle
	steps    []step  // in the order of their tails
}

// No distance is as great as unreached, and none can improve on settled or equal it.
const (
	unreached = math.MaxFloat64
	settled   = -1
)

// reach is what a search knows of the shortest paths to a node.
type reach struct {
	paths     count
	beyond    float64 // the flow through the node
	firstStep int     // earlier steps to the node were on longer paths
}

// step is an arc that ended a shortest path, as far as was then known.
type step struct {
	from, to int32
	arc      uint32
}

func newSearch(l *layout, into *tally) *search {
	s := &search{layout: l, into: into, length: l.length, distance: slices.Repeat([]float64{unreached}, l.nodes()), nodes: make([]reach, l.nodes())}
	if s.length == nil {
		s.length = slices.Repeat([]float64{1}, len(l.head))
	}
	// A search follows a tie once at most, and one way.
	s.order, s.steps, s.queue.entries = make([]int32, 0, l.nodes()), make([]step, 0, l.ties), make([]entry, 0, l.nodes())
	s.queue.scale, s.near = stepsPerArc/slices.Min(s.length), make([]int32, l.maxDegree)
	return s
}

// add tallies the flow from a source.
func (s *search) add(run *engine.Run, source int32) error {
	s.order, s.steps = s.order[:0], s.steps[:0]
	s.distance[source], s.nodes[source] = 0, reach{paths: count{digits: 1}}
	s.queue.restart(source)
	for s.queue.size > 0 {
		u := s.queue.pop()
		if s.distance[u] == settled {
			continue
		}
		if len(s.order)%pollInterval == 0 && run.Err() != nil {
			return run.Err()
		}
		s.settle(u)
	}
	s.comeBack(source)
	return nil
}

func (s *search) settle(u int32) {
	distance, here, paths := s.distance, s.distance[u], s.nodes[u].paths.tidied()
	distance[u], s.nodes[u].paths, s.order = settled, paths, append(s.order, u)
	first := s.start[u]
	heads, lengths := s.neighbours(u), s.length[first:]
	for _, i := range noLonger(here, heads, lengths, distance, s.near) {
		v, there := heads[i], here+lengths[i]
		if there < distance[v]*(1-Tolerance) {
			distance[v], s.nodes[v] = there, reach{paths: paths, firstStep: len(s.steps)}
			s.queue.push(there, v)
		} else {
			s.nodes[v].paths.add(paths)
		}
		s.steps = append(s.steps, step{from: u, to: v, arc: uint32(first) + uint32(i)})
	}
}

// noLonger lists the arcs by which a path is no longer than the shortest known.
// Most are not, and picking out the rest by sign avoids a branch that cannot be predicted.
func noLonger(here float64, heads []int32, lengths, distance []float64, arcs []int32) []int32 {
	count := 0
	for i, v := range heads {
		arcs[count] = int32(i)
		count += int(^math.Float64bits(distance[v]-(here+lengths[i])*(1-Tolerance)) >> 63)
	}
	return arcs[:count]
}

func (s *search) comeBack(source int32) {
	sourceWeight := s.weight[source]
	for i, step := range slices.Backward(s.steps) {
		from, to := &s.nodes[step.from], &s.nodes[step.to]
		if i < to.firstStep {
			continue
		}
		flow := from.paths.over(to.paths) * (sourceWeight*s.weight[step.to] + to.beyond)
		from.beyond += flow
		if s.into.onTies {
			s.into.credit(s.tie[step.arc], flow)
		}
	}
	for _, v := range s.order {
		s.distance[v] = unreached
		if !s.into.onTies && v != source {
			s.into.credit(v, s.nodes[v].beyond)
		}
	}
}

// count is a number of paths, digits × 2^exponent. Each node has its own
// exponent, since counts at one distance can differ by more than float64's range.
type count struct {
	digits   float64
	exponent int
}

// tidied returns the same count with room to be added to.
func (c count) tidied() count {
	const shift, limit = 512, 0x1p512
	if c.digits > limit {
		return count{digits: c.digits / limit, exponent: c.exponent + shift}
	}
	return c
}

func (c *count) add(other count) {
	exponent := max(c.exponent, other.exponent)
	*c = count{digits: c.at(exponent) + other.at(exponent), exponent: exponent}
}

// over returns the ratio of a count to one that is no smaller.
func (c count) over(other count) float64 { return c.at(other.exponent) / other.digits }

// at returns the digits that the count would have with another exponent.
func (c count) at(exponent int) float64 {
	if exponent == c.exponent {
		return c.digits
	}
	return math.Ldexp(c.digits, c.exponent-exponent)
}
