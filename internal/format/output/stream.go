package output

import "io"

// Part is a run of like pieces of a file, such as its edges.
type Part struct {
	Count  int
	Append func(text []byte, i int) []byte
}

// Fixed returns a part that is one text.
func Fixed(fixed string) Part {
	return Part{Count: 1, Append: func(text []byte, _ int) []byte { return append(text, fixed...) }}
}

// Stream writes the parts in order, a buffer at a time.
func Stream(w io.Writer, parts ...Part) error {
	const bufferBytes = 64 << 10
	var text []byte
	for _, part := range parts {
		for i := range part.Count {
			if text = part.Append(text, i); len(text) >= bufferBytes {
				if _, err := w.Write(text); err != nil {
					return err
				}
				text = text[:0]
			}
		}
	}
	_, err := w.Write(text)
	return err
}
