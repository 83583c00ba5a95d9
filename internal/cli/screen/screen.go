// Package screen prints for people. Every value is cleaned on its way out, so
// that what others wrote cannot steer the reader's terminal.
package screen

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"
)

// A Screen is a place to print.
type Screen struct {
	Out io.Writer
	// Width is 0 for a file or a pipe, where nothing is wrapped or cut.
	Width  int
	Colour bool

	err error
}

// New returns a Screen that suits a file.
func New(file *os.File) *Screen {
	width, _, err := term.GetSize(int(file.Fd()))
	return &Screen{Out: file, Width: width, Colour: err == nil && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// Line prints one line, with a value in place of each %v.
func (s *Screen) Line(format string, values ...any) {
	texts := make([]any, len(values))
	for i, value := range values {
		texts[i] = s.render(value)
	}
	s.write(fmt.Sprintf(format, texts...) + "\n")
}

// JSON prints a value as it is, on one line.
func (s *Screen) JSON(value any) {
	encoder := json.NewEncoder(s.Out)
	encoder.SetEscapeHTML(false)
	if s.err == nil {
		s.err = encoder.Encode(value)
	}
}

// Err returns the first failure to write.
func (s *Screen) Err() error { return s.err }

func (s *Screen) write(text string) {
	if s.err == nil {
		_, s.err = io.WriteString(s.Out, text)
	}
}
