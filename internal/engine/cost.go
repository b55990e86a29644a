package engine

// Plus returns the cost of two pieces of work, if neither frees its memory for the other.
func (c Cost) Plus(other Cost) Cost {
	c.Bytes += other.Bytes
	c.BytesPerThread += other.BytesPerThread
	c.Seconds += other.Seconds
	c.Unsure, c.Serial, c.ReadsEdges = c.Unsure || other.Unsure, c.Serial && other.Serial, c.ReadsEdges || other.ReadsEdges
	if c.Instead == "" {
		c.Instead = other.Instead
	}
	return c
}
