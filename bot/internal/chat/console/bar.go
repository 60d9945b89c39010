package console

import (
	"fmt"
	"io"
	"strings"
)

const barWidth = 30

// Bar shows progress: in place on a terminal, and elsewhere as a line for each tenth.
type Bar struct {
	out        io.Writer
	isTerminal bool
	shown      int
}

// NewBar returns a bar that has not been drawn yet.
func NewBar(out io.Writer) *Bar { return &Bar{out, IsTerminal(out), -1} }

// Show draws the bar if it has moved.
func (b *Bar) Show(done, total int) {
	steps, ending := 10, "\n"
	if b.isTerminal {
		steps, ending = 1000, "\r"
	}
	if step := done * steps / total; step != b.shown {
		b.shown = step
		fmt.Fprintf(b.out, "[%-*s] %3d%% %d/%d%s", barWidth,
			strings.Repeat("#", done*barWidth/total), 100*done/total, done, total, ending)
	}
}

// End takes the bar off a terminal.
func (b *Bar) End() {
	if b.isTerminal {
		fmt.Fprint(b.out, "\r\x1b[K")
	}
}
