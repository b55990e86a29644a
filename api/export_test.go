package api

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"sociogram/internal/engine/table"
)

func TestAnExportCarriesJobsColumnsAndUploadsAgain(t *testing.T) {
	s := start(t)
	s.run("girvan-newman?label=split", onKarate)
	s.run("edge-betweenness?label=bridges", onKarate)
	for _, format := range []string{"", "gexf", "gml", "pajek", "json"} {
		reply := s.get("/v1/networks/karate/export?with=split,bridges&format=" + format).is(200)
		assert.Regexp(t, `filename=karate\.\w+$`, reply.header.Get("Content-Disposition"))
		again := s.upload("", reply.body)
		assert.Equal(t, []any{34, 78, false, false}, []any{again.Nodes, again.Edges, again.Directed, again.Weighted}, format)
		assert.Equal(t, table.Integer, again.Attributes.Nodes["community"], format)
		assert.Equal(t, table.Number, again.Attributes.Edges["betweenness"], format)
	}
	s.get("/v1/networks/karate/export?format=dot").refused(422, "graphml")
}

func TestAnExportThatCannotHoldTheNetworkIsAProblemNotHalfAFile(t *testing.T) {
	s := start(t)
	s.upload("name=bell", "source,target\na\a,b\n")
	reply := s.get("/v1/networks/bell/export?format=graphml")
	reply.refused(422, "(?i)json")
	assert.Empty(t, reply.header.Get("ETag"))
}
