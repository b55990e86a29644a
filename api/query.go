package api

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// checkQuery makes sure that no part of a query is lost on its way to the
// handler: net/url drops a pair that it cannot parse, such as delimiter=; and
// huma reads only the first of a repeated name.
func checkQuery(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.RawQuery = strings.ReplaceAll(r.URL.RawQuery, ";", "%3B")
		query, err := url.ParseQuery(r.URL.RawQuery)
		if err != nil {
			newProblem(http.StatusBadRequest, "the query cannot be read: %v; write a percent sign as %%25", err).write(w)
			return
		}
		for name, values := range query {
			if len(values) > 1 {
				newProblem(http.StatusUnprocessableEntity, "the query gives %s more than once; give it once, with commas between the items of a list", name).write(w)
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}

// choice is a query option that is true, false or left out.
type choice struct{ value *bool }

// UnmarshalText accepts True and TRUE too, which is how Python and R write it.
func (c *choice) UnmarshalText(text []byte) error {
	value, err := strconv.ParseBool(string(text))
	if err != nil {
		return errNotBoolean
	}
	c.value = &value
	return nil
}

var errNotBoolean = errors.New("expected true or false")

// Schema implements huma.SchemaProvider.
func (choice) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Examples: []any{"true"}}
}
