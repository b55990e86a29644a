package api

import (
	"encoding/json"
	"time"

	"sociogram/internal/engine/table"
	"sociogram/internal/store"
)

// historyTable has a row for each request under a label, and a column for each field of the jobs' summaries.
func historyTable(entries []store.Labelled) (*table.Table, error) {
	var (
		ids, analyses, networks, states []string
		requested, finished             []time.Time
		runSeconds                      []float64
		summaries                       []json.RawMessage
	)
	for _, entry := range entries {
		var params struct{ Network string }
		if err := json.Unmarshal(entry.Params, &params); err != nil {
			return nil, err
		}
		ran, summary := table.Null, json.RawMessage(nil)
		if entry.Result != nil {
			ran, summary = *entry.RunSeconds, entry.Result.Summary
		}
		ids, analyses = append(ids, entry.ID), append(analyses, entry.Analysis)
		networks, states = append(networks, params.Network), append(states, string(entry.State))
		requested, finished = append(requested, entry.RequestedAt), append(finished, entry.FinishedAt)
		runSeconds, summaries = append(runSeconds, ran), append(summaries, summary)
	}
	fields, err := table.FromObjects(summaries)
	if err != nil {
		return nil, err
	}
	return table.New(
		table.Texts("job", ids), table.Texts("analysis", analyses), table.Texts("network", networks), table.Texts("state", states),
		table.Times("requested_at", requested), table.Times("finished_at", finished), table.Numbers("run_seconds", runSeconds),
	).With(fields.Columns...), nil
}
