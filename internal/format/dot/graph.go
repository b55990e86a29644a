package dot

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"iter"

	"sociogram/internal/format/build"
	"sociogram/internal/format/scan"
)

// attributes are keys and values in turn, each ended by a zero byte. A later value of a key wins.
type attributes []byte

func (a attributes) add(text []byte) attributes { return append(append(a, text...), 0) }

func (a attributes) all() iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		for rest := []byte(a); len(rest) > 0; {
			var key, value []byte
			key, rest, _ = bytes.Cut(rest, []byte{0})
			if value, rest, _ = bytes.Cut(rest, []byte{0}); !yield(key, value) {
				return
			}
		}
	}
}

// with returns a copy in which the changes replace the earlier values.
func (a attributes) with(changes attributes) (changed attributes) {
	replaced := map[string]bool{}
	for key := range changes.all() {
		replaced[string(key)] = true
	}
	for key, value := range a.all() {
		if !replaced[string(key)] {
			changed = changed.add(key).add(value)
		}
	}
	return append(changed, changes...)
}

// graph passes edges on to the builder at once. It holds nodes back, as any later statement may add to them.
type graph struct {
	*scan.Text
	b       *build.Builder
	ofEdges *scan.Attributes

	numbers map[string]int32
	ids     []byte
	ends    []int // of each id, after a 0
	nodes   []node

	// pairs holds a hash of the attributes of each edge of a strict graph.
	pairs    map[[2]int32]uint32
	seed     maphash.Seed
	repeated int
}

type node struct {
	line                   int
	defaults, cluster, own attributes
}

func newGraph(t *scan.Text, b *build.Builder, strict bool) *graph {
	g := &graph{Text: t, b: b, ofEdges: scan.NewAttributes(&b.Edges), numbers: map[string]int32{}, ends: []int{0}, seed: maphash.MakeSeed()}
	if strict {
		g.pairs = map[[2]int32]uint32{}
	}
	return g
}

func (g *graph) id(v int32) []byte { return g.ids[g.ends[v]:g.ends[v+1]] }

// node returns a node's number. The defaults that hold where it is first named are its own.
func (g *graph) node(line int, id []byte, s *scope) int32 {
	v, found := g.numbers[string(id)]
	if !found {
		v = int32(len(g.nodes))
		g.numbers[string(id)], g.ids = v, append(g.ids, id...)
		g.ends, g.nodes = append(g.ends, len(g.ids)), append(g.nodes, node{line: line, defaults: s.ofNodes})
	}
	if s.cluster != nil && g.nodes[v].cluster == nil {
		g.nodes[v].cluster = s.cluster
	}
	return v
}

func (g *graph) describe(nodes []int32, own attributes) error {
	if err := g.Spend(len(nodes) * len(own)); err != nil {
		return err
	}
	for _, v := range nodes {
		g.nodes[v].own = append(g.nodes[v].own, own...)
	}
	return nil
}

// join adds an edge from each source to each target.
func (g *graph) join(line int, sources, targets []int32, defaults, own attributes) error {
	for _, from := range sources {
		for _, to := range targets {
			source, target := g.id(from), g.id(to)
			if err := g.Spend(scan.EdgeCost + len(source) + len(target) + len(own)); err != nil {
				return err
			}
			repeat, err := g.isRepeat(from, to, own)
			if !repeat {
				g.b.Edge(line, source, target)
				err = g.set(g.ofEdges, defaults, own)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// isRepeat reports whether a strict graph already has an edge, so that the statement means that one.
func (g *graph) isRepeat(from, to int32, own attributes) (bool, error) {
	if g.pairs == nil {
		return false, nil
	}
	pair, hash := [2]int32{from, to}, uint32(maphash.Bytes(g.seed, own))
	if g.b.Direction == build.Undirected && to < from {
		pair = [2]int32{to, from}
	}
	earlier, found := g.pairs[pair]
	if !found {
		g.pairs[pair] = hash
		return false, nil
	}
	if g.repeated++; len(own) > 0 && hash != earlier {
		return true, g.Invalidf("the strict graph already joins %s and %s, with other attributes; give them all in one statement, or remove the word strict to keep both edges", build.Quote(g.id(from)), build.Quote(g.id(to)))
	}
	return true, nil
}

// set gives the builder's latest row its attributes.
func (g *graph) set(to *scan.Attributes, lists ...attributes) error {
	for _, list := range lists {
		err := g.Spend(len(list))
		for key, value := range list.all() {
			// Graphviz writes these for "no value" and for "the node's name".
			if len(value) == 0 || string(value) == `\N` {
				to.Drop(key)
			} else {
				err = cmp.Or(err, to.Put(key, value))
			}
		}
		if err != nil {
			return err
		}
	}
	to.Flush()
	return nil
}

func (g *graph) finish() error {
	if g.repeated > 0 {
		g.b.Notef("The graph is strict, so edges that it repeats (%d) count once.", g.repeated)
	}
	ofNodes := scan.NewAttributes(&g.b.Nodes.Rows)
	for v, n := range g.nodes {
		g.b.Node(n.line, g.id(int32(v)), build.EitherSide)
		if err := g.set(ofNodes, n.cluster, n.defaults, n.own); err != nil {
			return err
		}
	}
	return nil
}
