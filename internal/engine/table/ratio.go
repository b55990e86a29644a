package table

// Ratio returns a/b, or Null if that is not a finite number.
func Ratio(a, b float64) float64 {
	if ratio := a / b; ratio-ratio == 0 {
		return ratio
	}
	return Null
}
