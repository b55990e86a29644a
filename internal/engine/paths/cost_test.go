package paths

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"sociogram/internal/engine/enginetest"
	"sociogram/internal/engine/table"
)

// All that a call allocates is at least its peak.
func TestCostCoversWhatIsAllocated(t *testing.T) {
	everyKind(func(directed, weighted bool) {
		for _, size := range [][2]int{{3000, 1000}, {700, 1200}, {200, 9000}} {
			g := enginetest.RandomGraph(7, size[0], size[1], directed, weighted)
			for _, samples := range []int{0, 100} {
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				if samples == 0 {
					exact(t, 1, g, Ties)
				} else {
					estimate(t, 1, g, Ties, table.Sequence(samples))
				}
				runtime.ReadMemStats(&after)
				work := Work{Nodes: float64(g.Nodes()), Ties: float64(g.Ties()), Samples: float64(samples), Directed: directed, Weighted: weighted}
				assert.LessOrEqual(t, float64(after.TotalAlloc-before.TotalAlloc), work.Cost().Bytes+work.Cost().BytesPerThread, "%+v", work)
			}
		}
	})
}
