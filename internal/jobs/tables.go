package jobs

import (
	"context"
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/network"
	"sociogram/internal/engine/table"
	"sociogram/internal/fault"
	"sociogram/internal/store"
)

// ResultTable returns one table of a job's result.
func (r *Runner) ResultTable(ctx context.Context, job *store.Job, name string) (*table.Table, error) {
	if job.State != store.Succeeded {
		return nil, fault.Newf(fault.Conflict, "job %s is %s, and only one that has succeeded has tables", job.ID, job.State)
	}
	if _, exists := job.Bundle.Tables[name]; !exists {
		return nil, fault.Newf(fault.NotFound, "job %s (%s) has no table %q; its tables are: %s", job.ID, job.Analysis, name, listed(job.Bundle.Tables))
	}
	return r.Store.ReadTable(ctx, job.Bundle, name)
}

// Join calls use with a stored network, loaded within the memory limit, and with
// what jobs found for each of its nodes and ties, matched by id. A job may be of
// another network, but must match somewhere.
func (r *Runner) Join(ctx context.Context, record *store.Network, jobs []*store.Job, use func(n *network.Network, ofNodes, ofTies []*table.Column) error) error {
	bytes := loadBytes(record.Info)
	if bytes > r.Memory {
		return r.tooLarge("loading the network", float64(bytes), "upload a smaller one")
	}
	release, err := r.memory.reserve(ctx, bytes)
	if err != nil {
		return err
	}
	defer release()
	loaded, err := r.load(ctx, record)
	if err != nil {
		return err
	}
	ofNodes, ofTies, err := r.columns(ctx, loaded, jobs)
	if err != nil {
		return err
	}
	return use(loaded, ofNodes, ofTies)
}

func (r *Runner) columns(ctx context.Context, n *network.Network, jobs []*store.Job) (ofNodes, ofTies []*table.Column, err error) {
	for _, job := range jobs {
		name, match, into := engine.NodesTable, n.MatchNodes, &ofNodes
		if job.Bundle != nil && job.Bundle.Tables[name].Columns == nil {
			name, match, into = engine.EdgesTable, n.MatchTies, &ofTies
		}
		found, err := r.ResultTable(ctx, job, name)
		if fault.Is(err, fault.NotFound) {
			return nil, nil, fault.Invalidf("with= names job %s (%s), which has no table of nodes or edges to add", job.ID, job.Analysis)
		}
		if err != nil {
			return nil, nil, err
		}
		rows := match(found)
		if len(rows) > 0 && slices.Max(rows) < 0 {
			return nil, nil, fault.Invalidf("with= names job %s (%s), none of whose %s are in this network", job.ID, job.Analysis, name)
		}
		for _, column := range found.Columns {
			if !network.Identifies(column.Name) {
				*into = append(*into, column.Take(rows))
			}
		}
	}
	return ofNodes, ofTies, nil
}
