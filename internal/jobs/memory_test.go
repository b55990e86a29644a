package jobs

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sociogram/internal/engine/network"
	"sociogram/internal/store"
)

func sized(bytes int64) *network.Network { return &network.Network{Info: network.Info{Bytes: bytes}} }

func reserveNow(t *testing.T, m *memory, n need) (release func()) {
	release, _ = m.try(n)
	require.NotNil(t, release)
	return release
}

func using(id string, info network.Info) []*store.Network {
	return []*store.Network{{ID: id, Info: info}}
}

func TestTheCacheGivesWayLeastRecentlyUsedFirst(t *testing.T) {
	m := newMemory(100)
	m.put("a", sized(40))
	m.put("b", sized(40))
	m.put("too large", sized(101))
	reserveNow(t, m, need{networks: using("a", sized(40).Info)})()
	reserveNow(t, m, need{bytes: 30})()
	assert.Nil(t, m.get("b"))
	assert.Nil(t, m.get("too large"))
	assert.NotNil(t, m.get("a"))
	m.forget("a")
	reserved, cached := m.held()
	assert.Zero(t, reserved+cached)
}

func TestANetworkIsCountedOnceAndStaysWhileInUse(t *testing.T) {
	m := newMemory(100)
	shared := using("a", network.Info{Bytes: 40, Nodes: 1})
	first := reserveNow(t, m, need{bytes: 10, networks: shared})
	reserved, _ := m.held()
	assert.Equal(t, 10+loadBytes(shared[0].Info), reserved)

	m.put("a", sized(40))
	second := reserveNow(t, m, need{bytes: 50, networks: shared})
	first()
	refused, _ := m.try(need{bytes: 11})
	assert.Nil(t, refused)
	second()
	reserved, cached := m.held()
	assert.Equal(t, []int64{0, 40}, []int64{reserved, cached})
}

func TestAReservationWaitsWithoutHoldingUpSmallerOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMemory(100)
		release := reserveNow(t, m, need{bytes: 80})
		outcomes := make(chan error, 2)
		impatient, giveUp := context.WithCancel(t.Context())
		for _, ctx := range []context.Context{t.Context(), impatient} {
			go func() {
				_, err := m.reserve(ctx, need{bytes: 50}, func() {})
				outcomes <- err
			}()
		}
		synctest.Wait()
		reserveNow(t, m, need{bytes: 20})
		require.Empty(t, outcomes)
		giveUp()
		require.ErrorIs(t, <-outcomes, context.Canceled)
		release()
		require.NoError(t, <-outcomes)
	})
}
