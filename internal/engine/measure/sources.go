package measure

import (
	"math"
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/paths"
	"sociogram/internal/engine/table"
)

// pathReads is how the measures of shortest paths read a network.
var pathReads = engine.Reads{Weights: engine.OnRequest, Direction: engine.IfPresent}

// SourceSample is the option of following shortest paths from only some nodes.
type SourceSample struct {
	Samples int `json:"samples,omitempty" minimum:"2" doc:"Estimate from this many random sources, and give standard errors. Leave it out for exact values."`
	engine.Seeded
}

// Sourced is what a summary says of the nodes that paths were followed from.
type Sourced struct {
	Exact   bool `json:"exact" doc:"Whether every node was a source."`
	Sources int  `json:"sources" doc:"The number of nodes that paths were followed from."`
}

func (s *SourceSample) work(in *engine.Input) paths.Work {
	work := paths.Work{Directed: *in.Directed, Weighted: *in.Weighted, Thin: in.Network.Info.Thin}
	if work.Nodes, work.Ties = in.Size(); float64(s.Samples) < work.Nodes {
		work.Samples = float64(s.Samples)
	}
	return work
}

// draw returns the sources, or nil for every node, and notes in a result which it was.
func (s *SourceSample) draw(g *graph.Graph, result *engine.Result) ([]int32, Sourced) {
	if s.Samples == 0 || s.Samples >= g.Nodes() {
		if s.Samples > 0 {
			result.Notef("The values are exact, because samples is not below the number of nodes.")
		}
		return nil, Sourced{Exact: true, Sources: g.Nodes()}
	}
	sources := table.Sequence(g.Nodes())
	engine.Shuffle(s.Stream(0), sources)
	result.Notef("The values are estimates from %d of the %d nodes as sources. Leave out samples for exact ones.", s.Samples, g.Nodes())
	return sources[:s.Samples], Sourced{Sources: s.Samples}
}

// sampleMeanError returns the standard error of the mean of values drawn without
// replacement, from the sum of their squared deviations. One value gives null.
func sampleMeanError(deviations, drawn, population float64) float64 {
	switch {
	case drawn == population:
		return 0
	case drawn < 2:
		return table.Null
	}
	return math.Sqrt(max(deviations, 0) / (drawn - 1) / drawn * (1 - drawn/population))
}

// firstHighest returns the first place of the highest value, allowing for equal values to differ in their last bits.
func firstHighest(values []float64) int {
	highest := slices.Max(values)
	return slices.IndexFunc(values, func(value float64) bool { return highest-value <= 1e-9*highest })
}
