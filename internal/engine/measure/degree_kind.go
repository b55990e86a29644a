package measure

import (
	"strings"

	"sociogram/internal/engine/fit"
	"sociogram/internal/engine/network"
)

// degreeKind says which ties of which nodes a degree counts.
type degreeKind string

const (
	totalDegree   degreeKind = "all"
	inwardDegree  degreeKind = "in"
	outwardDegree degreeKind = "out"
	memberDegree  degreeKind = "members"
	groupDegree   degreeKind = "groups"
)

// prefix starts the names of the kind's tables and charts.
func (kind degreeKind) prefix() string {
	if kind == totalDegree {
		return ""
	}
	return strings.TrimSuffix(string(kind), "s") + "_"
}

// sumByKind adds up, for each node that the kind covers, its arcs' values or else their number.
func sumByKind[T int32 | float64](n *network.Network, kind degreeKind, values []T) []T {
	g := n.Graph
	sums := make([]T, g.Nodes())
	for v := 0; v < len(sums) && kind != inwardDegree; v++ {
		if values == nil {
			sums[v] = T(g.Degree(int32(v)))
			continue
		}
		for _, value := range values[g.Start[v]:g.Start[v+1]] {
			sums[v] += value
		}
	}
	for arc := 0; g.Directed && kind != outwardDegree && arc < len(g.Head); arc++ {
		if values == nil {
			sums[g.Head[arc]]++
		} else {
			sums[g.Head[arc]] += values[arc]
		}
	}
	switch kind {
	case memberDegree:
		return sums[:n.Info.Members]
	case groupDegree:
		return sums[n.Info.Members:]
	}
	return sums
}

func (kind degreeKind) tally(n *network.Network) fit.Tally {
	if kind == outwardDegree || kind == totalDegree && !n.Graph.Directed {
		return fit.CountLengths(n.Graph.Start)
	}
	return fit.Count(sumByKind[int32](n, kind, nil))
}

// mostPossible returns the degree of a node that has every tie that it could.
func (kind degreeKind) mostPossible(n *network.Network) int {
	switch others := n.Graph.Nodes() - 1; {
	case kind == memberDegree:
		return n.Graph.Nodes() - n.Info.Members
	case kind == groupDegree:
		return n.Info.Members
	case kind == totalDegree && n.Graph.Directed:
		return 2 * others
	default:
		return others
	}
}
