package measure

import (
	"maps"
	"slices"

	"sociogram/internal/engine/network"
	"sociogram/internal/engine/table"
	"sociogram/internal/fault"
)

// requireNodeAttribute refuses a parameter that names no node attribute of one of the kinds.
func requireNodeAttribute(info network.Info, parameter, name, holding string, kinds ...table.Kind) error {
	kind, found := info.NodeAttributes[name]
	if !found {
		return fault.Invalidf("the parameter %s is %q, which is no node attribute; the network has %q", parameter, name, slices.Sorted(maps.Keys(info.NodeAttributes)))
	}
	if len(kinds) > 0 && !slices.Contains(kinds, kind) {
		return fault.Invalidf("the parameter %s names %q, whose values are of the kind %s; name an attribute that holds only %s", parameter, name, kind, holding)
	}
	return nil
}
