package null

import "sociogram/internal/engine"

// batch is how many tries have their memory fetched before any is made, so that the cache misses overlap.
const batch = 32

// So many batches of tries, or ties added to a set, go between looks at the run.
const pollBatches, pollTies = 1 << 10, 1 << 16

// rewirer walks among the simple graphs that have given degrees. Each move is as likely as its
// reverse and a refused one counts as a step, so in the long run every such graph is equally likely.
type rewirer struct {
	*tieSet
	random *engine.Random
	// start is set in a directed graph, whose ties are in order of source and keep their sources.
	start  []int
	warmth int32
}

// walk makes at least so many tries.
func (r *rewirer) walk(run *engine.Run, tries int) error {
	batches := engine.Pieces(tries, batch)
	for done := range batches {
		r.swapBatch()
		for i := 0; r.start != nil && i < batch/4; i++ {
			r.reverseTriangle()
		}
		if done%pollBatches == pollBatches-1 {
			if err := run.Report(float64(done) / float64(batches)); err != nil {
				return err
			}
		}
	}
	return run.Report(1)
}

// swapBatch tries exchanges between the second end of one tie and an end of
// another: either end, or the second if the ends are of different kinds.
func (r *rewirer) swapBatch() {
	var tries [batch]struct {
		i, j int32
		end  int
	}
	set := r.tieSet
	count, ties, warmth, fixed := uint64(r.len()), r.ties, int32(0), 0
	if r.ordered {
		fixed = 1
	}
	for k := range tries {
		// Halves of one draw choose slightly unevenly, but alike for a move and its reverse.
		draw, try := r.random.Uint64(), &tries[k]
		stub := (draw & (1<<32 - 1)) * (2 * count) >> 32
		try.i, try.j, try.end = int32(1+(draw>>32)*count>>32), int32(1+stub>>1), int(stub&1)|fixed
		warmth += ties[try.i].ends[0] + ties[try.j].ends[0]
	}
	for _, try := range &tries {
		p, q := &ties[try.i].ends, &ties[try.j].ends
		a, b, c, d := p[0], p[1], q[^try.end&1], q[try.end&1]
		warmth += *set.bucket(a, b) + *set.bucket(c, d) + *set.bucket(a, d) + *set.bucket(c, b)
	}
	r.warmth += warmth
	for _, try := range &tries {
		p, q := &ties[try.i].ends, &ties[try.j].ends
		a, b, c, d := p[0], p[1], q[^try.end&1], q[try.end&1]
		ad, cb := set.bucket(a, d), set.bucket(c, b)
		if a != d && c != b && set.search(*ad, a, d) == 0 && set.search(*cb, c, b) == 0 {
			set.rechain(try.i, set.bucket(a, b), ad)
			set.rechain(try.j, set.bucket(c, d), cb)
			p[1], q[try.end&1] = d, b
		}
	}
}

// reverseTriangle tries to turn round a cycle of three arcs, which no sequence of swaps may be able to do.
func (r *rewirer) reverseTriangle() {
	// Half of the tries do nothing, or a lone cycle would turn like clockwork.
	ab := int32(1 + r.random.Below(2*r.len()))
	if uint32(ab) > uint32(r.len()) {
		return
	}
	a, b := r.ties[ab].ends[0], r.ties[ab].ends[1]
	onward := r.start[b+1] - r.start[b]
	if onward == 0 {
		return
	}
	bc := int32(1 + r.start[b] + r.random.Below(onward))
	c := r.ties[bc].ends[1]
	if ca := r.find(c, a); ca != 0 && r.find(b, a) == 0 && r.find(c, b) == 0 && r.find(a, c) == 0 {
		r.retarget(ab, c)
		r.retarget(bc, a)
		r.retarget(ca, b)
	}
}
