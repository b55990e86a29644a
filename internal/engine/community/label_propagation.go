package community

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// LabelPropagationParams are the parameters of LabelPropagation.
type LabelPropagationParams struct {
	Options
	engine.Seeded
}

// LabelPropagation finds communities by letting each node follow its neighbours.
var LabelPropagation = &engine.Spec[LabelPropagationParams]{
	About: engine.About{
		Name:     "label-propagation",
		Question: "Which groups form if everyone sides with most of their neighbours?",
		Method: "Every node starts with its own label. In random order, each takes the label that has most weight among its neighbours, until none changes. " +
			"It draws among equals, but keeps its own label if that is one of them, and it is visited again only when a neighbour takes a label other than its own. " +
			"Labels are then split into connected pieces, so components never share a community and isolates stay alone. " +
			"Weights are used if there are any, and directions are not. Time is about proportional to n + m.\n\n" +
			"It is fast and rough: modularity is not maximised, seeds can differ widely, and where communities are faint one label may take over.",
		Citation: "U. N. Raghavan, R. Albert and S. Kumara, Phys. Rev. E 76, 036106 (2007); V. A. Traag and L. Šubelj, Sci. Rep. 13, 2701 (2023)",
		Peers:    "igraph `Graph.community_label_propagation`; NetworkX `community.asyn_lpa_communities`; NetworKit `community.PLP`",
		Reads:    reads,
		Summary:  Summary{},
		Tables:   describeTables(nil),
	},
	Cost: func(p *LabelPropagationParams) engine.Cost {
		nodes, ties := p.Size()
		return p.withReport(engine.Cost{Bytes: 1<<16 + 60*nodes + 16*ties, Seconds: 6e-8 * searchWork(nodes, ties), Serial: true})
	},
	Run: func(run *engine.Run, p *LabelPropagationParams) (*engine.Result, error) {
		found, err := p.detect(run, unscaled, func(run *engine.Run, g *graph.Graph) ([]int32, error) {
			return newLevel(g, 1).propagateLabels(run, p.Stream(0))
		})
		if err != nil {
			return nil, err
		}
		return found.Result, nil
	},
}

// propagateLabels returns connected communities in which every node has as much weight to its own as to any other.
// Each change adds to the weight inside communities, so the changes end.
func (l *level) propagateLabels(run *engine.Run, random *engine.Random) ([]int32, error) {
	labels, links := table.Sequence(l.nodes()), newLinks(l.nodes())
	err := l.visitUntilStill(run, labels, random, func(v int32) bool {
		links.add(l, v, labels)
		own, beside := links.take(labels[v]), links.drain()
		most, heaviest := own, beside[:0]
		for _, label := range beside {
			weight := links.take(label)
			if weight > most {
				most, heaviest = weight, heaviest[:0]
			}
			if weight == most {
				heaviest = append(heaviest, label)
			}
		}
		if most > own {
			labels[v] = heaviest[random.Below(len(heaviest))]
		}
		return most > own
	})
	if err != nil {
		return nil, err
	}
	pieces, _, err := l.splitDisconnected(run, labels)
	return pieces, err
}
