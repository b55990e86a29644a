package lanes

import "math/bits"

// CrowdWidth is the number of lanes when only distances are wanted, and a lane needs only a bit.
const CrowdWidth = 512

// Crowd has a bit for each of CrowdWidth lanes, and fills a cache line.
type Crowd [CrowdWidth / 64]uint64

// Arrival is a node that the searches in some number of lanes reach after the same number of hops.
type Arrival struct{ Node, Lanes int32 }

// Flood is what Tell and Admit work on.
type Flood struct {
	Start []int // node v's arcs are Start[v] … Start[v+1]−1
	Head  []int32

	// By node: the lanes that have reached it, and those that will have by the next level.
	Seen, Heard []Crowd
	Listed      []uint8 // by node: 1 from when Tell lists it until Admit reads it
}

func tell(f *Flood, level []Arrival, crowds []Crowd, told []int32) (count int) {
	for i, arrival := range level {
		from := &crowds[i]
		for _, v := range f.Head[f.Start[arrival.Node]:f.Start[arrival.Node+1]] {
			to := &f.Heard[v]
			to[0], to[1], to[2], to[3] = to[0]|from[0], to[1]|from[1], to[2]|from[2], to[3]|from[3]
			to[4], to[5], to[6], to[7] = to[4]|from[4], to[5]|from[5], to[6]|from[6], to[7]|from[7]
			told[count] = v
			count += int(1 - f.Listed[v])
			f.Listed[v] = 1
		}
	}
	return count
}

func admit(f *Flood, told []int32, level []Arrival, crowds []Crowd) (count int) {
	for _, v := range told {
		heard, seen, fresh, lanes := &f.Heard[v], &f.Seen[v], &crowds[count], 0
		for i, word := range heard {
			fresh[i] = word &^ seen[i]
			lanes += bits.OnesCount64(fresh[i])
		}
		*seen, f.Listed[v], level[count] = *heard, 0, Arrival{Node: v, Lanes: int32(lanes)}
		count += min(lanes, 1)
	}
	return count
}
