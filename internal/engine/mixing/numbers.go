package mixing

import (
	"math"
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// Assortativity is Newman's r (Phys. Rev. E 67, 026126, 2003). Its Error is the
// jackknife's, √Σ(r_e − r)², where r_e leaves out tie e and holds the nodes' values fixed.
type Assortativity struct{ R, Error float64 }

var undefined = Assortativity{R: table.Null, Error: table.Null}

// Numbers returns Pearson's correlation, over the arcs, of a finite value at the source
// with one at the target. In an undirected graph the two lists are the same. It takes O(m) time.
func Numbers(run *engine.Run, g *graph.Graph, source, target []float64) (Assortativity, error) {
	p, err := pair(run.Part(0.4), g, source, target)
	if err != nil || math.IsNaN(p.r) {
		return undefined, err
	}
	return jackknife(run.Part(0.6), g, p.r, func(first, end int32) (squares float64, err error) {
		squares, dominant := p.squaredShifts(first, end)
		for _, tie := range dominant {
			rest, err := pair(run.Part(0), without(g, tie[0], tie[1]), source, target)
			if err != nil {
				return 0, err
			}
			squares += (rest.r - p.r) * (rest.r - p.r)
		}
		return squares, nil
	})
}

// jackknife returns r with its error, given Σ(r_e − r)² over the ties of any run of nodes.
func jackknife(run *engine.Run, g *graph.Graph, r float64, squares func(first, end int32) (float64, error)) (Assortativity, error) {
	sum, err := addUp(run, g, squares)
	return Assortativity{R: r, Error: table.Ratio(math.Sqrt(sum), 1)}, err
}

// addUp sums a term for each run of nodes, in an order that the threads do not change.
func addUp(run *engine.Run, g *graph.Graph, term func(first, end int32) (float64, error)) (sum float64, err error) {
	cuts := g.Cuts(pieceArcs)
	terms, err := engine.Sample(run, len(cuts)-1, func() func(*engine.Run, int) (float64, error) {
		return func(_ *engine.Run, piece int) (float64, error) { return term(cuts[piece], cuts[piece+1]) }
	})
	for _, value := range terms {
		sum += value
	}
	return sum, err
}

// tieLimit returns the highest neighbour of u to visit, so that each tie is met once.
func tieLimit(g *graph.Graph, u int32) int32 {
	if g.Directed {
		return math.MaxInt32
	}
	return u
}

// end is the values at one end of the arcs.
type end struct {
	values       []float64 // by node
	sum, squares float64   // over the arcs
}

// centre scales values by a power of two and measures them from the one nearest their mean. So no
// square overflows, no variance cancels away, integers stay exact, and a constant is exactly 0.
func centre(values, arcs []float64, total float64) end {
	largest := 0.0
	for v, value := range values {
		if size := math.Abs(value); size > largest && arcs[v] > 0 {
			largest = size
		}
	}
	_, exponent := math.Frexp(largest)
	scale, mean := math.Ldexp(1, -max(exponent, -1000)), 0.0
	e := end{values: make([]float64, len(values))}
	for v, value := range values {
		if arcs[v] > 0 {
			e.values[v] = value * scale
			mean += arcs[v] * e.values[v]
		}
	}
	mean /= total
	pivot, gap := 0.0, math.Inf(1)
	for v, value := range e.values {
		if distance := math.Abs(value - mean); distance < gap && arcs[v] > 0 {
			pivot, gap = value, distance
		}
	}
	for v, value := range e.values {
		value -= pivot
		e.values[v], e.sum, e.squares = value, e.sum+arcs[v]*value, e.squares+arcs[v]*value*value
	}
	return e
}

// spread returns the variance over the arcs, times the square of their number.
func (e end) spread(arcs float64) float64 { return arcs*e.squares - e.sum*e.sum }

// pairs is the values at both ends of the arcs.
type pairs struct {
	g           *graph.Graph
	x, y        end
	products, r float64
}

func pair(run *engine.Run, g *graph.Graph, source, target []float64) (p *pairs, err error) {
	arcs := float64(len(g.Head))
	p = &pairs{g: g, x: centre(source, OutDegrees(g), arcs)}
	if p.y = p.x; g.Directed {
		p.y = centre(target, InDegrees(g), arcs)
	}
	p.products, err = addUp(run, g, func(first, end int32) (products float64, _ error) {
		for u, y := first, p.y.values; u < end; u++ {
			sum, limit := 0.0, tieLimit(g, u)
			for _, v := range g.Neighbours(u) {
				if v > limit {
					break
				}
				sum += y[v]
			}
			products += p.x.values[u] * sum
		}
		return products, nil
	})
	if !g.Directed {
		p.products *= 2
	}
	p.r = table.Ratio(arcs*p.products-p.x.sum*p.y.sum, math.Sqrt(p.x.spread(arcs)*p.y.spread(arcs)))
	if math.Abs(p.r) > 1 {
		p.r = math.Copysign(1, p.r)
	}
	return p, err
}

// squaredShifts returns Σ(r_e − r)² over the ties of some nodes. It leaves out, and returns, any tie
// that holds nearly all of the variance, since subtracting it would leave rounding errors. A graph has a few at most.
func (p *pairs) squaredShifts(first, end int32) (squares float64, dominant [][2]int32) {
	const slight = 1e-5
	g, xs, ys, r := p.g, p.x.values, p.y.values, p.r
	arcs := float64(len(g.Head))
	leastX, leastY := slight*p.x.spread(arcs), slight*p.y.spread(arcs)
	for u := first; u < end; u++ {
		x := xs[u]
		sumX, squaresX := p.x.sum-x, p.x.squares-x*x
		if g.Directed {
			spreadX := (arcs-1)*squaresX - sumX*sumX
			for _, v := range g.Neighbours(u) {
				y := ys[v]
				sumY := p.y.sum - y
				spreadY := (arcs-1)*(p.y.squares-y*y) - sumY*sumY
				if spreadX <= leastX || spreadY <= leastY {
					dominant = append(dominant, [2]int32{u, v})
					continue
				}
				shift := ((arcs-1)*(p.products-x*y)-sumX*sumY)/math.Sqrt(spreadX*spreadY) - r
				squares += shift * shift
			}
			continue
		}
		for _, v := range g.Neighbours(u) {
			if v > u {
				break
			}
			y := ys[v]
			sum := sumX - y
			spread := (arcs-2)*(squaresX-y*y) - sum*sum
			if spread <= leastX {
				dominant = append(dominant, [2]int32{u, v})
				continue
			}
			shift := ((arcs-2)*(p.products-2*x*y)-sum*sum)/spread - r
			squares += shift * shift
		}
	}
	return squares, dominant
}

// without returns a graph less its tie from u to v.
func without(g *graph.Graph, u, v int32) *graph.Graph {
	rest := &graph.Graph{Directed: g.Directed, Start: slices.Clone(g.Start), Head: slices.Clone(g.Head)}
	remove := func(u, v int32) {
		arc, _ := rest.Arc(u, v)
		rest.Head = slices.Delete(rest.Head, arc, arc+1)
		for later := int(u) + 1; later < len(rest.Start); later++ {
			rest.Start[later]--
		}
	}
	if remove(u, v); !g.Directed {
		remove(v, u)
	}
	return rest
}

// Cost returns what Degrees, Numbers or Categories needs at most.
func Cost(nodes, ties float64) engine.Cost {
	// A thread that meets a dominant tie copies the graph without it.
	return engine.Cost{Bytes: 48*nodes + 4096, BytesPerThread: 40*nodes + 8*ties, Seconds: 2e-8*nodes + 6e-9*ties}
}
