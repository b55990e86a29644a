version: "2"

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, modernize, nolintlint, revive, rowserrcheck, unconvert, unparam]
  settings:
    misspell:
      locale: UK
      # Names that Go, HTTP and file formats spell their own way.
      ignore-rules: [humanize, color, center, centered, canceled, normalize, serialize, serializer, authorization, unauthorized, catalog, license, behavior, initialize, dialog, analog, factorize, normalized, personalized]
    depguard:
      # Imports point down the list in docs/architecture.md. Each rule names what a layer may import of this module.
      rules:
        vocabulary:
          files: ["**/internal/fault/*.go", "**/internal/engine/*.go", "**/internal/engine/{table,graph,network}/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: sociogram/, desc: "the vocabulary imports only itself"}]
          allow: [sociogram/internal/aside, sociogram/internal/fault, sociogram/internal/engine/table, sociogram/internal/engine/graph, sociogram/internal/engine/network]
        kernels:
          files: ["**/internal/engine/**", "!**/internal/engine/{measure,community,model,search,study,catalog}/**", "!$test"]
          deny:
            - {pkg: sociogram/internal/engine/measure, desc: "kernels lie below the methods"}
            - {pkg: sociogram/internal/engine/community, desc: "kernels lie below the methods"}
            - {pkg: sociogram/internal/engine/model, desc: "kernels lie below the methods"}
            - {pkg: sociogram/internal/engine/search, desc: "kernels lie below the methods"}
        methods:
          files: ["**/internal/engine/**", "!**/internal/engine/{study,catalog}/**", "!$test"]
          deny:
            - {pkg: sociogram/internal/engine/study, desc: "studies are made of methods, not the reverse"}
        below-catalog:
          files: ["**/internal/engine/**", "!**/internal/engine/catalog/**", "!$test"]
          deny:
            - {pkg: sociogram/internal/engine/catalog, desc: "the catalogue lists the analyses, which do not know it"}
            - {pkg: github.com/danielgtaylor/huma, desc: "only the catalogue reads schemas"}
        engine:
          files: ["**/internal/engine/**", "!$test"]
          deny:
            - {pkg: sociogram/internal/format, desc: "the engine knows no file formats"}
            - {pkg: sociogram/internal/plot, desc: "the engine describes charts, and draws none"}
            - {pkg: net/http, desc: "the engine knows no HTTP"}
            - {pkg: database/sql, desc: "the engine knows no SQL"}
            - {pkg: github.com/riverqueue, desc: "the engine knows no queue"}
            - {pkg: github.com/prometheus, desc: "the engine knows no metrics"}
        below-store:
          files: ["**/internal/{engine,format,plot}/**", "!$test"]
          deny: [{pkg: sociogram/internal/store, desc: "imports point down"}]
        below-jobs:
          files: ["**/internal/{engine,format,plot,store}/**", "!$test"]
          deny: [{pkg: sociogram/internal/jobs, desc: "imports point down"}]
        below-api:
          files: ["**/internal/**", "!$test"]
          deny: [{pkg: sociogram/api, desc: "imports point down"}]
  exclusions:
    generated: strict
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [sociogram]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
