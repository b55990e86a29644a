package dot

// ids numbers nodes in order of first appearance. Short ids are held by value, in
// the map and in each mention, since following pointers to them doubles the reading time.
type ids struct {
	short map[shortID]int32
	long  map[string]int32
	text  []byte
	ends  []int // of each id, after a 0
}

// shortID is an id padded with zeros, then its length. A longer id has none.
type shortID [16]byte

const lengthAt = len(shortID{}) - 1

// mention is a node as a statement names it.
type mention struct {
	node int32
	id   shortID
}

func newIDs() ids {
	return ids{short: map[shortID]int32{}, long: map[string]int32{}, ends: []int{0}}
}

func (n *ids) mention(id []byte) (m mention) {
	found, next := false, int32(len(n.ends)-1)
	if len(id) <= lengthAt {
		m.id[lengthAt] = byte(copy(m.id[:], id))
		if m.node, found = n.short[m.id]; !found {
			n.short[m.id] = next
		}
	} else if m.node, found = n.long[string(id)]; !found {
		n.long[string(id)] = next
	}
	if !found {
		m.node, n.text = next, append(n.text, id...)
		n.ends = append(n.ends, len(n.text))
	}
	return m
}

func (n *ids) at(node int32) []byte { return n.text[n.ends[node]:n.ends[node+1]] }

func (n *ids) of(m *mention) []byte {
	if length := m.id[lengthAt]; length > 0 {
		return m.id[:length]
	}
	return n.at(m.node)
}
