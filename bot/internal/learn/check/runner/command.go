package runner

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os/exec"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// Command runs a program anew for each case. It gets the input as one line,
// and the last line that it prints is its answer.
func Command(arguments []string, timeout time.Duration, listAnswers bool) Runner {
	return command{arguments, timeout, listAnswers}
}

type command struct {
	arguments   []string
	timeout     time.Duration
	listAnswers bool
}

func (command) Close() {}

func (r command) Run(ctx context.Context, c coach.Case) (Result, error) {
	p, err := start(exec.Command(r.arguments[0], r.arguments[1:]...), "")
	if err != nil {
		return Result{}, &Error{NoCommand, withoutName(err).Error()}
	}
	defer p.stop()
	_, _ = io.WriteString(p.in, c.String()+"\n") // a program that does not read it gets its answer judged all the same
	_ = p.in.Close()
	late := time.NewTimer(r.timeout)
	defer late.Stop()
	last := ""
	for lines, exited := p.lines, p.exited; lines != nil || exited != nil; {
		select {
		case line, more := <-lines:
			if more {
				last = line
			} else {
				lines = nil
			}
		case <-exited:
			exited = nil
		case <-late.C:
			return Result{Got: coach.Timeout}, nil
		case <-ctx.Done():
			return Result{}, ctx.Err()
		}
	}
	if p.status != nil {
		return Result{coach.Crash, p.lastWords()}, nil
	}
	return Result{Got: coach.ReadPrinted(last, r.listAnswers)}, nil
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
