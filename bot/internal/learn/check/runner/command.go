package runner

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os/exec"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// Command runs a program anew for each case. It gets the input as one line,
// and the last line that it prints is its answer.
func Command(arguments []string, timeout time.Duration, result signature.Type) Runner {
	return command{arguments, timeout, result}
}

type command struct {
	arguments []string
	timeout   time.Duration
	result    signature.Type
}

func (command) Restart() {}

func (command) Notes() Notes { return Notes{} }

func (command) Close() {}

func (r command) Run(ctx context.Context, c coach.Case) (Result, error) {
	p, err := start(exec.Command(r.arguments[0], r.arguments[1:]...), "", MostMemory)
	if err != nil {
		return Result{}, &Error{NoCommand, withoutName(err).Error()}
	}
	defer p.stop()
	go func() {
		_, _ = io.WriteString(p.in, c.String()+"\n") // a program that does not read it gets its answer judged all the same
		_ = p.in.Close()
	}()
	m := newMeter(p, r.timeout)
	defer m.stop()
	last := ""
	for {
		next, err := p.await(ctx, m)
		switch {
		case err != nil:
			return Result{}, err
		case next.isOver:
			return Result{Got: coach.Result{Outcome: next.outcome}}, nil
		case next.line != "":
			last = next.line
			continue
		}
		p.finish()
		if p.status != nil {
			return Result{Got: coach.Crash(), Crash: p.lastWords()}, nil
		}
		return Result{Got: readPrinted(last, r.result), CPU: m.stop()}, nil
	}
}

// readPrinted reads an answer as a person might type it: a list needs no brackets, and a string no quotes.
func readPrinted(line string, result signature.Type) coach.Result {
	line = strings.TrimPrefix(line, "\ufeff")
	for _, text := range []string{line, strings.Trim(line, "() ")} {
		if answer, err := paste.ReadAnswer(text, result); err == nil {
			return coach.Result{Answer: answer}
		}
	}
	return coach.ReadReturned(line, result)
}

// withoutName strips the path or command from an error.
func withoutName(err error) error {
	if notFound, ok := errors.AsType[*exec.Error](err); ok {
		err = notFound.Err
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return path.Err
	}
	return err
}

// ErrOutOfMemory is of a command that was ended for the memory that it held.
var ErrOutOfMemory = errors.New("it held too much memory")

// Output runs a command to its end, held as a solution is but to the memory given,
// and returns the lines that it prints.
func Output(ctx context.Context, command *exec.Cmd, mostMemory int) (lines []string, err error) {
	p, err := start(command, "", mostMemory)
	if err != nil {
		return nil, err
	}
	defer p.stop()
	for {
		next, err := p.awaitOne(ctx, loadTimeout)
		switch {
		case err != nil:
			return lines, err
		case next.isOver && next.outcome == coach.OutOfMemory:
			return lines, ErrOutOfMemory
		case next.line != "":
			lines = append(lines, next.line)
			continue
		}
		p.finish()
		if p.status != nil {
			return lines, errors.New(p.lastWords())
		}
		return lines, nil
	}
}
