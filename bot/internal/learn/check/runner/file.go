package runner

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/bot/internal/textfile"
)

const (
	replyPrefix = "@starshot"
	// loadTimeout is the CPU time for compiling or loading a file. It only keeps a stuck one from hanging the check.
	loadTimeout = 30 * time.Second
	// An answer is cut at longestWrongAnswer bytes, and answerSlack more for each of the right one's.
	longestWrongAnswer, answerSlack = 64 << 10, 4
)

// file runs a solution through a harness that serves one case after another.
type file struct {
	place     Place
	workspace Workspace
	// path is the file's in messages and tracebacks. decoded is that of its text in plain UTF-8.
	path, decoded string
	text          string
	signature     signature.Signature
	timeout       time.Duration
	launch
	notes   Notes
	harness *process // nil until it is needed, and after it has died
}

// launch is how a language's harness is started and spoken to.
type launch struct {
	job       Job
	readsJSON bool // otherwise it reads signature.Type.InWords
	oneShot   bool // it cannot make fresh state, and so serves one case
	// unreturned says where the compiler saw a function that can end without its return.
	unreturned string
}

// File prepares to call solution(…) in a file, whose extension says its language.
func File(ctx context.Context, path string, s signature.Signature, timeout time.Duration) (Runner, error) {
	extension := strings.ToLower(filepath.Ext(path))
	language, known := LanguageOf(extension)
	if extension == ".c" {
		return nil, &Error{PlainC, declaration(s)}
	} else if !known {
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
	solution := Solution{Language: language, Text: string(source), Path: path}
	return Load(ctx, Direct{Folder: filepath.Dir(path)}, solution, s, timeout)
}

// Solution is a learner's code.
type Solution struct {
	Language Language
	Text     string
	// Path is set if the code is a file on this machine.
	Path string
}

// Load compiles a solution, and prepares to call its solution(…) with so much CPU time for each case.
func Load(
	ctx context.Context, place Place, solution Solution, s signature.Signature, timeout time.Duration,
) (Runner, error) {
	workspace, err := place.Open()
	if err != nil {
		return nil, err
	}
	f := &file{
		place: place, workspace: workspace, text: solution.Text, signature: s, timeout: timeout,
		notes: Notes{Language: solution.Language},
	}
	f.decoded, err = workspace.Put("solution"+solution.Language.Extension(), []byte(solution.Text))
	f.path = cmp.Or(solution.Path, f.decoded)
	if err == nil {
		err = f.prepare(ctx)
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

func (f *file) Close() {
	f.Restart()
	f.workspace.Close()
}

func (f *file) Notes() Notes { return f.notes }

func (f *file) Restart() {
	if f.harness != nil {
		f.harness.stop()
		f.harness = nil
	}
}

func (f *file) launchJob(job Job) (*process, error) {
	command, err := f.workspace.Command(job)
	if err != nil {
		return nil, err
	}
	return start(command, replyPrefix, MostMemory)
}

func (f *file) start(ctx context.Context) (err error) {
	f.harness, err = f.launchJob(f.job)
	if err != nil {
		return err
	}
	for {
		next, err := f.harness.awaitOne(ctx, loadTimeout)
		switch reply := next.line; {
		case err != nil:
			return err
		case next.isOver && next.outcome == coach.OutOfMemory:
			return &Error{NotLoaded, "out of memory"}
		case next.isOver:
			return &Error{Obstacle: NeverEnds}
		case reply == "":
			f.harness.finish()
			return &Error{NotCompiled, f.harness.errors.String()}
		case reply[0] == '#':
			return &Error{NotLoaded, reply[1:]}
		case reply[0] == '^':
			return &Error{NameLeftOut, reply[1:]}
		case reply[0] == '~':
			f.notes.LeftOut = reply[1:]
		default:
			f.notes.Toolchain = reply[1:]
			return nil
		}
	}
}

func (f *file) line(c coach.Case) string {
	if f.readsJSON {
		return "[" + signature.Join(c.Arguments(), ",") + "]\n"
	}
	var words []string
	for i, argument := range c.Arguments() {
		words = append(words, f.signature.Params[i].Type.InWords(argument))
	}
	return strings.Join(words, " ") + "\n"
}

func (f *file) Run(ctx context.Context, c coach.Case) (Result, error) {
	if f.harness == nil {
		if err := f.start(ctx); err != nil {
			return Result{}, err
		}
	}
	if f.oneShot {
		defer f.Restart()
	}
	harness := f.harness
	line := f.line(c)
	go func() { _, _ = io.WriteString(harness.in, line) }() // a harness that has stopped reading meets its time limit
	m := newMeter(harness, f.timeout)
	next, err := harness.await(ctx, m)
	if oddType, isOdd := strings.CutPrefix(next.line, "&"); isOdd {
		f.notes.OddType = oddType
		next, err = harness.await(ctx, m)
	}
	cpu := m.stop()
	if err != nil {
		return Result{}, err
	}
	// What is kept of a wrong answer need not be much longer than the right one.
	if most := longestWrongAnswer + answerSlack*len(c.Answer()); len(next.line) > most {
		next.line = strings.Clone(strings.ToValidUTF8(next.line[:most], ""))
	}
	result, err := f.read(next)
	result.CPU = cpu
	return result, err
}

// read makes a result of the harness's reply to a case, or of how it ended without one.
func (f *file) read(next heard) (Result, error) {
	switch reply := next.line; {
	case next.isOver:
		f.Restart()
		return Result{Got: coach.Result{Outcome: next.outcome}}, nil
	case reply == "":
		harness := f.harness
		harness.finish()
		f.Restart()
		if strings.Contains(harness.errors.String(), "heap out of memory") { // Node.js cannot catch that
			return Result{Got: coach.Result{Outcome: coach.OutOfMemory}}, nil
		}
		return Result{Got: coach.Crash(), Crash: harness.lastWords()}, nil
	case reply[0] == '?':
		return Result{}, &Error{NoSolution, "solution(" + f.signature.Names() + ")"}
	case reply[0] == '^':
		return Result{}, &Error{NameLeftOut, reply[1:]}
	case reply[0] == '%':
		f.Restart()
		return Result{Got: coach.Result{Outcome: coach.OutOfMemory}}, nil
	case reply[0] == '*':
		depth, _ := strconv.Atoi(reply[1:])
		return Result{Got: coach.Result{Outcome: coach.TooDeep}, Depth: depth}, nil
	case reply == trapped && f.unreturned != "":
		return Result{Got: coach.Crash(), Crash: f.unreturned, NoReturn: true}, nil
	case reply[0] == '!':
		return Result{Got: coach.Crash(), Crash: reply[1:]}, nil
	default:
		return Result{Got: coach.ReadReturned(reply[1:], f.signature.Result)}, nil
	}
}
