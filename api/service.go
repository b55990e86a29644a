package api

import (
	"context"
	"net/http"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"sociogram/api/web"
)

const (
	healthPath  = "/healthz"
	readyPath   = "/readyz"
	metricsPath = "/metrics"
	docsPath    = "/docs"
	openAPIPath = "/openapi.yaml"
	staticPath  = "/static/"
)

// Health is a probe's answer.
type Health struct {
	Status string `json:"status" example:"ok"`
}

func (s *server) addServiceRoutes() {
	healthy, public := &reply[Health]{Health{Status: "ok"}}, []map[string][]string{{}}
	route(s, huma.Operation{
		OperationID: "health", Method: http.MethodGet, Path: healthPath, Tags: serviceTags, Security: public, Summary: "Is the process alive?",
	}, func(context.Context, *struct{}) (*reply[Health], error) { return healthy, nil })
	route(s, huma.Operation{
		OperationID: "ready", Method: http.MethodGet, Path: readyPath, Tags: serviceTags, Security: public, Summary: "Can it reach its database?",
	}, func(ctx context.Context, _ *struct{}) (*reply[Health], error) {
		if err := s.Store.Ping(ctx); err != nil {
			s.Logger.Error("not ready", "error", err)
			return nil, newProblem(http.StatusServiceUnavailable, "the database cannot be read")
		}
		return healthy, nil
	})

	s.router.Method(http.MethodGet, metricsPath, promhttp.HandlerFor(s.Metrics, promhttp.HandlerOpts{}))
	s.api.OpenAPI().AddOperation(&huma.Operation{
		OperationID: "metrics", Method: http.MethodGet, Path: metricsPath, Tags: serviceTags, Summary: "Prometheus metrics",
		Responses: map[string]*huma.Response{"200": {Description: "OK", Content: files("text/plain")}},
	})

	document := sync.OnceValues(s.api.OpenAPI().YAML)
	s.router.Get(openAPIPath, func(w http.ResponseWriter, r *http.Request) {
		yaml, err := document()
		if err != nil {
			s.problemOf(r.Context(), err).write(w)
			return
		}
		w.Header().Set("Content-Type", "application/yaml")
		_, _ = w.Write(yaml) // it fails only if the client has gone
	})
	s.router.Get(docsPath, func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, web.Files, "docs.html") })
	s.router.Method(http.MethodGet, staticPath+"*", http.StripPrefix(staticPath, http.FileServerFS(web.Files)))
	s.router.Method(http.MethodGet, "/", http.RedirectHandler(docsPath, http.StatusFound))
}
