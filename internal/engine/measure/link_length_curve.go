package measure

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"sociogram/internal/engine"
	"sociogram/internal/engine/table"
)

// pairLengths is the distances between all pairs of nodes, or between a sample of them.
type pairLengths struct {
	*lengthCounts
	counted float64
	scale   float64 // the pairs that each counted one stands for
	exact   bool
}

func countPairLengths(run *engine.Run, p *LinkLengthParams, s *space) (l pairLengths, err error) {
	pairs := s.pairsOf(p.View.Info)
	l = pairLengths{counted: pairs.count(), scale: 1, exact: p.Samples == 0 || float64(p.Samples) >= pairs.count()}
	if *p.Directed && !pairs.across {
		l.scale = 2
	}
	if l.exact {
		l.lengthCounts, err = pairs.all(run)
		return l, err
	}
	l.counted, l.scale = float64(p.Samples), l.scale*pairs.count()/float64(p.Samples)
	l.lengthCounts, err = pairs.sample(run, p.Seeded, p.Samples)
	return l, err
}

type lengthBin struct {
	bin  int
	ties float64
}

// lengthCurve is the lengths of some ties, set against those of the pairs.
type lengthCurve struct {
	bins                             []lengthBin // those that have ties or pairs
	ties                             int
	mean, longest, slope, slopeError float64
}

// in returns the pairs in a bin, which an estimate never puts below its ties, and the relative variance of that figure.
func (l pairLengths) in(b lengthBin) (pairs, variance float64) {
	switch counted := float64(l.Bins[b.bin]); {
	case counted == 0:
		return table.Null, table.Null
	case l.exact:
		return counted * l.scale, 0
	default:
		return max(counted*l.scale, b.ties), 1/counted - 1/l.counted
	}
}

func (l pairLengths) curve(lengths []float64, counts *lengthCounts) lengthCurve {
	c := lengthCurve{ties: len(lengths) - counts.Skipped, longest: math.Inf(-1), slope: table.Null, slopeError: table.Null}
	sum := 0.0
	for _, length := range lengths {
		if length > c.longest {
			c.longest = length
		}
		if !math.IsNaN(length) {
			sum += length
		}
	}
	c.mean = table.Ratio(sum, float64(c.ties))
	var xs, ys, weights []float64
	for bin, ties := range counts.Bins[:] {
		b := lengthBin{bin, float64(ties)}
		if ties > 0 || l.Bins[bin] > 0 {
			c.bins = append(c.bins, b)
		}
		if pairs, variance := l.in(b); bin > 0 && ties > 0 && pairs > 0 {
			xs, ys, weights = append(xs, math.Log(binStart(bin))), append(ys, math.Log(b.ties/pairs)), append(weights, 1/(1/b.ties+variance))
		}
	}
	if len(xs) >= 2 {
		c.slope, c.slopeError = weightedSlope(xs, ys, weights)
	}
	return c
}

// weightedSlope fits a line to points whose weights are the reciprocals of their variances.
// The error grows if the points scatter about it by more than those allow.
func weightedSlope(xs, ys, weights []float64) (slope, standardError float64) {
	meanX, meanY := stat.Mean(xs, weights), stat.Mean(ys, weights)
	floats.AddConst(-meanX, xs)
	floats.AddConst(-meanY, ys)
	_, slope = stat.LinearRegression(xs, ys, weights, true)
	var spread, misfit float64
	for i, x := range xs {
		residual := ys[i] - slope*x
		spread, misfit = spread+weights[i]*x*x, misfit+weights[i]*residual*residual
	}
	return slope, math.Sqrt(max(misfit/float64(max(len(xs)-2, 1)), 1) / spread)
}

func (l pairLengths) table(bins []lengthBin) *table.Table {
	var from, to, centres, ties, pairs, chances, errors []float64
	for _, b := range bins {
		start := binStart(b.bin)
		count, variance := l.in(b)
		from, to, centres = append(from, start), append(to, 2*start), append(centres, math.Sqrt2*start)
		ties, pairs, chances = append(ties, b.ties), append(pairs, count), append(chances, table.Ratio(b.ties, count))
		errors = append(errors, table.Ratio(b.ties*math.Sqrt(variance), count))
	}
	columns := table.New(table.Numbers("from", from), table.Numbers("to", to), table.Numbers("centre", centres),
		wholeColumn("ties", ties), table.Numbers("pairs", pairs), table.Numbers("probability", chances))
	if l.exact {
		return columns
	}
	return columns.With(table.Numbers("standard_error", errors))
}
