package jobs

import (
	"context"
	"sync"
)

// board is what this process knows of jobs beyond their records: who is
// working on each, how far they are, and who is waiting for it to end.
type board struct {
	closed chan struct{} // closed when the process is stopping
	close  func()

	mutex   sync.Mutex
	entries map[string]*entry
}

// entry lasts while a job has a worker or a watcher.
type entry struct {
	users int
	ended context.Context
	end   context.CancelFunc
	pace  *pace
}

func newBoard() *board {
	b := &board{closed: make(chan struct{}), entries: map[string]*entry{}}
	b.close = sync.OnceFunc(func() { close(b.closed) })
	return b
}

// join returns a job's entry, and the function that lets go of it.
func (b *board) join(id string) (e *entry, leave func()) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if e = b.entries[id]; e == nil {
		e = &entry{}
		e.ended, e.end = context.WithCancel(context.Background())
		b.entries[id] = e
	}
	e.users++
	return e, func() {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		if e.users--; e.users == 0 {
			delete(b.entries, id)
		}
	}
}

// watch returns a channel that is closed when a job ends.
func (b *board) watch(id string) (ended <-chan struct{}, forget func()) {
	e, leave := b.join(id)
	return e.ended.Done(), leave
}

// claim returns a worker's context, which is cancelled when its job is ended from outside.
func (b *board) claim(ctx context.Context, id string) (_ context.Context, release func()) {
	e, leave := b.join(id)
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(e.ended, cancel)
	return ctx, func() {
		stop()
		cancel()
		leave()
	}
}

// end tells a job's worker and watchers that its record is final, or gone.
func (b *board) end(id string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if e := b.entries[id]; e != nil {
		e.end()
	}
}

// show puts up the pace of a claimed job.
func (b *board) show(id string, p *pace) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.entries[id].pace = p
}

// pace returns the pace of a job that is being worked on here, or nil.
func (b *board) pace(id string) *pace {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if e := b.entries[id]; e != nil {
		return e.pace
	}
	return nil
}
