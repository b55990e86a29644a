package jobs

import (
	"context"
	"slices"
	"sync"

	"sociogram/internal/engine/network"
)

// memory divides a limit between work in progress and a cache of loaded
// networks, which gets whatever the work leaves. A job reserves its networks'
// bytes with its own, all at once: so jobs cannot deadlock, and a network that
// is evicted while in use is still counted.
type memory struct {
	limit int64

	mutex    sync.Mutex
	reserved int64
	cached   int64
	cache    []cachedNetwork // least recently used first
	released chan struct{}   // closed and replaced whenever a reservation ends
}

type cachedNetwork struct {
	id      string
	network *network.Network
}

func newMemory(limit int64) *memory { return &memory{limit: limit, released: make(chan struct{})} }

// reserve waits until bytes, which must be within the limit, are free. A small
// request that fits goes ahead of a large one that does not.
func (m *memory) reserve(ctx context.Context, bytes int64) (release func(), err error) {
	for {
		m.mutex.Lock()
		fits, released := m.reserved+bytes <= m.limit, m.released
		if fits {
			m.reserved += bytes
			m.evict()
		}
		m.mutex.Unlock()
		if fits {
			return func() { m.release(bytes) }, nil
		}
		select {
		case <-released:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (m *memory) release(bytes int64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.reserved -= bytes
	close(m.released)
	m.released = make(chan struct{})
}

func (m *memory) evict() {
	for m.reserved+m.cached > m.limit {
		m.remove(m.cache[0].id)
	}
}

// remove takes a network out of the cache and returns it, or nil.
func (m *memory) remove(id string) *network.Network {
	i := slices.IndexFunc(m.cache, func(entry cachedNetwork) bool { return entry.id == id })
	if i < 0 {
		return nil
	}
	removed := m.cache[i].network
	m.cache = slices.Delete(m.cache, i, i+1)
	m.cached -= removed.Info.Bytes
	return removed
}

// add caches a network as the most recently used, unless it would push out everything and still not fit.
func (m *memory) add(id string, n *network.Network) {
	const mostNetworks = 1024 // keeps the searches short
	if m.reserved+n.Info.Bytes > m.limit {
		return
	}
	if len(m.cache) == mostNetworks {
		m.remove(m.cache[0].id)
	}
	m.cache = append(m.cache, cachedNetwork{id, n})
	m.cached += n.Info.Bytes
	m.evict()
}

// get returns a cached network, or nil.
func (m *memory) get(id string) *network.Network {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	n := m.remove(id)
	if n != nil {
		m.add(id, n)
	}
	return n
}

func (m *memory) put(id string, n *network.Network) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.remove(id)
	m.add(id, n)
}

func (m *memory) forget(id string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.remove(id)
}

func (m *memory) held() (reserved, cached int64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.reserved, m.cached
}
