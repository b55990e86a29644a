package community

import (
	"math"
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
)

// level is an undirected graph as the optimisers see it: the network itself, or
// the network with groups of nodes collapsed into one. A division scores
//
//	Σ_c [W_c − penalty·M_c²/2]
//
// where W_c is the weight inside community c and M_c its nodes' summed mass.
// With strengths for masses and a penalty of γ/2W, that is W times modularity.
//
// Weights are integers, so running totals never drift, and they add faster.
type level struct {
	start  []int
	head   []int32 // in no order
	weight []int64 // by arc; nil if all are 1
	mass   []int64

	penalty float64
	// shift is the power of two by which the network's strengths became weights.
	shift int
	// between is the weight of the level's ties, and within that of the ties hidden in its nodes.
	between, within int64
}

// newLevel returns the level on which the score is proportional to modularity.
func newLevel(g *graph.Graph, resolution float64) *level {
	l := &level{start: g.Start, head: g.Head, mass: make([]int64, g.Nodes())}
	if len(g.Strength) > 0 {
		l.weight, l.shift = wholeWeights(g)
	}
	var strength int64
	for v := range l.mass {
		for arc := l.start[v]; arc < l.start[v+1]; arc++ {
			l.mass[v] += l.arcWeight(arc)
		}
		strength += l.mass[v]
	}
	l.between, l.penalty = strength/2, resolution/float64(max(strength, 1))
	return l
}

// wholeWeights returns the strengths times 2^shift, which brings their sum just
// under 2⁶². Rounding then loses less than a float64 sum would. No tie rounds to 0.
func wholeWeights(g *graph.Graph) (weights []int64, shift int) {
	scale, sum := weightScale(g), 0.0
	for _, strength := range g.Strength {
		sum += strength * scale
	}
	stretch := 61 - math.Ilogb(sum)
	weights, units := make([]int64, len(g.Strength)), math.Ldexp(1, stretch)
	for arc, strength := range g.Strength {
		weights[arc] = max(int64(math.Round(strength*scale*units)), 1)
	}
	return weights, stretch + math.Ilogb(scale)
}

func (l *level) nodes() int { return len(l.mass) }

func (l *level) arcWeight(arc int) int64 {
	if l.weight == nil {
		return 1
	}
	return l.weight[arc]
}

// weightTo returns the weight of v's ties to each of two communities.
func (l *level) weightTo(v int32, membership []int32, first, second int32) (toFirst, toSecond int64) {
	heads := l.head[l.start[v]:l.start[v+1]]
	if l.weight == nil {
		for _, u := range heads {
			toFirst += oneIf(membership[u] == first)
			toSecond += oneIf(membership[u] == second)
		}
		return toFirst, toSecond
	}
	weights := l.weight[l.start[v]:][:len(heads)]
	for i, u := range heads {
		toFirst += weights[i] * oneIf(membership[u] == first)
		toSecond += weights[i] * oneIf(membership[u] == second)
	}
	return toFirst, toSecond
}

// oneIf compiles to no branch, which pays where the condition is a coin toss.
func oneIf(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}

// score returns a division's score, which collapsing does not change.
func (l *level) score(membership []int32) float64 {
	inside, masses := 2*l.within, make([]int64, l.nodes())
	for v, community := range membership {
		weight, _ := l.weightTo(int32(v), membership, community, community)
		inside += weight
		masses[community] += l.mass[v]
	}
	return (float64(inside) - l.penalty*sumOfSquares(masses)) / 2
}

// scoreApart returns the score with every node alone.
func (l *level) scoreApart() float64 { return float64(l.within) - l.penalty*sumOfSquares(l.mass)/2 }

func sumOfSquares(masses []int64) (sum float64) {
	for _, mass := range masses {
		sum += float64(mass) * float64(mass)
	}
	return sum
}

// splitDisconnected returns the connected pieces of a division's communities,
// numbered without gaps. That never lowers the score.
func (l *level) splitDisconnected(run *engine.Run, membership []int32) (pieces []int32, count int, err error) {
	pieces = graph.Positions(l.nodes(), nil)
	// A node's label is overwritten when it is reached, so one comparison tells whether to take it.
	pending, queue := slices.Clone(membership), make([]int32, l.nodes()+1)
	var next, end int
	for root, community := range pending {
		if community < 0 {
			continue
		}
		queue[end], pending[root] = int32(root), -1
		for end++; next < end; next++ {
			if next%pollInterval == 0 && run.Err() != nil {
				return nil, 0, run.Err()
			}
			v := queue[next]
			pieces[v] = int32(count)
			for _, u := range l.head[l.start[v]:l.start[v+1]] {
				taken := oneIf(pending[u] == community)
				queue[end] = u
				end += int(taken)
				pending[u] |= -int32(taken)
			}
		}
		count++
	}
	return pieces, count, nil
}

// collapse returns the level whose nodes are communities 0 … count−1, in O(n + m).
func (l *level) collapse(run *engine.Run, membership []int32, count int) (*level, error) {
	coarse := &level{start: make([]int, count+1), mass: make([]int64, count), penalty: l.penalty, shift: l.shift}
	groups, links := newRoster(membership, count), newLinks(count)
	var inside int64
	for community := range int32(count) {
		for _, v := range groups.members(community) {
			if v%pollInterval == 0 && run.Err() != nil {
				return nil, run.Err()
			}
			coarse.mass[community] += l.mass[v]
			links.add(l, v, membership)
		}
		inside += links.weight[community]
		for _, other := range links.drain() {
			if weight := links.take(other); other != community {
				coarse.head, coarse.weight = append(coarse.head, other), append(coarse.weight, weight)
			}
		}
		coarse.start[community+1] = len(coarse.head)
	}
	coarse.between, coarse.within = l.between-inside/2, l.within+inside/2
	return coarse, nil
}

// expand turns each node's place in a collapsed level into that place's community.
func expand(places, coarse []int32) []int32 {
	membership := make([]int32, len(places))
	for v, place := range places {
		membership[v] = coarse[place]
	}
	return membership
}

// contract is the reverse of expand, for count places that each lie within one community.
func contract(membership, places []int32, count int) []int32 {
	numbered, coarse := slices.Clone(membership), make([]int32, count)
	renumber(numbered)
	for v, place := range places {
		coarse[place] = numbered[v]
	}
	return coarse
}
