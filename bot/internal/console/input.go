package console

import (
	"context"
	"errors"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/starshot/starshot/bot/internal/lines"
)

// editorLimit is where x/term silently stops taking characters.
const editorLimit = 4096

// Input is where lines come from: a terminal with line editing, or a pipe.
type Input struct {
	pipe    *lines.Reader
	editor  *term.Terminal
	restore func()
}

// IsTerminal reports whether a stream is a terminal.
func IsTerminal[T any](stream T) bool {
	file, isFile := any(stream).(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// Open takes over the terminal, if in and out are one. Print to the writer that it returns, and Close when done.
func Open(in io.Reader, out io.Writer) (*Input, io.Writer, error) {
	if !IsTerminal(in) || !IsTerminal(out) {
		return &Input{pipe: lines.NewReader(in, maxLine), restore: func() {}}, out, nil
	}
	keyboard := int(in.(*os.File).Fd())
	before, err := term.MakeRaw(keyboard)
	if err != nil {
		return nil, nil, err
	}
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "")
	if width, height, err := term.GetSize(int(out.(*os.File).Fd())); err == nil && width > 0 {
		_ = editor.SetSize(width, height)
	}
	return &Input{editor: editor, restore: func() { _ = term.Restore(keyboard, before) }}, editor, nil
}

// Close gives the terminal back.
func (in *Input) Close() { in.restore() }

// line gives up waiting when ctx ends, which a read cannot do by itself.
func (in *Input) line(ctx context.Context, prompt string) (string, error) {
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		if in.editor == nil {
			line, err = in.pipe.Line()
		} else {
			in.editor.SetPrompt(prompt)
			line, err = in.editor.ReadLine()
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
		case in.editor != nil && utf8.RuneCountInString(line) >= editorLimit:
			c.tell("console.editor_limit")
		case !c.Enter(ctx, line):
			return entered + 1, nil
		}
	}
}
