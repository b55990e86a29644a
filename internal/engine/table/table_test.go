package table

import (
	"cmp"
	"encoding/json"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func texts(c *Column) []string {
	values := make([]string, c.Len())
	for row := range values {
		values[row] = c.Text(row)
	}
	return values
}

func randomText(random *rand.Rand, alphabet string, longest int) string {
	text := make([]byte, 1+random.IntN(longest))
	for i := range text {
		text[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(text)
}

func TestStringsOrderAgreesWithPlainSorting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	byValue := func(a, b string) int {
		x, _ := new(big.Int).SetString(a, 10)
		y, _ := new(big.Int).SetString(b, 10)
		return cmp.Or(x.Cmp(y), strings.Compare(a, b))
	}
	kinds := []struct {
		draw    func() string
		compare func(a, b string) int
	}{
		{func() string { return []string{"", "-", "+"}[random.IntN(3)] + randomText(random, "0019", 24) }, byValue},
		{func() string { return "x" + randomText(random, "a\x00é1", 20) }, strings.Compare},
		{func() string { return strings.Repeat("prefix/", 50) + randomText(random, "ab", 9) }, strings.Compare},
	}
	for _, kind := range kinds {
		for _, count := range []int{0, 1, 50, 3000} {
			values := make([]string, count)
			for i := range values {
				values[i] = kind.draw()
			}
			packed := Pack(values)
			slices.SortFunc(values, kind.compare)
			require.Equal(t, values, texts(Packed("", packed.Take(packed.Order(Sequence(count))))))
		}
	}
}

func TestOrderIsStableWithMissingValuesLast(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	const count = 1000
	numbers, integers := make([]float64, count), make([]int64, count)
	for i := range numbers {
		numbers[i] = []float64{-2.5, -1e-9, math.Copysign(0, -1), 0, 3, 1e300, Null}[random.IntN(7)]
		integers[i] = []int64{-7, 0, 5, math.MaxInt64, NullInt}[random.IntN(5)]
	}
	first, second := Numbers("", numbers), Integers("", integers)
	compare := func(c *Column, sign int, a, b int32) int {
		if x, y := c.IsNull(int(a)), c.IsNull(int(b)); x || y {
			return map[[2]bool]int{{true, false}: 1, {false, true}: -1}[[2]bool{x, y}]
		}
		return sign * cmp.Compare(c.Float(int(a)), c.Float(int(b)))
	}
	want := Sequence(count)
	slices.SortStableFunc(want, func(a, b int32) int { return cmp.Or(compare(first, -1, a, b), compare(second, 1, a, b)) })
	assert.Equal(t, want, Order(count, SortKey{first, true}, SortKey{second, false}))
}

func TestCategoriesJoinEqualTextUnderDifferentCodes(t *testing.T) {
	numbers, firstRows := Coded("", Pack([]string{"b", "a", "b"}), []int32{2, NullCode, 1, 0}).Categories()
	assert.Equal(t, []int32{1, -1, 0, 1}, numbers)
	assert.Equal(t, []int32{2, 0}, firstRows)
}

func TestTakeAndTextOfEveryKind(t *testing.T) {
	for want, column := range map[string]*Column{
		"007":                    Texts("", []string{"", "007"}),
		"-3":                     Integers("", []int{0, -3}),
		"1e-07":                  Numbers("", []float64{0, 1e-7}),
		"1234567.5":              Numbers("", []float64{0, 1234567.5}),
		"true":                   Booleans("", []bool{false, true}),
		"2004-09-01T12:00:00.5Z": Times("", []time.Time{{}, time.Date(2004, 9, 1, 12, 0, 0, 5e8, time.UTC)}),
	} {
		taken := column.Take([]int32{1, -1})
		assert.Equal(t, []string{want, ""}, texts(taken))
		assert.True(t, taken.IsNull(1))
		assert.Zero(t, column.Take(nil).Len())
	}
}

func TestWithKeepsNamesDistinct(t *testing.T) {
	named := func(name string) *Column { return Numbers(name, nil) }
	assert.Equal(t, []string{"a", "a_2", "a_3", "a_4", "b"}, New(named("a"), named("a_2")).With(named("a"), named("a"), named("b")).Names())
}

func TestFromObjects(t *testing.T) {
	got, err := FromObjects([]json.RawMessage{[]byte(`{"n":1,"q":1,"top":"7","ok":true}`), nil, []byte(`{"q":0.5,"n":null,"list":[1]}`)})
	require.NoError(t, err)
	assert.Equal(t, []string{"n", "q", "top", "ok", "list"}, got.Names())
	for i, want := range []struct {
		kind   Kind
		values []string
	}{
		{Integer, []string{"1", "", ""}}, {Number, []string{"1", "", "0.5"}}, {Text, []string{"7", "", ""}},
		{Boolean, []string{"true", "", ""}}, {Text, []string{"", "", "[1]"}},
	} {
		assert.Equal(t, want.kind, got.Columns[i].Kind)
		assert.Equal(t, want.values, texts(got.Columns[i]))
	}
}
