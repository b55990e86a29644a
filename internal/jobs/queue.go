package jobs

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"
	"github.com/riverqueue/river/rivertype"

	"sociogram/internal/store"
)

// Each queue has its own workers, so that a quick job never waits behind long ones.
const (
	quickQueue = "quick"
	longQueue  = "long"
)

// delivery tells a worker to run one attempt of a job.
type delivery struct {
	JobID   string `json:"job_id"`
	Attempt int    `json:"attempt"`
}

func (delivery) Kind() string { return "analysis" }

// queue delivers jobs to workers, by River.
type queue struct {
	client *river.Client[*sql.Tx]
	wakes  chan string
}

func newQueue(ctx context.Context, config Config, work func(context.Context, delivery) error) (*queue, error) {
	q := &queue{wakes: make(chan string, 64)}
	driver := localDriver{riversqlite.New(config.Store.DB()), q.wakes}
	logger := slog.New(warningsOnly{config.Logger.Handler()})
	migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: logger})
	if err != nil {
		return nil, err
	}
	if _, err := migrator.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return nil, err
	}
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[delivery]) error { return work(ctx, job.Args) }))
	q.client, err = river.NewClient(driver, &river.Config{
		Workers: workers,
		Queues: map[string]river.QueueConfig{
			quickQueue: {MaxWorkers: 32 * config.Threads}, // most of them wait their turn in admit
			longQueue:  {MaxWorkers: config.Threads},
		},
		Logger:                      logger,
		FetchCooldown:               river.FetchCooldownMin,
		FetchPollInterval:           time.Second,
		JobTimeout:                  -1,
		CompletedJobRetentionPeriod: time.Minute, // our own row is the record
	})
	return q, err
}

// enqueue is a store.Enqueue. Call wake once the transaction has committed.
func (q *queue) enqueue(tx *sql.Tx, job *store.Job) error {
	_, err := q.client.InsertTx(context.Background(), tx, delivery{job.ID, job.Attempt}, &river.InsertOpts{Queue: job.Queue})
	return err
}

// wake has a queue's workers look for jobs now, rather than at their next poll.
func (q *queue) wake(name string) {
	select {
	case q.wakes <- name:
	default:
	}
}

// start begins delivering. What River thinks is running belonged to a process that died, and it would never give that up itself.
func (q *queue) start(ctx context.Context) error {
	const most = 10_000
	orphans, err := q.client.JobList(ctx, river.NewJobListParams().States(rivertype.JobStateRunning).First(most))
	if err != nil {
		return err
	}
	for _, orphan := range orphans.Jobs {
		if _, err := q.client.JobCancel(ctx, orphan.ID); err != nil {
			return err
		}
	}
	return q.client.Start(context.WithoutCancel(ctx))
}

func (q *queue) stop(ctx context.Context) error { return q.client.StopAndCancel(ctx) }

// localDriver is River's SQLite driver with notifications passed in memory.
// The driver's own go through a table that it polls, which adds up to 50 ms to
// each job, and a SQLite database has only this process to notify.
type localDriver struct {
	*riversqlite.Driver
	wakes <-chan string
}

func (localDriver) SupportsListenNotify() bool { return false }

func (d localDriver) GetListener(params *riverdriver.GetListenenerParams) riverdriver.Listener {
	return localListener{d.Driver.GetListener(params), d.wakes}
}

type localListener struct {
	riverdriver.Listener
	wakes <-chan string
}

func (l localListener) WaitForNotification(ctx context.Context) (*riverdriver.Notification, error) {
	select {
	case name := <-l.wakes:
		return &riverdriver.Notification{Topic: "river_insert", Payload: fmt.Sprintf(`{"queue": %q}`, name)}, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// warningsOnly keeps River's running commentary out of the log.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
