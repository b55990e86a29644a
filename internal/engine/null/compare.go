package null

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"sociogram/internal/engine/table"
)

// Comparison is an observed figure beside those of random samples. What is undefined is table.Null.
type Comparison struct {
	Observed float64
	Samples  int // those in which the figure is defined
	Mean, SD float64
	// Error is the standard error of Mean.
	Error float64
	// Z is (Observed − Mean)/SD, and null if the samples do not vary.
	Z float64
	// PAbove is (1 + the samples at or above Observed)/(1 + Samples), and PBelow its
	// opposite. P is the one on the side of the mean that Observed lies on.
	P, PAbove, PBelow float64
}

// Compare judges an observed figure against samples, of which it leaves out the null ones.
func Compare(observed float64, samples []float64) Comparison {
	samples = slices.DeleteFunc(slices.Clone(samples), math.IsNaN)
	c := Comparison{observed, len(samples), table.Null, table.Null, table.Null, table.Null, table.Null, table.Null, table.Null}
	if len(samples) == 0 {
		return c
	}
	// Figures that are equal can differ in their last bits.
	least, most := slices.Min(samples), slices.Max(samples)
	rounding := 1e-12 * max(-least, most)
	c.Mean = samples[0]
	if most-least > rounding {
		c.Mean, c.SD = stat.MeanStdDev(samples, nil)
	} else if len(samples) > 1 {
		c.SD = 0
	}
	c.Error, c.Z = table.Ratio(c.SD, math.Sqrt(float64(len(samples)))), table.Ratio(observed-c.Mean, c.SD)
	if math.IsNaN(observed) {
		return c
	}
	above, below := 1.0, 1.0
	for _, sample := range samples {
		if sample >= observed-rounding {
			above++
		}
		if sample <= observed+rounding {
			below++
		}
	}
	c.PAbove, c.PBelow = above/float64(1+len(samples)), below/float64(1+len(samples))
	if c.P = c.PAbove; observed < c.Mean {
		c.P = c.PBelow
	}
	return c
}

// Surprising reports whether the figure lies over two standard deviations from the mean, and also
// outside the middle 95% of the samples, or outside them all if they are too few to show that.
func (c Comparison) Surprising() bool {
	return math.Abs(c.Observed-c.Mean) > 2*c.SD && c.P <= max(0.025, 1/float64(1+c.Samples))
}

// Table returns named comparisons as the columns statistic, observed, mean, sd, z, p and samples.
func Table(names []string, comparisons []Comparison) *table.Table {
	var observed, mean, sd, z, p []float64
	var samples []int
	for _, c := range comparisons {
		observed, mean, sd = append(observed, c.Observed), append(mean, c.Mean), append(sd, c.SD)
		z, p, samples = append(z, c.Z), append(p, c.P), append(samples, c.Samples)
	}
	return table.New(
		table.Texts("statistic", names), table.Numbers("observed", observed), table.Numbers("mean", mean), table.Numbers("sd", sd),
		table.Numbers("z", z), table.Numbers("p", p), table.Integers("samples", samples),
	)
}
