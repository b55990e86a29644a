// Package catalog is the one list of analyses, and the one parser of their parameters.
package catalog

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/community"
	"sociogram/internal/engine/measure"
)

// analyses is every analysis, in the order in which the reference presents them.
var analyses = []engine.Analysis{
	// Paths
	measure.Distances,
	measure.Closeness,
	measure.Betweenness,
	measure.EdgeBetweenness,
	measure.SmallWorld,

	// Degrees and clustering
	measure.Clustering,
	measure.DegreeCorrelations,
	measure.Assortativity,

	// Chance
	measure.NullClustering,
	measure.RewiringNull,

	// Groups

	// Space and time

	// Spreading and damage

	// Everyday measures

	// Communities
	community.Modularity,
	community.GirvanNewman,
	community.PottsAnnealing,
	community.GuimeraAnnealing,
}

// All returns the catalogue of every analysis.
func All() *Catalog { return New(analyses...) }
