package community

import (
	"math"
	"math/bits"
	"slices"

	"sociogram/internal/engine"
	"sociogram/internal/engine/graph"
	"sociogram/internal/engine/table"
)

// A divisive method removes the tie of highest score, again and again. Scores
// depend only on a tie's own component, so each component is taken apart by
// itself, on any thread, and the removals are put in order afterwards.

// scorer scores the ties of one connected part of a graph as they are removed.
type scorer interface {
	// scores returns each tie's score. That of a removed tie is not read.
	scores() []float64
	// remove takes out a tie, and reports whether the part has split. If so, it is the last.
	remove(run *engine.Run, tie int) (split bool, err error)
	// memo returns a number for each tie that would save work for the next scorer of that tie, or nil.
	memo() []float64
}

// newScorer returns the scorer of a list of ties, whose weights are strengths. memo may be nil.
type newScorer func(run *engine.Run, ties graph.Edges, memo []float64) (scorer, error)

// dismantling is the state of a divisive method.
type dismantling struct {
	Parts []part  // those that have ties left
	Work  float64 // what workLeft was at the start
	// By tie, once it is removed: its score then, and the tie removed before it from the same part, or −1.
	Score []float64
	After []int32
}

// part is a connected part of the graph. Its nodes and ties are numbered afresh, in the same order.
type part struct {
	graph.Edges
	Ties  []int32 // each tie's number in the whole graph
	Memo  []float64
	After int32 // the last tie removed from it, or from what it was part of
}

const (
	// smallPart is the number of ties up to which a part is taken to pieces within one step.
	smallPart = 256
	// A larger part loses at most maxTurn ties in a step, and fewer if nodes × ties × removals would pass turnWork.
	maxTurn, turnWork = 64, 1 << 32
	// scoreTolerance is the relative difference within which scores are equal.
	scoreTolerance = 1e-9
)

// divide removes every tie of an undirected graph.
func divide(run *engine.Run, g *graph.Graph, method newScorer) (*dismantling, error) {
	d := newDismantling(g)
	return d, engine.Steps(run, d, func(run *engine.Run, d *dismantling) engine.Step { return d.stepper(run, method) })
}

func newDismantling(g *graph.Graph) *dismantling {
	whole := part{Edges: g.TieList(), Ties: table.Sequence(g.Ties()), After: -1}
	if whole.AreLengths {
		whole.AreLengths = false
		for tie, length := range whole.Weights {
			whole.Weights[tie] = 1 / length
		}
	}
	d := &dismantling{Parts: whole.without(make([]bool, g.Ties())), Score: make([]float64, g.Ties()), After: make([]int32, g.Ties())}
	d.Work = d.workLeft()
	return d
}

// stepper returns a step that gives each part a turn.
func (d *dismantling) stepper(run *engine.Run, method newScorer) engine.Step {
	return func() (bool, error) {
		left := make([][]part, len(d.Parts))
		err := engine.Parallel(run.Part(0), len(d.Parts), func() engine.Piece {
			return func(run *engine.Run, i int) (err error) {
				left[i], err = d.turn(run, d.Parts[i], method)
				return err
			}
		})
		if err != nil {
			return false, err
		}
		d.Parts = slices.Concat(left...)
		return len(d.Parts) == 0, run.Report(1 - d.workLeft()/max(d.Work, 1))
	}
}

// workLeft is in proportion to the time that the parts will take, at O(nm) for each removal.
func (d *dismantling) workLeft() (work float64) {
	for _, p := range d.Parts {
		work += float64(p.Nodes) * float64(len(p.Ties)) * float64(len(p.Ties))
	}
	return work
}

// turn removes some of a part's ties, and returns what remains of it.
func (d *dismantling) turn(run *engine.Run, p part, method newScorer) (left []part, err error) {
	s, err := method(run, p.Edges, p.Memo)
	if err != nil {
		return nil, err
	}
	gone := make([]bool, len(p.Ties))
	for range min(maxTurn, 1+turnWork/(p.Nodes*len(p.Ties))) {
		scores := s.scores()
		tie := highest(scores, gone)
		gone[tie], d.Score[p.Ties[tie]], d.After[p.Ties[tie]], p.After = true, scores[tie], p.After, p.Ties[tie]
		if split, err := s.remove(run, tie); err != nil {
			return nil, err
		} else if split {
			break
		}
	}
	p.Memo = s.memo()
	for _, piece := range p.without(gone) {
		if len(piece.Ties) > smallPart {
			left = append(left, piece)
		} else if _, err := d.turn(run, piece, method); err != nil {
			return nil, err
		}
	}
	return left, nil
}

// highest returns the first tie, of those not gone, whose score equals the highest.
func highest(scores []float64, gone []bool) int {
	top := math.Inf(-1)
	for tie, score := range scores {
		if score > top && !gone[tie] {
			top = score
		}
	}
	tie, least := 0, leastEqual(top)
	for scores[tie] < least || gone[tie] {
		tie++
	}
	return tie
}

// leastEqual returns the lowest score that counts as equal to one.
func leastEqual(score float64) float64 { return score * (1 - math.Copysign(scoreTolerance, score)) }

// without returns the parts that have ties left once some are gone.
func (p *part) without(gone []bool) []part {
	sets := graph.NewSets(p.Nodes)
	for tie, u := range p.From {
		if !gone[tie] {
			sets.Union(u, p.To[tie])
		}
	}
	labels, sizes := sets.Labels()
	parts, number := make([]part, len(sizes)), make([]int32, p.Nodes)
	for v, label := range labels {
		number[v] = int32(parts[label].Nodes)
		parts[label].Nodes++
	}
	owners := make([]int32, len(gone))
	for tie, u := range p.From {
		if owners[tie] = labels[u]; gone[tie] {
			owners[tie] = -1
		}
	}
	ties := newRoster(owners, len(parts))
	for label := range parts {
		piece, own := &parts[label], ties.members(int32(label))
		piece.Ties, piece.Weights, piece.After = pick(p.Ties, own), pick(p.Weights, own), p.After
		piece.From, piece.To = pick(number, pick(p.From, own)), pick(number, pick(p.To, own))
		// A memo has the rounding errors of the larger numbers that it was worked out from, so it is dropped whenever a part has halved.
		if bits.Len(uint(piece.Nodes)) == bits.Len(uint(p.Nodes)) {
			piece.Memo = pick(p.Memo, own)
		}
	}
	return slices.DeleteFunc(parts, func(piece part) bool { return len(piece.Ties) == 0 })
}

// pick returns the values at some places, or nil if there are no values.
func pick[T any](values []T, places []int32) []T {
	if values == nil {
		return nil
	}
	picked := make([]T, len(places))
	for i, place := range places {
		picked[i] = values[place]
	}
	return picked
}
