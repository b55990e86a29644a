// Package sample holds the network that Sociogram ships with: the karate club
// of W. W. Zachary, "An information flow model for conflict and fission in
// small groups", Journal of Anthropological Research 33, 452 (1977).
package sample

import _ "embed"

// KarateEdges lists the club's 78 ties, as CSV.
//
//go:embed karate.csv
var KarateEdges string

// KarateNodes gives the club that each of the 34 members joined after the split, as CSV.
//
//go:embed karate-nodes.csv
var KarateNodes string
