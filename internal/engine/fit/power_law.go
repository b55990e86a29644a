package fit

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"

	"sociogram/internal/engine"
)

// The range in which an exponent is sought, and the fewest values that make a tail.
const (
	LeastAlpha = 1.01
	MostAlpha  = 10
	LeastTail  = 50
)

// PowerLaw is the distribution k^−α/ζ(α, Kmin) on the integers from Kmin.
type PowerLaw struct{ Alpha, Kmin, norm float64 }

// NewPowerLaw returns the power law of an exponent above 1.
func NewPowerLaw(alpha, kmin float64) PowerLaw {
	return PowerLaw{Alpha: alpha, Kmin: kmin, norm: mathext.Zeta(alpha, kmin)}
}

// Log returns ln P(K = k).
func (p PowerLaw) Log(k float64) float64 { return -p.Alpha*math.Log(k) - math.Log(p.norm) }

// Cumulative returns P(K ≥ k).
func (p PowerLaw) Cumulative(k float64) float64 { return mathext.Zeta(p.Alpha, k) / p.norm }

// Tail is a power law fitted to the values from its Kmin up.
type Tail struct {
	PowerLaw
	Size float64 // the number of those values
	Gap  float64 // Kolmogorov-Smirnov
}

// Error returns the standard error of the exponent at this Kmin, from the curvature of the likelihood.
func (t *Tail) Error() float64 {
	const step = 1e-3
	logNorm := func(alpha float64) float64 { return math.Log(mathext.Zeta(alpha, t.Kmin)) }
	return step / math.Sqrt(t.Size*(logNorm(t.Alpha+step)-2*logNorm(t.Alpha)+logNorm(t.Alpha-step)))
}

// BestTail fits the tail from kmin or, if that is 0, from the observed value that gives the least
// gap (Clauset, Shalizi & Newman 2009). It returns nil if no tail has LeastTail values that are not all equal.
func BestTail(ctx context.Context, t Tally, kmin float64) (best *Tail, err error) {
	t = t.From(max(kmin, 1))
	size, logSum := t.Total(), t.Sum(math.Log)
	for first := 0; first < len(t.Values)-1 && size >= LeastTail && (kmin == 0 || first == 0); first++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		start, enough := kmin, math.Inf(1)
		if kmin == 0 {
			start = t.Values[first]
		}
		if best != nil {
			enough = best.Gap
		}
		alpha, _ := maximise(LeastAlpha, MostAlpha, 1e-7, func(alpha float64) float64 {
			return -alpha*logSum - size*math.Log(mathext.Zeta(alpha, start))
		})
		law := NewPowerLaw(alpha, start)
		if gap := law.gap(t.From(start), size, enough); gap < enough {
			best = &Tail{PowerLaw: law, Size: size, Gap: gap}
		}
		size, logSum = size-t.Counts[first], logSum-t.Counts[first]*math.Log(t.Values[first])
	}
	return best, nil
}

// gap returns the greatest difference between the cumulative shares of the law and of a tail, or
// stops once it is enough. Over all integers, it is greatest at an observed value or at the one after.
func (p PowerLaw) gap(tail Tally, size, enough float64) (gap float64) {
	left, next, expected := size, p.Kmin, 1.0
	for i := 0; i < len(tail.Values) && gap < enough; i++ {
		k := tail.Values[i]
		if k != next {
			expected = p.Cumulative(k)
		}
		gap = max(gap, math.Abs(left/size-expected))
		left, next, expected = left-tail.Counts[i], k+1, expected-math.Pow(k, -p.Alpha)/p.norm
		gap = max(gap, math.Abs(left/size-expected))
	}
	return gap
}

// Resample returns as many values as were fitted: those below the tail drawn from the observed
// ones, and the rest from the law. It draws how often each value occurs, not each occurrence.
func (t *Tail) Resample(observed Tally, random *engine.Random) (drawn Tally) {
	left := observed.Total()
	draw := func(value, chance float64) {
		count := distuv.Binomial{N: left, P: min(chance, 1), Src: random}.Rand()
		drawn.Add(value, count)
		left -= count
	}
	for i, unseen := 0, left; observed.Values[i] < t.Kmin; i++ {
		draw(observed.Values[i], observed.Counts[i]/unseen)
		unseen -= observed.Counts[i]
	}
	// From here on, rounding a continuous power law errs by parts in a hundred thousand at most.
	const smoothFrom, greatest = 1000, 1e15
	k := t.Kmin
	for ; k < smoothFrom && left > 0; k++ {
		draw(k, math.Pow(k, -t.Alpha)/mathext.Zeta(t.Alpha, k))
	}
	rest := make([]float64, int(left))
	for i := range rest {
		rest[i] = min(math.Floor((k-0.5)*math.Pow(1-random.Float64(), -1/(t.Alpha-1))+0.5), greatest)
	}
	slices.Sort(rest)
	for _, value := range rest {
		drawn.Add(value, 1)
	}
	return drawn
}
