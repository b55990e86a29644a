package community

import (
	"math"
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// optimise returns the best division that the restarts lead to, and each restart's own outcome.
func (r Restarted) optimise(run *engine.Run, l *level, method optimiser) (membership []int32, restarts []outcome, err error) {
	restartsShare := max(0.45, 1/float64(r.Restarts))
	if restarts, err = restart(run.Part(restartsShare), l, method.search, r.Seeded, r.Restarts); err != nil {
		return nil, nil, err
	}
	best := restarts[0]
	if len(restarts) > 1 {
		if best, err = r.improve(run.Part(1-restartsShare), l, method, restarts); err != nil {
			return nil, nil, err
		}
	}
	polished, err := method.polish(run, l, slices.Clone(best.Membership))
	if err != nil {
		return nil, nil, err
	}
	return bestOf(outcome{l.score(polished), polished}, best).Membership, restarts, nil
}

// improve combines the restarts, and reheats the result if they disagree on much.
func (r Restarted) improve(run *engine.Run, l *level, method optimiser, restarts []outcome) (outcome, error) {
	sweeps, err := l.reheatingSweeps(run, restarts)
	if err != nil {
		return outcome{}, err
	}
	reheatShare := float64(sweeps) / float64(sweeps+sweepsPerSearch*r.Restarts)
	best, err := r.combine(run.Part(1-reheatShare), l, method.search, restarts)
	if err != nil || sweeps == 0 {
		return best, err
	}
	return r.reheat(run.Part(reheatShare), l, method, best, sweeps)
}

// sweepsPerSearch is about the length of a search, in sweeps over the nodes.
const sweepsPerSearch = 30

// reheatingSweeps returns how slowly the result should be annealed again, or 0
// if it need not be. Where communities are plain, quick searches agree on nine
// tenths of the weight inside them. Where they do not, only slow cooling does well.
func (l *level) reheatingSweeps(run *engine.Run, outcomes []outcome) (int, error) {
	const mostPairs, tolerable = 4, 0.15
	const fewestSweeps, mostSweeps, budget = 128, 4096, 3e8
	var inside, kept float64
	for i := range min(len(outcomes)-1, mostPairs) {
		if err := run.Err(); err != nil {
			return 0, err
		}
		inside += float64(l.weightInside(outcomes[i].Membership))
		kept += float64(l.weightInside(intersect(outcomes[i].Membership, outcomes[i+1].Membership)))
	}
	if inside-kept <= tolerable*inside {
		return 0, nil
	}
	need := mostSweeps * math.Pow(min(2*(inside-kept)/inside, 1), 2)
	return int(max(min(need, budget/l.work()), fewestSweeps)), nil
}

// reheat anneals an outcome again, twice over, and combines the three.
func (r Restarted) reheat(run *engine.Run, l *level, method optimiser, start outcome, sweeps int) (outcome, error) {
	const tries, share = 2, 0.9
	slowly := func(run *engine.Run, l *level, random *engine.Random) ([]int32, error) {
		return method.reheat(run, l, slices.Clone(start.Membership), sweeps, random)
	}
	later := Restarted{Seeded: r.Derive(-1), Restarts: tries}
	outcomes, err := restart(run.Part(share), l, slowly, later.Seeded, tries)
	if err != nil {
		return start, err
	}
	return later.combine(run.Part(1-share), l, method.search, append(outcomes, start))
}

// combine collapses the groups of nodes that every outcome keeps together,
// searches that smaller level, and repeats (the core groups of Ovelgönne &
// Geyer-Schulz 2013). Restarts go wrong in different places, so this gains far
// more than further restarts would. The result is no worse than any outcome.
func (r Restarted) combine(run *engine.Run, l *level, find search, outcomes []outcome) (outcome, error) {
	const usualRestarts, patience = 8, 3
	const mostCores = 0.97 // of the nodes; any more, and the search would only be repeated
	best, places := bestOf(outcomes...), table.Sequence(l.nodes())
	// The budget keeps the time linear where there is so little structure that levels hardly shrink.
	budget, share := 2*float64(r.Restarts)*l.work(), 0.5
	for round, idle := 0, 0; budget > 0 && idle < patience; round++ {
		together := best.Membership
		for _, other := range outcomes {
			if err := run.Err(); err != nil {
				return best, err
			}
			together = intersect(together, other.Membership)
		}
		cores, count, err := l.splitDisconnected(run, together)
		if err != nil {
			return best, err
		}
		if float64(count) > mostCores*float64(l.nodes()) {
			break
		}
		if l, err = l.collapse(run, cores, count); err != nil {
			return best, err
		}
		places, best.Membership = expand(places, cores), contract(best.Membership, cores, count)

		restarts := max(r.Restarts/2, min(affordableRestarts(l.work()), usualRestarts))
		if outcomes, err = restart(run.Part(share), l, find, r.Derive(r.Restarts+round), restarts); err != nil {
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
