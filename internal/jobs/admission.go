package jobs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"

	"sociogram/internal/fault"
	"sociogram/internal/store"
)

// quickTime is the longest that a job on the quick queue is expected, or allowed, to count as quick.
const quickTime = 2 * time.Second

// queueFor chooses a queue. A mere guess must be well within the limit.
func queueFor(estimate Estimate) string {
	const margin = 5
	if seconds := estimate.Seconds; seconds > quickTime.Seconds() || estimate.Unsure && margin*seconds > quickTime.Seconds() {
		return longQueue
	}
	return quickQueue
}

// refuseUnlessFits refuses a need that could never be met.
func (r *Runner) refuseUnlessFits(what string, n need, instead string) error {
	bytes := n.total()
	if bytes <= float64(r.Memory) {
		return nil
	}
	figure := fmt.Sprintf("%.3g bytes", bytes)
	if bytes < math.MaxInt64 {
		figure = humanize.IBytes(uint64(bytes))
	}
	return fault.Invalidf("%s would need about %s of memory, and the limit is %s; %s, or start the server with a larger --memory",
		what, figure, humanize.IBytes(uint64(r.Memory)), cmp.Or(strings.TrimSuffix(instead, "."), "ask for less, or use a smaller network"))
}

// admit waits until a job may start, and returns the function that frees what it was given.
//
// Quick jobs take turns, so that a burst of them does not swamp the threads. One
// gives up its turn if it must wait for memory or proves not to be quick, so
// that the next is held up by neither.
func (r *Runner) admit(ctx context.Context, job *store.Job, p *plan) (release func(), err error) {
	endTurn := func() {}
	if job.Queue == quickQueue {
		if err := r.quickTurns.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		endTurn = sync.OnceFunc(func() { r.quickTurns.Release(1) })
	}
	overdue := time.AfterFunc(quickTime, endTurn)
	free, err := r.memory.reserve(ctx, p.need, endTurn)
	if err != nil {
		return nil, err
	}
	return func() {
		overdue.Stop()
		endTurn()
		free()
	}, nil
}

// reserveForRequest reserves memory until a request's context ends. Unlike a job, a request cannot wait long.
func (r *Runner) reserveForRequest(ctx context.Context, what string, n need) error {
	const patience = 10 * time.Second
	if err := r.refuseUnlessFits(what, n, ""); err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	release, err := r.memory.reserve(limited, n, func() {})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fault.Newf(fault.Busy, "%s needs memory that running jobs hold; try again when one has ended, or start the server with a larger --memory", what)
	case err == nil:
		context.AfterFunc(ctx, release)
	}
	return err
}
