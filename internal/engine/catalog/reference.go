package catalog

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"text/template"

	"github.com/danielgtaylor/huma/v2"

	"sociogram/internal/engine"
)

//go:embed reference.md.tmpl
var referenceTemplate string

// WriteReference writes the manual of the analyses, in Markdown.
func (c *Catalog) WriteReference(w io.Writer) error {
	shared := schemaOf(reflect.TypeFor[struct {
		engine.Input
		engine.Seeded
	}]())
	page, err := template.New("").Funcs(template.FuncMap{
		"cell":     strings.NewReplacer("|", `\|`, "\n", " ").Replace,
		"values":   describeValues,
		"required": func(schema Schema, field string) bool { return slices.Contains(schema.Required, field) },
		"shared":   func() Schema { return shared },
		"own":      func(schema Schema) Schema { return schema.only(shared.Fields, false) },
		"common":   func(schema Schema) Schema { return schema.only(shared.Fields, true) },
		"use": func(use engine.Use) string {
			return [...]string{engine.Never: "not used", engine.OnRequest: "used if asked for", engine.IfPresent: "used unless declined"}[use]
		},
	}).Parse(referenceTemplate)
	if err != nil {
		return err
	}
	return page.Execute(w, c)
}

// only returns the schema with just the fields that are, or are not, among some.
func (s Schema) only(some []string, among bool) Schema {
	s.Fields = slices.DeleteFunc(slices.Clone(s.Fields), func(field string) bool { return slices.Contains(some, field) != among })
	return s
}

// describeValues gives a field's type, range and default.
func describeValues(field *huma.Schema) string {
	text := cmp.Or(field.Type, "any")
	if field.Items != nil {
		text = "list of " + describeValues(field.Items)
	}
	if field.Enum != nil {
		var choices []string
		for _, choice := range field.Enum {
			choices = append(choices, fmt.Sprintf("`%v`", choice))
		}
		text = strings.Join(choices, " or ")
	}
	const unremarkable = 1e15
	for i, bound := range []*float64{field.Minimum, field.ExclusiveMinimum, field.Maximum, field.ExclusiveMaximum} {
		if bound != nil && max(*bound, -*bound) < unremarkable {
			text += fmt.Sprintf(", %s %g", [...]string{"≥", ">", "≤", "<"}[i], *bound)
		}
	}
	if field.Default != nil {
		value, _ := json.Marshal(field.Default) // it came from JSON
		text += fmt.Sprintf("; default `%s`", value)
	}
	return text
}
