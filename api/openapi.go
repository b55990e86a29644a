package api

import (
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"sociogram/internal/engine/catalog"
)

// This rewrites openapi.yaml and docs/analyses.md.
//go:generate go test -count=1 -run IsCurrent . ../internal/engine/catalog -update

var (
	networkTags  = []string{"Networks"}
	jobTags      = []string{"Jobs"}
	featuredTags = []string{"Featured analyses"}
	analysisTags = []string{"Analyses"}
	serviceTags  = []string{"Service"}
)

func humaConfig() huma.Config {
	config := huma.DefaultConfig("Sociogram", "1")
	config.Info.Description = "Upload a network, name an analysis, and get tables back. Errors are RFC 9457 problems."
	config.Info.License = &huma.License{Name: "MIT", Identifier: "MIT"}
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", "", nil
	config.RejectUnknownQueryParameters = true
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"token": {Type: "http", Scheme: "bearer", Description: "Needed if the server was started with --token."},
	}
	config.Security = []map[string][]string{{}, {"token": {}}}
	for _, tags := range [][]string{networkTags, featuredTags, analysisTags, jobTags, serviceTags} {
		config.Tags = append(config.Tags, &huma.Tag{Name: tags[0]})
	}
	return config
}

// files describes a body that is a file of one of the given types.
func files(mediaTypes ...string) map[string]*huma.MediaType {
	content := map[string]*huma.MediaType{}
	for _, mediaType := range mediaTypes {
		content[mediaType] = &huma.MediaType{Schema: fileSchema()}
	}
	return content
}

func fileSchema() *huma.Schema { return &huma.Schema{Type: huma.TypeString, Format: "binary"} }

func jsonBody(schema *huma.Schema) *huma.RequestBody {
	return &huma.RequestBody{Content: map[string]*huma.MediaType{"application/json": {Schema: schema}}}
}

// documentBody adds a request body to a registered operation. Given to huma beforehand, it would have huma read the body.
func (s *server) documentBody(path string, body *huma.RequestBody) {
	s.api.OpenAPI().Paths[path].Post.RequestBody = body
}

// documentAnalysis gives an analysis a path of its own, with its schemas. The general route serves it.
func (s *server) documentAnalysis(entry *catalog.Entry) {
	document := s.api.OpenAPI()
	general := document.Paths[analysisPath].Post
	job := &huma.Schema{AllOf: []*huma.Schema{
		document.Components.Schemas.Schema(reflect.TypeFor[Job](), true, ""),
		{Properties: map[string]*huma.Schema{"result": {Properties: map[string]*huma.Schema{"summary": entry.Results.Schema}}}},
	}}
	operation := &huma.Operation{
		OperationID: entry.Name, Method: http.MethodPost, Path: "/v1/analyses/" + entry.Name, Tags: analysisTags,
		Summary: entry.Question, Description: entry.Method, RequestBody: jsonBody(entry.Params.Schema),
		Responses: map[string]*huma.Response{
			"200":     {Description: "The job, which has ended.", Content: jsonBody(job).Content},
			"202":     general.Responses["202"],
			"default": general.Responses["default"],
		},
	}
	if entry.Featured {
		operation.Tags = featuredTags
	}
	for _, parameter := range general.Parameters {
		if parameter.In != "path" {
			operation.Parameters = append(operation.Parameters, parameter)
		}
	}
	document.AddOperation(operation)
}
