package community

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// LeidenParams are the parameters of Leiden.
type LeidenParams struct {
	Options
	Scaled
	Restarted
	Passes int `json:"passes,omitempty" minimum:"1" doc:"The most passes that improve on a search. Leave it out to go on until Q stops rising, which is slow where communities are weak."`
}

// Leiden maximises modularity by moving nodes, and then well-connected groups of them.
var Leiden = &engine.Spec[LeidenParams]{
	About: engine.About{
		Name:     "leiden",
		Question: "Which communities does the network have?",
		Method: "Maximises modularity, and is the method to try first. A pass moves each node to the community of highest gain `w(i,c) − γ·k_i·S_c/2W`, " +
			"where `w(i,c)` is its weight to community c, `k` and `S` are strengths, `W` is the total weight and `γ` the resolution. " +
			"It then builds well-connected parts within each community, drawn in proportion to `exp(gain/θ)` with θ a hundredth of the mean weight, collapses them, and moves those in turn.\n\n" +
			"It departs from the paper in combining restarts, which are of one pass each unless the network is tiny, or small with faint communities: nodes that all of them keep together are collapsed and searched again, for as long as that helps. " +
			"Passes are then repeated on the best division until one raises Q by less than 0.0001. `restarts=1` gives a single search.\n\n" +
			"Weights are used if there are any, and directions are not. Every community is connected, so components never share one and isolates stay alone. " +
			"Time is about proportional to restarts × (n + m).",
		Citation: "V. A. Traag, L. Waltman and N. J. van Eck, Sci. Rep. 9, 5233 (2019)",
		Peers:    "igraph `Graph.community_leiden` with `objective_function=\"modularity\"` and `n_iterations=-1`; NetworKit `community.ParallelLeiden`",
		Featured: true,
		Reads:    reads,
		Summary:  Summary{},
		Tables:   stabilityTables,
	},
	Check: func(p *LeidenParams) error {
		const hugeWork = 5e6 // where a second search doubles the memory, and gains next to nothing
		switch work := searchWork(p.Size()); {
		case p.Restarts != 0:
		case work > hugeWork:
			p.Restarts = 1
		default: // half as many as an annealer's, since the passes that follow make up for them
			p.Restarts = affordableRestarts(4 * work)
		}
		return nil
	},
	Cost: func(p *LeidenParams) engine.Cost { return p.withReport(p.restartsCost(&p.Input, 1.5e-7)) },
	Run:  detectLeiden,
}

func detectLeiden(run *engine.Run, p *LeidenParams) (*engine.Result, error) {
	return p.detectWithStability(run, &p.Scaled, func(run *engine.Run, g *graph.Graph) (best outcome, restarts []outcome, err error) {
		l := newLevel(g, p.Resolution)
		method := newLeiden(l)
		method.mostPasses = p.Passes
		if restarts, err = restart(run.Part(0.45), l, method.sketch, p.Seeded, p.Restarts); err != nil {
			return best, nil, err
		}
		best, left := restarts[0], 0.55
		if len(restarts) > 1 {
			left = 0.35
			if best, err = method.reconcile(run.Part(0.2), l, p.Restarted, restarts); err != nil {
				return best, nil, err
			}
		}
		best, err = method.converge(run.Part(left), l, best, finalRise, p.Stream(-1))
		return best, restarts, err
	})
}

// leiden is the optimiser of Leiden.
type leiden struct {
	temperature float64 // of the refinement
	mostPasses  int     // of converge, or 0 for no limit
	spaces      spares[passSpace]
}

// newLeiden returns the optimiser for a network's level, and for those collapsed from it.
func newLeiden(l *level) *leiden {
	return &leiden{temperature: 0.01 * float64(l.between) / float64(max(len(l.head)/2, 1))}
}

// sketch is a search of one pass.
func (m *leiden) sketch(run *engine.Run, l *level, random *engine.Random) (outcome, error) {
	return m.pass(run, l, table.Sequence(l.nodes()), random)
}

// search returns the search that repeats passes for as long as they raise modularity by some amount.
func (m *leiden) search(leastRise float64) search {
	return func(run *engine.Run, l *level, random *engine.Random) (outcome, error) {
		return m.converge(run, l, l.apart(), leastRise, random)
	}
}

// The least rise in modularity that is worth another pass: on a result, and on a division that will be combined with others.
const finalRise, roughRise = 1e-4, 5e-4

// reconcile combines sketches. That mostly gains more than further passes on each would, but
// where those take no time, or communities are faint on a small network, it first converges them in place.
func (m *leiden) reconcile(run *engine.Run, l *level, r Restarted, sketches []outcome) (outcome, error) {
	const tinyWork, smallWork = 1500, 10_000
	thorough := l.work() <= tinyWork
	if !thorough && l.work() <= smallWork {
		discord, err := l.discord(run, sketches)
		if err != nil {
			return outcome{}, err
		}
		thorough = discord > plainDiscord
	}
	if !thorough {
		return r.combine(run, l, m.sketch, r.ensemble, sketches)
	}
	converged, err := engine.Sample(run.Part(0.5), len(sketches), func() func(*engine.Run, int) (outcome, error) {
		return func(run *engine.Run, piece int) (outcome, error) {
			return m.converge(run, l, sketches[piece], roughRise, r.Derive(-1).Stream(piece))
		}
	})
	if err != nil {
		return outcome{}, err
	}
	copy(sketches, converged)
	// Many searches of faint communities would agree on nothing, so more rounds of fewer do better.
	const few = 4
	return r.combine(run.Part(0.5), l, m.search(roughRise), func(*level) int { return few }, sketches)
}

// converge repeats passes from a division until one raises modularity too little.
func (m *leiden) converge(run *engine.Run, l *level, before outcome, leastRise float64, random *engine.Random) (outcome, error) {
	for passes, share := 1, 0.25; ; passes, share = passes+1, 0.75*share {
		after, err := m.pass(run.Part(share), l, before.Membership, random)
		if err != nil || after.Score-before.Score <= leastRise*float64(l.between+l.within) || passes == m.mostPasses {
			return after, err
		}
		before = after
	}
}
