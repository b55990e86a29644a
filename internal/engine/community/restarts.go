package community

import (
	"math"
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// Restarted is the options of every randomised optimiser.
type Restarted struct {
	engine.Seeded
	Restarts int `json:"restarts,omitempty" minimum:"1" maximum:"1000" doc:"The number of independent searches. The default falls from 20 on small networks to 2 on large ones."`
}

// settleRestarts fills in the default, for a Spec's Check.
func (r *Restarted) settleRestarts(in *engine.Input) {
	if r.Restarts == 0 {
		r.Restarts = affordableRestarts(searchWork(in.Size()))
	}
}

// searchWork is about proportional to the time that one search of a graph takes.
func searchWork(nodes, ties float64) float64 { return 2*nodes + ties }

func (l *level) work() float64 { return searchWork(float64(l.nodes()), float64(len(l.head)/2)) }

// affordableRestarts returns an even number, so that two threads finish together.
func affordableRestarts(work float64) int {
	const fewest, most, budget = 2, 20, 1400
	return 2 * int(math.Round(min(max(budget/math.Sqrt(work), fewest), most)/2))
}

// optimiser is a randomised search for a division of high score. Its memberships' communities are connected.
type optimiser interface {
	// search starts from nothing.
	search(run *engine.Run, l *level, random *engine.Random) ([]int32, error)
	// polish makes the last small improvements to a membership, which it may overwrite.
	polish(run *engine.Run, l *level, membership []int32) ([]int32, error)
}

// outcome is what one search found.
type outcome struct {
	Score      float64
	Membership []int32
}

// restart searches a level several times.
func restart(run *engine.Run, l *level, method optimiser, seed engine.Seeded, restarts int) ([]outcome, error) {
	return engine.Sample(run, restarts, func() func(*engine.Run, int) (outcome, error) {
		return func(run *engine.Run, piece int) (outcome, error) {
			membership, err := method.search(run, l, seed.Stream(piece))
			if err != nil {
				return outcome{}, err
			}
			return outcome{l.score(membership), membership}, nil
		}
	})
}

// bestOf returns the outcome of highest score, or the first of several.
func bestOf(outcomes ...outcome) outcome {
	best := outcomes[0]
	for _, other := range outcomes[1:] {
		if other.Score > best.Score {
			best = other
		}
	}
	return best
}

// combinedRestarts ends the About.Method of a detector that uses detectByRestarts.
const combinedRestarts = "The restarts are combined, not merely compared: nodes that all of them keep together are collapsed and searched again, for as long as that helps. " +
	"`restarts=1` gives a single search.\n\n" +
	"Weights are used if there are any, and directions are not. Every community is connected, so components never share one and isolates stay alone. " +
	"Time is about proportional to restarts × (n + m)."

// detectByRestarts returns the standard result of an optimiser on the network's level, with each node's stability.
func (r Restarted) detectByRestarts(run *engine.Run, o *Options, scale *Scaled, l *level, method optimiser) (*detection, error) {
	var restarts []outcome
	found, err := o.detect(run, scale, func(run *engine.Run, _ *graph.Graph) (best []int32, err error) {
		best, restarts, err = r.optimise(run, l, method)
		return best, err
	})
	if err != nil {
		return nil, err
	}
	return found, found.addStability(run, restarts)
}

// optimise returns the best division that the restarts lead to, and each restart's own outcome.
func (r Restarted) optimise(run *engine.Run, l *level, method optimiser) (best []int32, restarts []outcome, err error) {
	const restartsShare = 0.65
	if restarts, err = restart(run.Part(restartsShare), l, method, r.Seeded, r.Restarts); err != nil {
		return nil, nil, err
	}
	if len(restarts) == 1 {
		return restarts[0].Membership, restarts, nil
	}
	combined, err := r.combine(run.Part(1-restartsShare), l, method, restarts)
	if err != nil {
		return nil, nil, err
	}
	polished, err := method.polish(run.Part(0), l, slices.Clone(combined.Membership))
	if err != nil {
		return nil, nil, err
	}
	return bestOf(combined, outcome{l.score(polished), polished}).Membership, restarts, nil
}

// combine collapses the groups of nodes that every outcome keeps together,
// searches that smaller level, and repeats (the core groups of Ovelgönne &
// Geyer-Schulz 2013). Restarts go wrong in different places, so this gains far
// more than further restarts would. The result is no worse than any outcome.
func (r Restarted) combine(run *engine.Run, l *level, method optimiser, outcomes []outcome) (outcome, error) {
	const usualRestarts, patience = 8, 2
	best, places := bestOf(outcomes...), table.Sequence(l.nodes())
	// The budget keeps the time linear where there is so little structure that levels hardly shrink.
	budget, share := 2*float64(r.Restarts)*l.work(), 0.5
	for round, idle := 0, 0; budget > 0 && idle < patience; round++ {
		together := best.Membership
		for _, other := range outcomes {
			together = intersect(together, other.Membership)
		}
		cores, count, err := l.splitDisconnected(run, together)
		if err != nil {
			return best, err
		}
		if count == l.nodes() {
			break
		}
		if l, err = l.collapse(run, cores, count); err != nil {
			return best, err
		}
		places, best.Membership = expand(places, cores), contract(best.Membership, cores, count)

		restarts := max(r.Restarts/2, min(affordableRestarts(l.work()), usualRestarts))
		if outcomes, err = restart(run.Part(share), l, method, r.Derive(r.Restarts+round), restarts); err != nil {
			return best, err
		}
		if idle++; bestOf(outcomes...).Score > best.Score {
			best, idle = bestOf(outcomes...), 0
		}
		budget, share = budget-float64(restarts)*l.work(), share/2
	}
	return outcome{best.Score, expand(places, best.Membership)}, run.Report(1)
}

// intersect returns the membership that has two nodes together only if both a and b do.
func intersect(a, b []int32) []int32 {
	both, groups := make([]int32, len(a)), newRoster(a, len(a))
	numbers := graph.Positions(len(b), nil) // by community of b; stale if below the present group's first
	var next int32
	for group := range int32(len(a)) {
		first := next
		for _, v := range groups.members(group) {
			if numbers[b[v]] < first {
				numbers[b[v]] = next
				next++
			}
			both[v] = numbers[b[v]]
		}
	}
	return both
}

// restartsCost returns the cost of optimise, given the seconds that a search takes for each unit of searchWork.
func (r Restarted) restartsCost(in *engine.Input, pace float64) engine.Cost {
	nodes, ties := in.Size()
	restarts := float64(r.Restarts)
	// A level takes 24 bytes a tie. Each thread may hold several, and so may combine.
	return engine.Cost{
		Bytes:          (100+8*restarts)*nodes + 70*ties,
		BytesPerThread: 1<<16 + 200*nodes + 80*ties,
		Seconds:        pace * restarts * searchWork(nodes, ties),
		Instead:        "ask for fewer restarts, or set largest_component",
	}
}
