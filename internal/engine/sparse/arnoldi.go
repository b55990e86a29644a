package sparse

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"sociogram/internal/engine"
)

// Arnoldi's basis starts small, which suits most networks, and grows at each restart.
const firstBasis, largestBasis = 8, 24

// arnoldi returns the Perron pair of an irreducible operator by the method of Arnoldi (1951),
// restarted from its best vector. It seeks the eigenvalue of largest real part, which,
// unlike that of largest size, is unique even if the graph is periodic.
func arnoldi(run *engine.Run, multiply Operator, size int, tolerance float64, steps int) (Eigenpair, error) {
	basis, x := [][]float64{make([]float64, size)}, ones(size)
	for width := firstBasis; steps > 0; width = min(width+2, largestBasis) {
		normalise(x)
		copy(basis[0], x)
		hessenberg := mat.NewDense(width+1, width, nil)
		used := 0
		for exhausted := false; used < width && !exhausted; used++ {
			if used+1 == len(basis) {
				basis = append(basis, make([]float64, size))
			}
			next := basis[used+1]
			if err := multiply(run, next, basis[used]); err != nil {
				return Eigenpair{}, err
			}
			for i, earlier := range basis[:used+1] {
				hessenberg.Set(i, used, dot(earlier, next))
				floats.AddScaled(next, -hessenberg.At(i, used), earlier)
			}
			value, left := hessenberg.At(0, 0), normalise(next)
			hessenberg.Set(used+1, used, left)
			exhausted = left <= tolerance*value
			if used > 0 {
				continue
			}
			// The first step measures the residual of x.
			if err := reportResidual(run, left/value, tolerance); err != nil || exhausted {
				return Eigenpair{value, x}, err
			}
		}
		steps -= used
		if !rightmost(x, basis, hessenberg.Slice(0, used, 0, used)) {
			break
		}
	}
	return Eigenpair{}, errUnconverged
}

// rightmost sets x to the sizes of the entries of the Ritz vector whose value has the largest real part.
func rightmost(x []float64, basis [][]float64, hessenberg mat.Matrix) (found bool) {
	var eigen mat.Eigen
	if !eigen.Factorize(hessenberg, mat.EigenRight) {
		return false
	}
	values, best := eigen.Values(nil), 0
	for i, value := range values {
		if real(value) > real(values[best]) {
			best = i
		}
	}
	var vectors mat.CDense
	eigen.VectorsTo(&vectors)
	clear(x)
	for i := range values {
		floats.AddScaled(x, real(vectors.At(i, best)), basis[i])
	}
	for v := range x {
		x[v] = math.Abs(x[v])
	}
	return finite(x)
}
