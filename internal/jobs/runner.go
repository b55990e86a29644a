// Package jobs runs analyses: it pins and loads their inputs, admits them by
// their estimates, queues them, shares the threads among them, and follows,
// cancels and recovers them.
package jobs

import (
	"context"
	"fmt"
	"log/slog"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"

	"sociogram/internal/engine"
	"sociogram/internal/engine/catalog"
	"sociogram/internal/store"
)

// Config is what a Runner needs.
type Config struct {
	Store   *store.Store
	Catalog *catalog.Catalog
	Threads int
	// Memory is the most, in bytes, that loaded networks and running jobs may hold.
	Memory int64
	// Build identifies the program. A result is reused only by the build that made it.
	Build   string
	Logger  *slog.Logger
	Metrics prometheus.Registerer
}

// Runner runs the jobs of one process.
type Runner struct {
	Config
	pool       *engine.Pool
	memory     *memory
	quickTurns *semaphore.Weighted
	growing    sync.Mutex // held by the job that is waiting for more memory
	loads      singleflight.Group
	queue      *queue
	board      *board
	metrics    *metrics
}

// Start starts the workers, and queues again every job that the last process left unfinished.
func Start(ctx context.Context, config Config) (*Runner, error) {
	r := &Runner{Config: config, pool: engine.NewPool(config.Threads), memory: newMemory(config.Memory), board: newBoard()}
	r.quickTurns = semaphore.NewWeighted(2 * int64(config.Threads)) // a quick job spends much of its time on the database
	r.metrics = newMetrics(r)
	var err error
	if r.queue, err = newQueue(ctx, config, r.work); err != nil {
		return nil, fmt.Errorf("setting up the queue: %w", err)
	}
	if err := r.Store.Redeliver(ctx, r.queue.enqueue); err != nil {
		return nil, fmt.Errorf("queueing unfinished jobs: %w", err)
	}
	return r, r.queue.start(ctx)
}

// Stop interrupts the running jobs, which go back on the queue, and ends every Wait.
func (r *Runner) Stop(ctx context.Context) error {
	defer r.board.close()
	return r.queue.stop(ctx)
}
