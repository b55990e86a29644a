package jobs

import (
	"time"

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
		fraction := r.board.fraction(job.ID)
		return Progress{Fraction: fraction, ETASeconds: timeLeft(fraction, time.Since(job.StartedAt).Seconds(), job.ExpectedSeconds)}
	default:
		return Progress{}
	}
}

// timeLeft extends the pace so far. Until there is a pace to speak of, it trusts the estimate.
func timeLeft(fraction, elapsed float64, expected *float64) *float64 {
	const settledFraction, settledSeconds = 0.02, 3
	settled := fraction >= settledFraction || elapsed >= settledSeconds
	switch {
	case !settled && expected != nil && *expected > elapsed:
		return new(*expected - elapsed)
	case fraction > 0:
		return new(elapsed * (1 - fraction) / fraction)
	default:
		return nil
	}
}
