package links

import (
	"cmp"
	"math"
	"slices"
)

const (
	// hubDegree is the degree from which it may pay not to read a node's neighbours.
	hubDegree = 32
	// lookupCost is the time to look for one tie, in neighbours read.
	lookupCost = 8
	// tied, as a sum, keeps a node from being a candidate.
	tied = math.MinInt64
)

// search is one thread's scratch for walking two steps from a node.
//
// A hub makes a candidate of every pair of its neighbours, but adds little to each. So hubs that could
// not together lift a pair on to the shortlist are passed over, and are looked up only for the candidates
// that other neighbours give: the prefix filter of Bayardo, Ma & Srikant (2007). The answer is exact.
type search struct {
	*scorer
	sums       []int64 // by node; 0 between searches
	candidates []int32
	hubs       []int32
}

func (s *scorer) newSearch() *search {
	return &search{scorer: s, sums: make([]int64, s.Nodes()), candidates: make([]int32, s.Nodes()+1)}
}

// from offers the links from u to the nodes from first on.
func (s *search) from(u, first int32, best *shortlist) {
	degree, potential, reading := s.Degree(u), int64(0), 0
	s.hubs = s.hubs[:0]
	for _, q := range s.Neighbours(u) {
		if potential, reading = potential+s.worth[q], reading+s.Degree(q); s.Degree(q) >= hubDegree {
			s.hubs = append(s.hubs, q)
		}
	}
	if potential == 0 || !best.admits(Link{s.score(potential, degree, 0), u, first}) {
		return
	}
	// No pair whose common neighbours are worth less than needed can reach the bar.
	needed := int64(best.Bar.Score / s.score(1, degree, 0) * (1 - 1e-12))
	passed, passedWorth := s.hubsToPass(u, first, reading, needed, best)
	for _, v := range s.gather(u, first, passed) {
		sum := s.sums[v]
		s.sums[v] = 0
		if sum+passedWorth < needed || !best.admits(Link{s.score(sum+passedWorth, degree, s.Degree(v)), u, v}) {
			continue
		}
		for _, hub := range passed {
			if _, shared := s.Arc(v, hub); shared {
				sum += s.worth[hub]
			}
		}
		best.offer(Link{s.score(sum, degree, s.Degree(v)), u, v})
	}
}

// hubsToPass returns the largest of u's hubs, as many as leave the least work, and their worth.
func (s *search) hubsToPass(u, first int32, reading int, needed int64, best *shortlist) (passed []int32, passedWorth int64) {
	slices.SortFunc(s.hubs, func(a, b int32) int { return cmp.Compare(s.Degree(b), s.Degree(a)) })
	leastWork, worth, leastDegree := reading, int64(0), int32(math.MaxInt32)
	for i, hub := range s.hubs {
		worth, reading, leastDegree = worth+s.worth[hub], reading-s.Degree(hub), min(leastDegree, s.leastDegree[hub])
		if best.admits(Link{s.score(worth, s.Degree(u), int(leastDegree)), u, first}) {
			break
		}
		work := reading
		if worth > needed/2 { // then most candidates will have to be looked up
			work *= lookupCost * (i + 1)
		}
		if work < leastWork {
			leastWork, passed, passedWorth = work, s.hubs[:i+1], worth
		}
	}
	return passed, passedWorth
}

// gather returns the nodes from first on that are two steps from u, other than by the passed hubs, and sets their sums.
func (s *search) gather(u, first int32, passed []int32) []int32 {
	sums, candidates, count := s.sums, s.candidates, 0
	for _, q := range s.Neighbours(u) {
		sums[q] = tied
	}
	sums[u] = tied
	s.Prefetch(s.Neighbours(u))
	slices.Sort(passed)
	for _, q := range s.Neighbours(u) {
		if len(passed) > 0 && passed[0] == q {
			passed = passed[1:]
			continue
		}
		row, worth := s.Neighbours(q), s.worth[q]
		for i := len(row) - 1; i >= 0 && row[i] >= first; i-- {
			v := row[i]
			sum := sums[v]
			if candidates[count], sums[v] = v, sum+worth; sum == 0 {
				count++
			}
		}
	}
	for _, q := range s.Neighbours(u) {
		sums[q] = 0
	}
	sums[u] = 0
	return candidates[:count]
}
