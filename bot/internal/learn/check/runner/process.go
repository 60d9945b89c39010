package runner

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/textfile"
)

const (
	longestLine = 16 << 20 // over any right answer
	keptErrors  = 4 << 10
	// A process may print mostOutput bytes of answers and mostErrors of errors. Its pipes are then closed.
	mostOutput, mostErrors = 256 << 20, 16 << 20
	// strayGrace is how long a process that escaped its group may hold the output open.
	strayGrace = time.Second
)

// process is a child and all that it starts.
type process struct {
	command *exec.Cmd
	group   group
	in      io.WriteCloser
	out     *os.File
	lines   chan string // closed at the end of its output
	errors  clipped
	exited  chan struct{}
	status  error // once exited is closed
	stopped sync.Once
	// isOutOfMemory is set if it was ended for holding too much.
	isOutOfMemory atomic.Bool
}

// clipped keeps both ends of what is written to it: a compiler's first error, and a crash's last words.
type clipped struct {
	mu         sync.Mutex
	head, tail []byte
	written    int
}

func (c *clipped) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.written += len(p)
	if c.written > mostErrors {
		return 0, io.ErrShortWrite
	}
	room := min(keptErrors-len(c.head), len(p))
	c.head, c.tail = append(c.head, p[:room]...), append(c.tail, p[room:]...)
	c.tail = c.tail[max(len(c.tail)-keptErrors, 0):]
	return len(p), nil
}

func (c *clipped) String() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return strings.TrimSpace(strings.ToValidUTF8(string(c.head)+string(c.tail), ""))
}

// start runs a command, and passes on the lines of its output that begin with prefix, without it.
func start(command *exec.Cmd, prefix string, mostMemory int) (*process, error) {
	out, childOut, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOut.Close()
	p := &process{command: command, out: out, lines: make(chan string), exited: make(chan struct{})}
	command.Stdout = childOut
	command.Stderr = &p.errors
	command.WaitDelay = strayGrace
	p.group, err = newGroup(command)
	if err != nil {
		return nil, errors.Join(err, out.Close())
	}
	p.in, err = command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		p.group.release()
		return nil, errors.Join(err, out.Close())
	}
	go p.read([]byte(prefix))
	go p.watchMemory(mostMemory)
	go func() {
		p.status = command.Wait()
		if errors.Is(p.status, exec.ErrWaitDelay) {
			p.status = nil
		}
		p.group.kill() // so that what it left running lets go of the output
		close(p.exited)
	}()
	return p, nil
}

// watchMemory goes on between cases, since a solution may have left a thread or a child running.
func (p *process) watchMemory(most int) {
	ticker := time.NewTicker(sampleEvery)
	defer ticker.Stop()
	for {
		select {
		case <-p.exited:
			return
		case <-ticker.C:
			if usageOf(p.command.Process.Pid).memory > most {
				p.isOutOfMemory.Store(true)
				killFamily(p.command.Process.Pid)
			}
		}
	}
}

// read takes bounded memory, however much is printed.
func (p *process) read(prefix []byte) {
	defer close(p.lines)
	defer p.out.Close()
	for lines := textfile.Lines(io.LimitReader(p.out, mostOutput), longestLine); lines.Scan(); {
		if rest, found := bytes.CutPrefix(lines.Bytes(), prefix); found && len(bytes.TrimSpace(rest)) > 0 {
			p.lines <- string(rest)
		}
	}
}

// stop ends the process and its children, and waits for that.
func (p *process) stop() {
	p.stopped.Do(func() {
		select {
		case <-p.exited: // its id may be another process's by now
		default:
			killFamily(p.command.Process.Pid)
		}
		p.group.kill()
		<-p.exited
		p.group.release()
		_ = p.out.Close()
		for more := true; more; {
			_, more = <-p.lines
		}
	})
}

// lastWords says how a process that has been stopped came to end.
func (p *process) lastWords() string {
	const kept = 3
	lines := strings.Split(p.errors.String(), "\n")
	return strings.TrimSpace(p.command.ProcessState.String() + "\n" + strings.Join(lines[max(len(lines)-kept, 0):], "\n"))
}

// finish lets a process that has closed its output end by itself, so that its status and its errors are its own.
func (p *process) finish() {
	select {
	case <-p.exited:
	case <-time.After(strayGrace):
	}
	p.stop()
}

// heard is how a wait for a line of output ended.
type heard struct {
	line    string // empty if the output has ended, or a limit was passed
	isOver  bool   // a limit was passed, which outcome names
	outcome coach.Outcome
}

// await waits for the next line, while a meter holds the process to its limits.
func (p *process) await(ctx context.Context, m *meter) (heard, error) {
	for {
		select {
		case line := <-p.lines:
			if p.isOutOfMemory.Load() {
				return heard{isOver: true, outcome: coach.OutOfMemory}, nil
			}
			return heard{line: line}, nil
		case <-m.ticker.C:
			if m.sample() {
				return heard{isOver: true, outcome: coach.TimedOut}, nil
			}
		case <-ctx.Done():
			return heard{}, ctx.Err()
		}
	}
}

// awaitOne is await with a meter of its own.
func (p *process) awaitOne(ctx context.Context, limit time.Duration) (heard, error) {
	m := newMeter(p, limit)
	defer m.stop()
	return p.await(ctx, m)
}
