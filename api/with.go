package api

import (
	"context"

	"sociogram/internal/store"
)

// WithQuery adds what jobs found to a network.
type WithQuery struct {
	With []string `query:"with" maxItems:"32" doc:"Jobs, by id or label, whose columns to add."`
}

// joined is a network and the jobs whose columns are to be added to it.
type joined struct {
	record *store.Network
	jobs   []*store.Job
}

func (s *server) join(ctx context.Context, path NetworkPath, query WithQuery) (j joined, err error) {
	if j.record, err = s.Store.Network(ctx, path.Network); err != nil {
		return j, err
	}
	for _, name := range query.With {
		job, err := s.Store.Job(ctx, name)
		if err != nil {
			return j, err
		}
		j.jobs = append(j.jobs, job)
	}
	return j, nil
}

func (j joined) version() []string {
	versions := []string{j.record.ID}
	for _, job := range j.jobs {
		versions = append(versions, version(job))
	}
	return versions
}
