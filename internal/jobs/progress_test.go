package jobs

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTimeLeft(t *testing.T) {
	assert.Nil(t, timeLeft(0, 1, nil), "nothing to go by")
	assert.Nil(t, timeLeft(0, 10, new(5.0)), "the estimate has been overrun")
	assert.Equal(t, new(59.0), timeLeft(0.001, 1, new(60.0)), "too early for a pace")
	assert.Equal(t, new(6.0), timeLeft(0.25, 2, new(60.0)), "the pace overrules the estimate")
}
