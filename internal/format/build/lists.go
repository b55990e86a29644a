package build

import "sociogram/internal/format/budget"

// nameList numbers a stream of strings, a batch at a time, on a second core while
// the caller reads on. Batches are taken in order, so timing changes nothing.
type nameList struct {
	names   *names
	filling *batch
	// last is closed when all batches sent so far are numbered. Until then, names and numbers are not the caller's.
	last    chan struct{}
	spare   chan *batch
	numbers [][]int32
}

func newNameList(clean func([]byte) []byte, memory *budget.Budget) *nameList {
	const batchesAhead = 4
	list := &nameList{names: newNames(clean, memory), filling: &batch{budget: memory}, spare: make(chan *batch, batchesAhead+1)}
	for range batchesAhead {
		list.spare <- &batch{budget: memory}
	}
	return list
}

// addNumbers adds a pair that needs no numbering.
func (l *nameList) addNumbers(first, second int32) {
	last := len(l.numbers) - 1
	if last < 0 || len(l.numbers[last]) == batchSize {
		last, l.numbers = last+1, append(l.numbers, budget.Grow(l.filling.budget, []int32(nil), batchSize))
	}
	l.numbers[last] = append(l.numbers[last], first, second)
}

// sendIfFull hands a full batch on. Its goroutine ends unprompted, so an abandoned list leaks none.
func (l *nameList) sendIfFull() {
	if !l.filling.full() {
		return
	}
	full, previous, done := l.filling, l.last, make(chan struct{})
	go func() {
		defer close(done)
		defer func() { l.spare <- full }()
		defer full.budget.Catch(new(error)) // the caller meets a refusal at its own next step
		if previous != nil {
			<-previous
		}
		l.numbers = append(l.numbers, l.names.numberAll(nil, full, l.names.number))
	}()
	l.filling, l.last = <-l.spare, done
	full.budget.Take(0)
}

// settle numbers all that was added, and returns the names.
func (l *nameList) settle() *names {
	if l.last != nil {
		<-l.last
		l.last = nil
		l.filling.budget.Take(0)
	}
	if len(l.filling.ends) > 0 {
		l.numbers = append(l.numbers, l.names.numberAll(nil, l.filling, l.names.number))
	}
	return l.names
}

// IDs numbers ids from 0 in order of first appearance, for a reader that must know when it meets one again.
// Numbering many together is several times quicker than one by one.
type IDs struct {
	names   *names
	waiting batch
}

// IDs returns the numbering for a reader that uses Link, and declares the nodes in that order.
func (b *Builder) IDs(scratch *budget.Budget) *IDs {
	return &IDs{names: b.ends.names, waiting: batch{budget: scratch}}
}

// Add makes an id wait for its number.
func (l *IDs) Add(id []byte) { l.waiting.add(id) }

// Waiting counts the ids that were added since the last call of Number.
func (l *IDs) Waiting() int { return len(l.waiting.ends) }

// Number appends the numbers of the ids that wait.
func (l *IDs) Number(numbers []int32) []int32 {
	return l.names.numberAll(numbers, &l.waiting, l.names.number)
}

// At returns the id of a number.
func (l *IDs) At(number int32) []byte { return l.names.at(number) }
