package paths

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"sociogram/internal/engine"
	"sociogram/internal/engine/enginetest"
	"sociogram/internal/engine/table"
)

// All that a call allocates is at least its peak.
func assertCovers(t *testing.T, work Work, cost engine.Cost, call func()) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	call()
	runtime.ReadMemStats(&after)
	assert.LessOrEqual(t, float64(after.TotalAlloc-before.TotalAlloc), cost.Bytes+cost.BytesPerThread, "%+v", work)
}

func TestCostCoversWhatIsAllocated(t *testing.T) {
	everyKind(func(directed, weighted bool) {
		for _, size := range [][2]int{{3000, 1000}, {700, 1200}, {200, 9000}} {
			g := enginetest.RandomGraph(7, size[0], size[1], directed, weighted)
			for _, samples := range []int{0, 100} {
				work := Work{Nodes: float64(g.Nodes()), Ties: float64(g.Ties()), Samples: float64(samples), Directed: directed, Weighted: weighted}
				if sources := table.Sequence(samples); samples > 0 {
					assertCovers(t, work, work.Cost(), func() { estimate(t, 1, g, Ties, sources) })
					assertCovers(t, work, work.DistanceCost(), func() { sampleDistances(t, 1, g, sources) })
				} else {
					assertCovers(t, work, work.Cost(), func() { exact(t, 1, g, Ties) })
					assertCovers(t, work, work.DistanceCost(), func() { allDistances(t, 1, g) })
				}
			}
		}
	})
}
