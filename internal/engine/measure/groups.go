package measure

import (
	"sociogram/internal/engine"
	"sociogram/internal/engine/network"
)

// inGroups returns the part of a network that is in some group, and its groups.
func inGroups(n *network.Network, ref engine.GroupsRef, result *engine.Result) (*network.Network, engine.Groups, error) {
	groups, err := ref.Of(n)
	result.Note(groups.Notes...)
	if err != nil || groups.Unlabelled == 0 {
		return n, groups, err
	}
	result.Notef("Nodes in no group (%d) were left out, with their ties.", groups.Unlabelled)
	var nodes, of []int32
	for v, group := range groups.Of {
		if group >= 0 {
			nodes, of = append(nodes, int32(v)), append(of, group)
		}
	}
	return n.Induced(nodes), engine.Groups{Of: of, Names: groups.Names}, nil
}

func groupSizes(groups engine.Groups) []int32 {
	sizes := make([]int32, groups.Count())
	for _, group := range groups.Of {
		sizes[group]++
	}
	return sizes
}
