package jobs

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sociogram/internal/engine/network"
)

func sized(bytes int64) *network.Network { return &network.Network{Info: network.Info{Bytes: bytes}} }

func TestTheCacheGivesWayLeastRecentlyUsedFirst(t *testing.T) {
	m := newMemory(100)
	m.put("a", sized(40))
	m.put("b", sized(40))
	m.put("too large", sized(101))
	require.NotNil(t, m.get("a"))
	release, err := m.reserve(t.Context(), 30)
	require.NoError(t, err)
	assert.Nil(t, m.get("b"))
	assert.Nil(t, m.get("too large"))
	assert.NotNil(t, m.get("a"))
	release()
	m.forget("a")
	reserved, cached := m.held()
	assert.Zero(t, reserved+cached)
}

func TestAReservationWaitsWithoutHoldingUpSmallerOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMemory(100)
		release, err := m.reserve(t.Context(), 80)
		require.NoError(t, err)
		outcomes := make(chan error, 2)
		impatient, giveUp := context.WithCancel(t.Context())
		for _, ctx := range []context.Context{t.Context(), impatient} {
			go func() {
				_, err := m.reserve(ctx, 50)
				outcomes <- err
			}()
		}
		synctest.Wait()
		_, err = m.reserve(t.Context(), 20)
		require.NoError(t, err)
		require.Empty(t, outcomes)
		giveUp()
		require.ErrorIs(t, <-outcomes, context.Canceled)
		release()
		require.NoError(t, <-outcomes)
	})
}
