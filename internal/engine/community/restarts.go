package community

import (
	"math"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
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
	// reheat anneals a membership, which it may overwrite, for about the given number of sweeps.
	reheat(run *engine.Run, l *level, membership []int32, sweeps int, random *engine.Random) ([]int32, error)
	// polish makes the last small improvements to a membership, which it may overwrite.
	polish(run *engine.Run, l *level, membership []int32) ([]int32, error)
}

// outcome is what one search found.
type outcome struct {
	Score      float64
	Membership []int32
}

// search is one randomised search of a level.
type search func(run *engine.Run, l *level, random *engine.Random) ([]int32, error)

// restart searches a level several times.
func restart(run *engine.Run, l *level, find search, seed engine.Seeded, restarts int) ([]outcome, error) {
	return engine.Sample(run, restarts, func() func(*engine.Run, int) (outcome, error) {
		return func(run *engine.Run, piece int) (outcome, error) {
			membership, err := find(run, l, seed.Stream(piece))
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
	"If the restarts disagree on much, communities are faint, and the result is also reheated and cooled slowly, which can take ten times as long. " +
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

// restartsCost returns the cost of optimise, given the seconds that a search takes for each unit of searchWork.
func (r Restarted) restartsCost(in *engine.Input, pace float64) engine.Cost {
	nodes, ties := in.Size()
	restarts, work := float64(r.Restarts), searchWork(nodes, ties)
	const cachedWork = 1e6 // beyond which most reads miss the cache
	// A level takes 24 bytes a tie. Each thread may hold several, and so may combine.
	return engine.Cost{
		Bytes:          (50+8*restarts)*nodes + 60*ties,
		BytesPerThread: 1<<16 + 120*nodes + 70*ties,
		Seconds:        pace * restarts * work * (1 + min(work/cachedWork, 1)),
		Unsure:         true, // faint communities take longer
		Serial:         r.Restarts == 1,
		Instead:        "ask for fewer restarts, or set largest_component",
	}
}
