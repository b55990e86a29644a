package catalog

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sociogram/internal/engine"
	"sociogram/internal/fault"
)

type exampleParams struct {
	engine.Input
	Count int     `json:"count" default:"20" minimum:"0"`
	Share float64 `json:"share" default:"0.5" maximum:"1"`
	Keep  bool    `json:"keep" default:"true"`
	Kind  string  `json:"kind" default:"sir" enum:"sir,sis"`
}

func exampleEntry() *Entry {
	return New(&engine.Spec[exampleParams]{About: engine.About{Name: "example", Summary: struct{}{}}}).Entries[0]
}

func TestParseFillsDefaultsButKeepsExplicitZeros(t *testing.T) {
	input := engine.Input{Network: engine.NetworkRef{ID: "x"}}
	for body, want := range map[string]exampleParams{
		`{"network": "x"}`: {input, 20, 0.5, true, "sir"},
		`{"network": "x", "count": null, "weighted": null}`:       {input, 20, 0.5, true, "sir"},
		`{"network": "x", "count": 0, "share": 0, "keep": false}`: {input, 0, 0, false, "sir"},
		`{"network": "x", "count": 1e+05, "kind": "sis"}`:         {input, 100000, 0.5, true, "sis"},
	} {
		got, err := exampleEntry().Parse([]byte(body))
		require.NoError(t, err, body)
		assert.Equal(t, &want, got, body)
	}
}

func TestParseNamesWhatIsWrong(t *testing.T) {
	for body, want := range map[string]string{
		``:                                "needs the parameter network",
		`null`:                            "needs the parameter network",
		`{"network": ""}`:                 "needs the parameter network",
		`{"network": 7}`:                  "network is 7",
		`[]`:                              "JSON object",
		`network=x`:                       "at byte 2",
		`{"network": "x"} {}`:             "at byte 18",
		`{"network": "x", "Count": 1}`:    `no parameter "Count"; it takes network,`,
		`{"network": "x", "count": 1.5}`:  "count is 1.5",
		`{"network": "x", "count": 1e30}`: "count is",
		`{"network": "x", "share": 2}`:    "share is 2",
		`{"network": "x", "kind": "si"}`:  "sir, sis",
	} {
		_, err := exampleEntry().Parse([]byte(body))
		assert.ErrorContains(t, err, want, body)
		assert.True(t, fault.Is(err, fault.Invalid), body)
	}
}
