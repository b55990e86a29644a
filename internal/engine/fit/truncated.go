package fit

import (
	"math"

	"gonum.org/v1/gonum/integrate/quad"
)

// Truncated is the distribution in proportion to k^−α·exp(−λk) on the integers from Kmin. With α = 0 it is exponential.
type Truncated struct {
	Alpha, Lambda, Kmin float64
	norm                float64
}

// NewExponential fits α = 0 to a tail whose values are not all kmin.
func NewExponential(tail Tally, kmin float64) Truncated {
	return truncated(0, math.Log1p(1/(tail.Moment(1)-kmin)), kmin)
}

// NewTruncated fits both parameters, with α between 0 and MostAlpha. The log likelihood is
// concave, so one search within another cannot miss its peak, even on the boundary.
func NewTruncated(tail Tally, kmin float64) Truncated {
	meanLog, meanExcess := tail.Sum(math.Log)/tail.Total()-math.Log(kmin), tail.Moment(1)-kmin
	bestCutoff := func(alpha float64) (logLambda, likelihood float64) {
		return maximise(-28, 4, 1e-4, func(logLambda float64) float64 {
			t := truncated(alpha, math.Exp(logLambda), kmin)
			return -alpha*meanLog - t.Lambda*meanExcess - math.Log(t.norm)
		})
	}
	alpha, _ := maximise(0, MostAlpha, 1e-4, func(alpha float64) float64 {
		_, likelihood := bestCutoff(alpha)
		return likelihood
	})
	logLambda, _ := bestCutoff(alpha)
	return truncated(alpha, math.Exp(logLambda), kmin)
}

func truncated(alpha, lambda, kmin float64) Truncated {
	t := Truncated{Alpha: alpha, Lambda: lambda, Kmin: kmin}
	t.norm = t.sumFrom(kmin)
	return t
}

// Log returns ln P(K = k).
func (t Truncated) Log(k float64) float64 { return t.logTerm(k) - math.Log(t.norm) }

// Cumulative returns P(K ≥ k).
func (t Truncated) Cumulative(k float64) float64 { return t.sumFrom(k) / t.norm }

// logTerm is scaled to be 0 at Kmin, so that the sum cannot underflow.
func (t Truncated) logTerm(k float64) float64 {
	return -t.Alpha*math.Log(k/t.Kmin) - t.Lambda*(k-t.Kmin)
}

// The points and weights of Gauss-Legendre quadrature between 0 and 1.
var gaussPoints, gaussWeights = func() (points, weights [64]float64) {
	quad.Legendre{}.FixedLocations(points[:], weights[:], 0, 1)
	return points, weights
}()

// sumFrom adds the first terms one by one. A small λ leaves millions more, which
// are an integral over ln k with the first Euler-Maclaurin correction.
func (t Truncated) sumFrom(k float64) (sum float64) {
	const direct, negligible = 64, 40
	for i := range direct {
		sum += math.Exp(t.logTerm(k + float64(i)))
	}
	edge := k + direct - 0.5
	span := math.Log1p(negligible / t.Lambda / edge)
	for i, point := range gaussPoints {
		x := edge * math.Exp(span*point)
		sum += span * gaussWeights[i] * x * math.Exp(t.logTerm(x))
	}
	return sum - (t.Alpha/edge+t.Lambda)*math.Exp(t.logTerm(edge))/24
}
