package community

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/percolation"
	"sociogram/internal/fault"
)

// CliquePercolationParams are the parameters of CliquePercolation.
type CliquePercolationParams struct {
	engine.Input
	K         int      `json:"k" default:"4" minimum:"3" doc:"The size of the cliques. Higher values give smaller and tighter communities, and leave more nodes out."`
	MinWeight *float64 `json:"min_weight,omitempty" doc:"Use only the ties of at least this strength. Where the weights are lengths, a strength is 1/length."`
}

// CliquePercolationSummary is the summary of CliquePercolation.
type CliquePercolationSummary struct {
	Communities int      `json:"communities" doc:"The number of communities."`
	Largest     int      `json:"largest" doc:"Nodes in the largest community."`
	Uncovered   int      `json:"uncovered" doc:"Nodes in no community."`
	Overlapping int      `json:"overlapping" doc:"Nodes in more than one community."`
	Links       int      `json:"community_links" doc:"Pairs of communities that share a node."`
	Clustering  *float64 `json:"community_clustering" doc:"The average clustering of the network of communities, with those of degree below 2 as 0."`
}

const (
	coverTable      = "memberships"
	coverLinksTable = "community_network"
	cumulativeDoc   = ": each value, its count, and the share that are at least as great."
)

// CliquePercolation finds communities that may overlap.
var CliquePercolation = &engine.Spec[CliquePercolationParams]{
	About: engine.About{
		Name:     "clique-percolation",
		Question: "Who belongs to several circles?",
		Method: "Two cliques of k nodes are adjacent if they share k − 1, and a community is the nodes of all those that can be reached from one another. A node may be in several, or in none. " +
			"Directions are ignored, and weights serve only for `min_weight`. Around each node the maximal cliques are listed (Bron-Kerbosch with pivoting), or the k-cliques where those cost less; the answer is the same. " +
			"Time is near O(m) on sparse networks, and exponential in k at worst. The job fails if the cliques, or the links between communities, do not fit in memory.",
		Citation: "G. Palla, I. Derényi, I. Farkas and T. Vicsek, Nature 435, 814 (2005)",
		Peers:    "NetworkX `community.k_clique_communities`",
		Reads:    engine.Reads{Weights: engine.IfPresent, OneMode: true, AnyWeights: true},
		Summary:  CliquePercolationSummary{},
		Tables: map[string]string{
			engine.NodesTable:         "Each node's largest community, and its number of memberships.",
			coverTable:                "A row for each member of each community.",
			communitiesTable:          "Each community, numbered from 0 by falling size and then lowest members: its size, its members that are in another too, and its degree in the network of communities.",
			coverLinksTable:           "Each pair of communities that overlap, with the number of shared nodes as its weight.",
			"membership_distribution": "Memberships per node, of the nodes that have any" + cumulativeDoc,
			"size_distribution":       "Sizes of communities" + cumulativeDoc,
			"overlap_distribution":    "Sizes of overlaps" + cumulativeDoc,
			"degree_distribution":     "Degrees in the network of communities" + cumulativeDoc,
		},
	},
	Cost: func(p *CliquePercolationParams) engine.Cost {
		nodes, ties := p.Size()
		cost := engine.Cost{Bytes: 1<<17 + 200*nodes + 32*ties, Seconds: 1e-4 + 1e-7*nodes + 3e-7*ties, Serial: true, Unsure: true}
		if p.MinWeight != nil {
			cost.Bytes += 96 * ties
		}
		return cost
	},
	Run: percolateCliques,
}

// strongTies returns the graph of the ties that min_weight keeps.
func (p *CliquePercolationParams) strongTies() (*graph.Graph, error) {
	g := p.View.Graph
	if p.MinWeight == nil {
		return g, nil
	}
	if !*p.Weighted {
		return nil, fault.Invalidf("min_weight needs weights; upload with weight=<column> or count_repeats=true, and leave out the parameter weighted")
	}
	kept := graph.Edges{Nodes: g.Nodes()}
	for u := range int32(g.Nodes()) {
		for i, v := range g.Neighbours(u) {
			if u < v && g.ArcStrength(g.Start[u]+i) >= *p.MinWeight {
				kept.Add(u, v)
			}
		}
	}
	return kept.Undirected(), nil
}

func percolateCliques(run *engine.Run, p *CliquePercolationParams) (*engine.Result, error) {
	g, err := p.strongTies()
	if err != nil {
		return nil, err
	}
	members, err := percolation.Communities(run.Part(0.85), g, p.K)
	if err != nil {
		return nil, err
	}
	c, err := newCover(run, members, g.Nodes())
	if err != nil {
		return nil, err
	}
	if err := c.link(run); err != nil {
		return nil, err
	}
	result, err := c.report(run.Part(0.15), p.View)
	if err != nil {
		return nil, err
	}
	if *p.Weighted && p.MinWeight == nil {
		result.Notef("The network's weights were not used; set min_weight to leave out the weak ties.")
	}
	return result, run.Report(1)
}
