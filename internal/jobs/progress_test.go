package jobs

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTimeLeft(t *testing.T) {
	assert.Nil(t, timeLeft(mark{}, mark{0.5, 0}, nil), "nothing to go by")
	assert.Nil(t, timeLeft(mark{}, mark{10, 0}, new(5.0)), "the estimate has been overrun")
	assert.Equal(t, new(59.5), timeLeft(mark{}, mark{0.5, 0.001}, new(60.0)), "too early for a pace")
	assert.Equal(t, new(6.0), timeLeft(mark{}, mark{2, 0.25}, new(60.0)), "the pace overrules the estimate")
	assert.Equal(t, new(8.0), timeLeft(mark{2, 0.5}, mark{10, 0.75}, nil), "a quick start is forgotten")
	assert.Equal(t, new(10.0), timeLeft(mark{2, 0.5}, mark{10, 0.5}, nil), "a stall leaves only the whole pace")
}
