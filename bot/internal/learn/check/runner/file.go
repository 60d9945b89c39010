package runner

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/textfile"
)

const (
	replyPrefix = "@starshot"
	// compileTimeout is generous: it only keeps a stuck toolchain from hanging the check.
	compileTimeout = 2 * time.Minute
)

// file runs a solution through a harness that serves one case after another.
type file struct {
	folder    string // holds all that is made, by the toolchain too
	arguments []string
	oneShot   bool // the harness cannot make fresh state, and so serves one case
	timeout   time.Duration
	harness   *process // nil until it is needed, and after it has died
}

// File prepares to call solution(…) in a file, whose extension says its language. The example shows what it takes.
func File(ctx context.Context, path string, example coach.Case, timeout time.Duration) (Runner, error) {
	prepare, known := languages()[strings.ToLower(filepath.Ext(path))]
	if !known {
		return nil, &Error{UnknownType, ".py, .js, .java, .cpp"}
	}
	path, err := filepath.Abs(path)
	var source []byte
	if err == nil {
		source, err = readText(path)
	}
	if err != nil {
		return nil, &Error{Unreadable, withoutName(err).Error()}
	}
	f := &file{timeout: timeout}
	f.folder, err = os.MkdirTemp("", "starshot-check-")
	if err != nil {
		return nil, err
	}
	err = os.WriteFile(f.decoded(), source, 0o600)
	if err == nil {
		err = prepare(ctx, f, path, example)
	}
	if err == nil {
		err = f.start(ctx)
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

func readText(path string) ([]byte, error) {
	saved, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(textfile.Decode(bytes.NewReader(saved)))
}

// decoded is the path of the solution's text in plain UTF-8, so that no harness has to know encodings.
func (f *file) decoded() string { return filepath.Join(f.folder, "solution.txt") }

func (f *file) Close() {
	f.stop()
	_ = os.RemoveAll(f.folder)
}

func (f *file) stop() {
	if f.harness != nil {
		f.harness.stop()
		f.harness = nil
	}
}

func (f *file) command(arguments ...string) *exec.Cmd {
	command := exec.Command(arguments[0], arguments[1:]...)
	command.Dir, command.Env = f.folder, append(os.Environ(), "TMPDIR="+f.folder, "TMP="+f.folder, "TEMP="+f.folder)
	return command
}

// await returns the harness's next reply, or "" if it ended without one.
func await(ctx context.Context, p *process, timeout time.Duration) (reply string, isLate bool, err error) {
	late := time.NewTimer(timeout)
	defer late.Stop()
	select {
	case reply = <-p.lines:
		return reply, false, nil
	case <-late.C:
		return "", true, nil
	case <-ctx.Done():
		return "", false, ctx.Err()
	}
}

func (f *file) start(ctx context.Context) (err error) {
	f.harness, err = start(f.command(f.arguments...), replyPrefix)
	if err != nil {
		return err
	}
	reply, _, err := await(ctx, f.harness, compileTimeout)
	if err != nil || reply == ">" {
		return err
	}
	f.harness.finish()
	return &Error{NotCompiled, f.harness.errors.String()}
}

func (f *file) Run(ctx context.Context, c coach.Case) (Result, error) {
	if f.harness == nil {
		if err := f.start(ctx); err != nil {
			return Result{}, err
		}
	}
	if f.oneShot {
		defer f.stop()
	}
	var names, values []string
	for _, argument := range c.Arguments() {
		names, values = append(names, argument.Name), append(values, argument.Value)
	}
	harness := f.harness
	_, _ = io.WriteString(harness.in, "["+strings.Join(values, ", ")+"]\n") // if it has died, its output ends
	reply, isLate, err := await(ctx, harness, f.timeout)
	switch {
	case err != nil:
		return Result{}, err
	case isLate:
		f.stop()
		return Result{Got: coach.Timeout}, nil
	case reply == "":
		harness.finish()
		f.stop()
		return Result{coach.Crash, harness.lastWords()}, nil
	case reply[0] == '?':
		return Result{}, &Error{NoSolution, "solution(" + strings.Join(names, ", ") + ")"}
	case reply[0] == '!':
		return Result{coach.Crash, reply[1:]}, nil
	}
	return Result{Got: coach.ReadReturned(reply[1:])}, nil
}
