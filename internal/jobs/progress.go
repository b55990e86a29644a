package jobs

import (
	"sync"
	"time"

	"sociogram/internal/engine"
	"sociogram/internal/store"
)

// Progress is how far a job has come.
type Progress struct {
	Fraction   float64  `json:"fraction" doc:"The share of the work that is done."`
	ETASeconds *float64 `json:"eta_seconds" doc:"The time left, or null if it is not known."`
}

// Progress returns how far a job has come.
func (r *Runner) Progress(job *store.Job) Progress {
	switch job.State {
	case store.Succeeded:
		return Progress{Fraction: 1, ETASeconds: new(0.0)}
	case store.Running:
		if p := r.board.pace(job.ID); p != nil {
			return p.progress(job.ExpectedSeconds)
		}
		return Progress{ETASeconds: job.ExpectedSeconds}
	default:
		return Progress{}
	}
}

// pace follows a run. It marks the progress at doubling intervals, so that the
// last mark but one always lies a quarter to a half of the way through the time so far.
type pace struct {
	run     *engine.Run
	started time.Time

	mutex sync.Mutex
	marks [2]mark
}

type mark struct{ seconds, fraction float64 }

func follow(run *engine.Run) *pace {
	p := &pace{run: run, started: time.Now()}
	go func() {
		for wait := 250 * time.Millisecond; ; wait *= 2 {
			select {
			case <-time.After(wait):
				p.mutex.Lock()
				p.marks = [2]mark{p.marks[1], p.now()}
				p.mutex.Unlock()
			case <-run.Done():
				return
			}
		}
	}()
	return p
}

func (p *pace) now() mark { return mark{time.Since(p.started).Seconds(), p.run.Progress()} }

func (p *pace) progress(expectedSeconds *float64) Progress {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	now := p.now()
	return Progress{Fraction: now.fraction, ETASeconds: timeLeft(p.marks[0], now, expectedSeconds)}
}

// timeLeft extends the pace since an earlier mark. Until there is a pace to speak of, it trusts the estimate.
func timeLeft(earlier, now mark, expected *float64) *float64 {
	const settledFraction, settledSeconds = 0.02, 1
	if now.fraction < settledFraction && now.seconds < settledSeconds && expected != nil && *expected > now.seconds {
		return new(*expected - now.seconds)
	}
	if earlier.fraction == now.fraction {
		earlier = mark{}
	}
	return engine.Defined((1 - now.fraction) * (now.seconds - earlier.seconds) / (now.fraction - earlier.fraction))
}
