package table

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCategoriesCountTheLesserValues(t *testing.T) {
	for name, c := range map[string]*Column{
		"close integers":   Integers("", []int64{3, NullInt, -1, 3, 0, -1, NullInt}),
		"distant integers": Integers("", []int64{math.MaxInt64, NullInt, 0, -math.MaxInt64, 0}),
		"all missing":      Integers("", []int64{NullInt, NullInt}),
		"no rows":          Integers("", []int64{}),
		"numbers":          Numbers("", []float64{0.5, Null, -2, 0, 0.5, math.Copysign(0, -1)}),
		"unused text":      Coded("", Pack([]string{"d", "a", "c", "b", "d"}), []int32{4, 3, NullCode, 0, 3}),
		"uncoded text":     Packed("", Pack([]string{"b", "a", "b"})),
	} {
		compare := func(a, b int32) int {
			if c.Kind == Text {
				return cmp.Compare(c.Text(int(a)), c.Text(int(b)))
			}
			return cmp.Compare(c.Float(int(a)), c.Float(int(b)))
		}
		want := slices.DeleteFunc(Sequence(c.Len()), func(row int32) bool { return c.IsNull(int(row)) })
		slices.SortStableFunc(want, compare)
		want = slices.CompactFunc(want, func(a, b int32) bool { return compare(a, b) == 0 })

		numbers, firstRows := c.Categories()
		assert.Equal(t, want, append([]int32{}, firstRows...), name)
		for row, number := range numbers {
			assert.EqualValues(t, slices.IndexFunc(want, func(first int32) bool { return compare(first, int32(row)) == 0 }), number, name)
		}
	}
}
