package jobs

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dustin/go-humanize"

	"sociogram/internal/engine"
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

// needOn returns what a job reserves: its work, the storing of its result, and its inputs, among which are parameters of a size.
func (p *plan) needOn(threads, paramBytes int) need {
	const parsed = 10 // as text, and as lists of values
	work := p.cost.Need(threads)
	bytes := work + min(work, 2*store.BatchBytes) + float64(parsed*paramBytes) // a result and a network are stored together
	if p.cost.ReadsEdges {
		for _, record := range p.networks {
			bytes += readingBytes(record.Bundle, store.EdgesTable)
		}
	}
	for _, used := range p.results {
		bytes += readingBytes(used.job.Bundle, engine.NodesTable)
	}
	return need{bytes: bytes, networks: slices.Collect(maps.Values(p.networks))}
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

// budget lets a running job reserve more than it was admitted with. Jobs that each
// held memory while waiting for more could wait for ever, so only one may, and others fail.
func (r *Runner) budget(ctx context.Context, admitted need) engine.Budget {
	var mutex sync.Mutex // the job's threads ask one at a time
	var extra atomic.Int64
	return func(bytes float64, what, instead string) (func(), error) {
		mutex.Lock()
		defer mutex.Unlock()
		all := need{bytes: admitted.bytes + float64(extra.Load()) + bytes, networks: admitted.networks}
		if err := r.refuseUnlessFits(what, all, instead); err != nil {
			return nil, err
		}
		release, err := r.grow(ctx, what, need{bytes: bytes})
		if err != nil {
			return nil, err
		}
		extra.Add(int64(bytes))
		return func() {
			extra.Add(-int64(bytes))
			release()
		}, nil
	}
}

func (r *Runner) grow(ctx context.Context, what string, more need) (release func(), err error) {
	if release, _ := r.memory.try(more); release != nil {
		return release, nil
	}
	if !r.growing.TryLock() {
		return nil, busy(what)
	}
	defer r.growing.Unlock()
	return r.memory.reserve(ctx, more, func() {})
}

func busy(what string) error {
	return fault.Newf(fault.Busy, "%s needs memory that jobs or other requests hold; try again when one has ended, or start the server with a larger --memory", what)
}
