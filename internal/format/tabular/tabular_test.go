package tabular

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sociogram/internal/engine/table"
)

func everyKind() *table.Table {
	return table.New(
		table.Texts("id", []string{"007", "a\"b,\n<é>\\"}),
		table.Integers("count", []int64{-5, math.MaxInt64}),
		table.Numbers("score", []float64{0.1, math.Inf(1)}),
		table.Booleans("kept", []bool{true, false}),
		table.Times("when", []time.Time{time.Date(2004, 9, 1, 0, 0, 0, 0, time.UTC), {}}),
	).Take([]int32{0, 1, -1})
}

func TestJSON(t *testing.T) {
	var text strings.Builder
	require.NoError(t, WriteJSON(&text, everyKind()))
	assert.JSONEq(t, `[
		{"id": "007", "count": -5, "score": 0.1, "kept": true, "when": "2004-09-01T00:00:00Z"},
		{"id": "a\"b,\n<é>\\", "count": 9223372036854775807, "score": null, "kept": false, "when": null},
		{"id": null, "count": null, "score": null, "kept": null, "when": null}]`, text.String())
}

func TestJSONOfNoRowsAndOfMany(t *testing.T) {
	for _, count := range []int{0, 20000} {
		var text strings.Builder
		require.NoError(t, WriteJSON(&text, table.New(table.Integers("n", table.Sequence(count)))))
		var rows []struct{ N int }
		require.NoError(t, json.Unmarshal([]byte(text.String()), &rows))
		require.Len(t, rows, count)
		for i, row := range rows {
			require.Equal(t, i, row.N)
		}
	}
}

func readCSV(t *testing.T, source *table.Table) [][]string {
	var text strings.Builder
	require.NoError(t, writeCSV(&text, source))
	rows, err := csv.NewReader(strings.NewReader(text.String())).ReadAll()
	require.NoError(t, err)
	return rows
}

func TestCSV(t *testing.T) {
	assert.Equal(t, [][]string{
		{"id", "count", "score", "kept", "when"},
		{"007", "-5", "0.1", "true", "2004-09-01T00:00:00Z"},
		{"a\"b,\n<é>\\", "9223372036854775807", "", "false", ""},
		{"", "", "", "", ""},
	}, readCSV(t, everyKind()))
}

func TestCSVKeepsTextFromRunning(t *testing.T) {
	for _, text := range []string{"=1+1", "+cmd|' /C calc'!A0", "-2+3", "@SUM(A1)", "\t=1", " =1", "-ann"} {
		assert.Equal(t, [][]string{{"'" + text}, {"'" + text}}, readCSV(t, table.New(table.Texts(text, []string{text}))))
	}
	for _, text := range []string{"-5", "+1.5e-3", "@ann", "@zoë_1", "a=b", "'quoted"} {
		assert.Equal(t, [][]string{{text}, {text}}, readCSV(t, table.New(table.Texts(text, []string{text}))))
	}
}
