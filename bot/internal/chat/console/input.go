package console

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	"github.com/chzyer/readline"

	"github.com/starshot/starshot/bot/internal/textfile"
)

// Input is where lines come from: a terminal with line editing, or a pipe.
type Input struct {
	pipe *bufio.Scanner
	// x/term's editor takes Hangul for one column, and drops pasted tabs.
	editor *readline.Instance
}

// IsTerminal reports whether a stream is a terminal.
func IsTerminal[T any](stream T) bool {
	file, isFile := any(stream).(*os.File)
	return isFile && readline.IsTerminal(int(file.Fd()))
}

// Open takes over the process's terminal, if in and out are one.
// Print to the writer that it returns, and Close when done.
func Open(in io.Reader, out io.Writer) (*Input, io.Writer, error) {
	if !IsTerminal(in) || !IsTerminal(out) {
		return &Input{pipe: textfile.Lines(in, maxLine)}, out, nil
	}
	editor, err := readline.New("")
	if err != nil {
		return nil, nil, err
	}
	return &Input{editor: editor}, editor.Stdout(), nil
}

// Close gives the terminal back.
func (in *Input) Close() {
	if in.editor != nil {
		_ = in.editor.Close()
	}
}

// edited reads a line from the terminal. Ctrl-C drops a line that was begun, and otherwise quits.
func (in *Input) edited(prompt string) (string, error) {
	in.editor.SetPrompt(prompt)
	line, err := in.editor.Readline()
	switch {
	case !errors.Is(err, readline.ErrInterrupt):
		return line, err
	case line == "":
		return "", io.EOF
	}
	return "", nil
}

// line gives up waiting when ctx ends, which a read cannot do by itself.
func (in *Input) line(ctx context.Context, prompt string) (string, error) {
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		switch {
		case in.editor != nil:
			line, err = in.edited(prompt)
		case in.pipe.Scan():
			line = in.pipe.Text()
		default:
			err = cmp.Or(in.pipe.Err(), io.EOF)
		}
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", io.EOF
	}
}

// Run enters lines until the input or ctx ends, and returns how many there were.
func (c *Console) Run(ctx context.Context, in *Input) (entered int, err error) {
	if in.editor != nil {
		c.tell("console.welcome")
		c.tell("console.usage")
	}
	for ; ; entered++ {
		line, err := in.line(ctx, c.Prompt())
		switch {
		case errors.Is(err, io.EOF):
			return entered, nil
		case err != nil:
			return entered, err
		case !c.Enter(ctx, line), c.Screen.Err() != nil:
			return entered + 1, nil //nolint:nilerr // the screen keeps its error for the caller
		}
	}
}

// IsStyled reports whether to print colours and bold text.
func IsStyled(out io.Writer) bool { return IsTerminal(out) && os.Getenv("NO_COLOR") == "" }

// Width returns the columns of a terminal, or 0 for any other stream.
func Width(out io.Writer) int {
	if !IsTerminal(out) {
		return 0
	}
	return max(readline.GetScreenWidth(), 0)
}
