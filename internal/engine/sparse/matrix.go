// Package sparse is linear algebra on graphs: products (matrix.go), the leading
// eigenvectors of any symmetric operator (lanczos.go), and for matrices with no
// negative entry, sums over walks (walks.go) and the Perron vector (perron.go).
//
// The matrix of a graph has, in row v, the strengths of the arcs that leave v.
// No bit of a result depends on the number of threads, and an iteration that does
// not converge returns an error.
package sparse

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/fault"
)

const (
	// pieceArcs is about how many entries one thread takes at a time.
	pieceArcs = 1 << 15
	// longRow is the length from which a row is summed by halves, lest rounding build up at a hub.
	longRow = 256

	// An iteration gets briefSteps products before elimination is considered, and mostSteps if that is too dear.
	briefSteps = 300
	mostSteps  = 200_000
)

var (
	errUnconverged = fault.Invalidf("the scores did not converge, because walks on this network mix too slowly; analyse a part of it, or leave out its weights or directions")
	errOverflow    = fault.Invalidf("the scores span more than floating-point numbers can hold; leave out the weights, or lower alpha if the analysis has one")
)

// Operator sets product to a matrix times x, which it leaves alone. It does not
// report progress, and returns an error if the run is cancelled.
type Operator func(run *engine.Run, product, x []float64) error

// Adjacency returns the operator of a graph's matrix. Each row is summed by one thread, in a fixed order.
func Adjacency(g *graph.Graph) Operator {
	cuts := g.Cuts(pieceArcs)
	return func(run *engine.Run, product, x []float64) error {
		if len(cuts) <= 2 {
			multiplyRows(g, 0, product, x)
			return run.Err()
		}
		return engine.ParallelRanges(run.Part(0), len(cuts)-1, 1, func(piece, next int) {
			multiplyRows(g, int(cuts[piece]), product[cuts[piece]:cuts[next]], x)
		})
	}
}

// multiplyRows fills product with the rows from first on.
func multiplyRows(g *graph.Graph, first int, product, x []float64) {
	start := g.Start[first:][:len(product)+1]
	for i := range product {
		heads := g.Head[start[i]:start[i+1]]
		switch {
		case g.Strength != nil:
			product[i] = weightedSum(heads, g.Strength[start[i]:], x)
		case len(heads) >= longRow:
			product[i] = longSum(heads, x)
		default:
			product[i] = shortSum(heads, x)
		}
	}
}

func shortSum(heads []int32, x []float64) (sum float64) {
	for _, v := range heads {
		sum += x[v]
	}
	return sum
}

func longSum(heads []int32, x []float64) float64 {
	if len(heads) < longRow {
		return shortSum(heads, x)
	}
	return longSum(heads[:len(heads)/2], x) + longSum(heads[len(heads)/2:], x)
}

func weightedSum(heads []int32, strengths, x []float64) (sum float64) {
	if half := len(heads) / 2; len(heads) >= longRow {
		return weightedSum(heads[:half], strengths, x) + weightedSum(heads[half:], strengths[half:], x)
	}
	strengths = strengths[:len(heads)]
	for i, v := range heads {
		sum += strengths[i] * x[v]
	}
	return sum
}

// Rescaled returns a graph whose strengths are safe to add and to multiply, and the unit that they are in.
func Rescaled(g *graph.Graph) (rescaled *graph.Graph, unit float64, err error) {
	const usual, widest = 1e30, 1e250
	least, most := 1.0, 1.0
	if len(g.Strength) > 0 {
		least, most = slices.Min(g.Strength), slices.Max(g.Strength)
	}
	if !(most/least < widest) {
		return nil, 0, fault.Invalidf("the strengths run from %g to %g, which is too wide a range to compute with; set weighted to false, or drop the weakest ties", least, most)
	}
	if most > 1/usual && most < usual {
		return g, 1, nil
	}
	rescaled = g.Unweighted()
	rescaled.Strength = make([]float64, len(g.Strength))
	for arc, strength := range g.Strength {
		rescaled.Strength[arc] = strength / most
	}
	return rescaled, most, nil
}

// dot is the inner product, summed by halves. Its bits, unlike those of floats.Sum, do not depend on where a slice lies in memory.
func dot(x, y []float64) float64 {
	if half := len(x) / 2; half > 2*longRow {
		return dot(x[:half], y[:half]) + dot(x[half:], y[half:])
	}
	return floats.Dot(x, y)
}

// Sum adds values up, in an order that is fixed and keeps rounding small.
func Sum(values []float64) (sum float64) {
	if half := len(values) / 2; half > longRow {
		return Sum(values[:half]) + Sum(values[half:])
	}
	for _, value := range values {
		sum += value
	}
	return sum
}

// normalise scales x to length 1, unless it is 0, and returns the length that it had.
func normalise(x []float64) float64 {
	length := math.Sqrt(dot(x, x))
	if length > 0 {
		floats.Scale(1/length, x)
	}
	return length
}

func ones(size int) []float64 { return slices.Repeat([]float64{1}, size) }

func finite(x []float64) bool { return math.Abs(Sum(x)) <= math.MaxFloat64 }

// reportResidual reports the progress of a residual that falls geometrically from 1 to a tolerance.
func reportResidual(run *engine.Run, residual, tolerance float64) error {
	if !(residual < 1) {
		return run.Err()
	}
	return run.Report(math.Log(max(residual, tolerance)) / math.Log(tolerance))
}

// leastAbove returns the least number from low to high, within rounding, that passes a test which all greater ones pass too.
func leastAbove(low, high float64, passes func(float64) bool) float64 {
	for high-low > 0x1p-52*max(high, -low) {
		middle := low + (high-low)/2
		switch {
		case middle == low || middle == high:
			return high
		case passes(middle):
			high = middle
		default:
			low = middle
		}
	}
	return high
}
