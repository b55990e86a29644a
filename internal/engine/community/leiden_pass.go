package community

import (
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/table"
)

// pass moves, refines and collapses until every community is one node. Its
// result scores no less than the membership given, and its communities are connected.
func (m leiden) pass(run *engine.Run, l *level, membership []int32, random *engine.Random) ([]int32, error) {
	var places [][]int32 // of each level's nodes in the next
	membership = slices.Clone(membership)
	for left := 0.5; ; left /= 2 {
		d, links := newDivision(l, membership), newLinks(l.nodes())
		if err := l.visitUntilStill(run, membership, random, func(v int32) bool { return d.moveToBest(v, links) }); err != nil {
			return nil, err
		}
		parts, err := m.refine(run, d, links, random)
		if err != nil {
			return nil, err
		}
		count := renumber(parts)
		if count == l.nodes() {
			// Chance can leave every node alone, though some communities have several.
			if parts, count, err = l.splitDisconnected(run, membership); err != nil {
				return nil, err
			}
		}
		if count == l.nodes() {
			for _, finer := range slices.Backward(places) {
				parts = expand(finer, parts)
			}
			return parts, run.Report(1)
		}
		if l, err = l.collapse(run, parts, count); err != nil {
			return nil, err
		}
		places, membership = append(places, parts), contract(membership, parts, count)
		if err := run.Report(1 - left); err != nil {
			return nil, err
		}
	}
}

// moveToBest moves a node to the neighbouring or fresh community of highest gain, and reports whether that is a change.
func (d *division) moveToBest(v int32, links *links) bool {
	const rounding = 1e-12 // of the node's mass; a smaller gain might be none, and the moves might never end
	links.add(d.level, v, d.of)
	own, mass := d.of[v], float64(d.mass[v])
	pull := d.penalty * mass
	best, bestGain := own, float64(links.take(own))-pull*float64(d.total[own]-d.mass[v])+rounding*mass
	if bestGain < 0 {
		best, bestGain = fresh, 0
	}
	// The node's own community has no weight left, so it cannot win here.
	for _, community := range links.drain() {
		if gain := float64(links.take(community)) - pull*float64(d.total[community]); gain > bestGain {
			best, bestGain = community, gain
		}
	}
	if best != own {
		d.move(v, best)
	}
	return best != own
}

// refinement is a division of each community into parts. A part is named by its first node.
type refinement struct {
	*division
	part  []int32
	parts []refinedPart
}

type refinedPart struct {
	mass int64
	// leaving is the weight to the rest of the community. It is 0 until it is needed.
	leaving   int64
	community int32
	shared    bool // its first node is no longer alone
}

// refine returns connected parts of the communities, grown from single nodes.
func (m leiden) refine(run *engine.Run, d *division, links *links, random *engine.Random) ([]int32, error) {
	r := refinement{division: d, part: table.Sequence(d.nodes()), parts: make([]refinedPart, d.nodes())}
	for v, community := range d.of {
		r.parts[v] = refinedPart{mass: d.mass[v], community: community}
	}
	for i, v := range visitingOrder(d.nodes(), random) {
		if i%pollInterval == 0 && run.Err() != nil {
			return nil, run.Err()
		}
		if !r.parts[v].shared && d.mass[v] < d.total[d.of[v]] {
			r.offerParts(v, links, m.temperature, dice(random.Uint64()))
		}
	}
	return r.part, nil
}

// offerParts lets a node that is alone join a part of its community, if both are well connected and the score does not fall.
func (r *refinement) offerParts(v int32, links *links, temperature float64, dice dice) {
	links.add(r.level, v, r.part)
	own, pull := &r.parts[v], r.penalty*float64(r.mass[v])
	best, bestDraw := v, temperature*gumbel.draw(dice)
	var inside, toBest int64
	for _, part := range links.drain() {
		weight := links.take(part)
		if r.parts[part].community != own.community {
			continue
		}
		inside += weight
		gain := float64(weight) - pull*float64(r.parts[part].mass)
		dice = dice.roll()
		if draw := gain + temperature*gumbel.draw(dice); draw > bestDraw && gain >= 0 && r.wellConnected(part) {
			best, bestDraw, toBest = part, draw, weight
		}
	}
	if own.leaving = inside; best != v && r.wellConnected(v) {
		joined := &r.parts[best]
		r.part[v], joined.shared = best, true
		joined.mass += own.mass
		joined.leaving += inside - 2*toBest
	}
}

// wellConnected reports whether a part has at least the weight to the rest of its community that chance would give it.
func (r *refinement) wellConnected(part int32) bool {
	p := &r.parts[part]
	if p.leaving == 0 && !p.shared {
		p.leaving, _ = r.weightTo(part, r.of, p.community, p.community)
	}
	return float64(p.leaving) >= r.penalty*float64(p.mass)*float64(r.total[p.community]-p.mass)
}
