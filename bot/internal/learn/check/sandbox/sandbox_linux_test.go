package sandbox

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/procfs"
	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// guarded skips a test where bubblewrap is missing, unless CI has said that it installed it.
func guarded(t *testing.T) *Sandbox {
	t.Helper()
	effort.NeedProgram(t, "bwrap")
	s, err := unproved()
	if err == nil {
		_, err = s.Version(t.Context(), runner.Python)
	}
	effort.SkipIfMissing(t, err)
	return s
}

// anyCase is the input of every solution here, none of which reads it.
type anyCase struct{ coach.Case }

func (anyCase) Arguments() []signature.Value { return nil }
func (anyCase) Answer() coach.Answer         { return "true" }

const prelude = `import ctypes, mmap, os, socket, subprocess, threading, time
libc = ctypes.CDLL(None)
def fails(action):
    try:
        action()
    except (OSError, RuntimeError, MemoryError):
        return True
    return False
def solution():
    `

// resultOf runs the body of a solution that is right if it returns True.
func resultOf(t *testing.T, place runner.Place, body string) runner.Result {
	t.Helper()
	code := runner.Solution{Language: runner.Python, Text: prelude + strings.ReplaceAll(body, "\n", "\n    ")}
	yesOrNo := signature.Signature{Result: signature.Type{Base: signature.Bool}}
	loaded, err := runner.Load(t.Context(), place, code, yesOrNo, 20*time.Second)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(loaded.Close)
	result, err := loaded.Run(t.Context(), anyCase{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func without(flags []string, prefixes ...string) []string {
	return slices.DeleteFunc(slices.Clone(flags), func(flag string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(flag, prefix) })
	})
}

// canaries are things of the test's own, for a solution to reach for.
type canaries struct {
	folder        string
	port, process int
}

func newCanaries(t *testing.T) canaries {
	t.Helper()
	folder, err := os.MkdirTemp("", "starshot-test-") // t.TempDir would be closed to other users anyway
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	listener, unheard := net.Listen("tcp", "127.0.0.1:0")
	sleeper := exec.CommandContext(t.Context(), "sleep", "600")
	err = errors.Join(unheard, os.Chmod(folder, 0o755), os.WriteFile(folder+"/canary", nil, 0o644), sleeper.Start())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = errors.Join(listener.Close(), sleeper.Wait()) })
	return canaries{folder, listener.Addr().(*net.TCPAddr).Port, sleeper.Process.Pid}
}

func TestEachGuardHoldsAndIsNeeded(t *testing.T) {
	t.Parallel()
	guarded(t)
	own := newCanaries(t)
	unfiltered := func(s *Sandbox) { s.filter = nil }
	unlimited := func(limit string) func(*Sandbox) {
		return func(s *Sandbox) { s.limits = without(s.limits, limit) }
	}
	for name, c := range map[string]struct {
		solution string
		takeAway func(*Sandbox)
	}{
		"files": {
			fmt.Sprintf("return not os.path.exists('%s/canary')", own.folder),
			func(s *Sandbox) { s.scratch = append(s.scratch, "--ro-bind", own.folder, own.folder) },
		},
		"network": {
			fmt.Sprintf("return fails(lambda: socket.create_connection(('127.0.0.1', %d)))", own.port),
			func(s *Sandbox) {
				unfiltered(s)
				s.namespaces = append(s.namespaces, "--share-net")
			},
		},
		"sockets": {"return fails(socket.socket)", unfiltered},
		"other processes": {
			fmt.Sprintf("return not os.path.exists('/proc/%d/cmdline')", own.process),
			func(s *Sandbox) { s.namespaces = []string{"--unshare-user", "--unshare-net", "--disable-userns"} },
		},
		"new namespaces": {
			"return libc.unshare(0x10000000) != 0",
			func(s *Sandbox) {
				unfiltered(s)
				s.namespaces = without(s.namespaces, "--disable-userns")
			},
		},
		"shared memory":   {"return fails(lambda: mmap.mmap(-1, 4096))", unfiltered},
		"files in memory": {"return fails(lambda: os.memfd_create('a'))", unfiltered},
		"other cores":     {"return fails(lambda: os.sched_setaffinity(0, os.sched_getaffinity(0)))", unfiltered},
		"low priority": {
			"return int(open('/proc/self/oom_score_adj').read()) == 1000 and os.getpriority(os.PRIO_PROCESS, 0) >= 9",
			func(s *Sandbox) { s.politeness = nil },
		},
		"processes": {
			"return fails(lambda: [threading.Thread(target=time.sleep, args=(60,), daemon=True).start() for _ in range(64)])",
			unlimited("--nproc"),
		},
		"open files": {"return fails(lambda: [os.open('/dev/null', 0) for _ in range(64)])", unlimited("--nofile")},
		"addresses":  {"return fails(lambda: mmap.mmap(-1, 8 << 30, mmap.MAP_PRIVATE, 0))", unlimited("--as")},
		"disk": {
			"return fails(lambda: [open(str(i), 'wb', 0).writelines([bytes(4096)] * 256) for i in range(65)])",
			func(s *Sandbox) { s.scratch = []string{"--tmpfs", scratch} },
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := guarded(t)
			if got := resultOf(t, s, c.solution); got.Got.Answer != "true" {
				t.Errorf("with the guard, it gets %+v", got)
			}
			c.takeAway(s)
			if got := resultOf(t, s, c.solution); got.Got.Answer != "false" {
				t.Errorf("without the guard, it gets %+v", got)
			}
		})
	}
}

func TestASolutionSeesNoEnvironmentAndWritesOnlyToItsScratchFolder(t *testing.T) {
	t.Setenv("CANARY", "yellow")
	const environment = "return 'CANARY' not in os.environ and 'yellow' not in open('/proc/1/environ').read()"
	s := guarded(t)
	for _, solution := range []string{
		environment,
		"return all(fails(lambda: open(p, 'a')) for p in ('/a', '/box/a', '/box/solution.py', '/dev/a'))",
		"return all(os.statvfs(p).f_flag & os.ST_RDONLY for p in ('/usr/lib', '/usr/bin')) and os.getuid() != 0",
		"return not any(fails(lambda: open(str(i), 'wb', 0).writelines([bytes(4096)] * 256)) for i in range(64))",
	} {
		if got := resultOf(t, s, solution); got.Got.Answer != "true" {
			t.Errorf("%s gets %+v", solution, got)
		}
	}
	if got := resultOf(t, runner.Direct{}, environment); got.Got.Answer != "false" {
		t.Errorf("without a sandbox, it gets %+v", got)
	}
}

func TestOneCheckSeesNothingOfAnother(t *testing.T) {
	t.Parallel()
	s := guarded(t)
	if got := resultOf(t, s, "open('left', 'w').close()\nreturn os.path.exists('left')"); got.Got.Answer != "true" {
		t.Fatalf("the first gets %+v", got)
	}
	if got := resultOf(t, s, "return os.listdir('/tmp') == []"); got.Got.Answer != "true" {
		t.Errorf("the second gets %+v", got)
	}
}

func TestMemoryIsCountedOverAllProcesses(t *testing.T) {
	t.Parallel()
	s := guarded(t)
	// The last child's first thread ends, after which Linux shows no memory for its process.
	const hogs = prelude + `def hold():
        held = b'x' * (%d << 20)
        open(str(os.getpid()), 'w').close()
        time.sleep(60)
    for child in range(4):
        if os.fork() == 0:
            threading.Thread(target=hold).start()
            libc.pthread_exit(0) if child == 3 else time.sleep(60)
    while len(os.listdir()) < 4:
        time.sleep(0.1)
    time.sleep(1)
solution()`
	for megabytes, want := range map[int]error{10: nil, 64: runner.ErrOutOfMemory} {
		if _, err := s.output(t.Context(), 256<<20, "python3", "-c", fmt.Sprintf(hogs, megabytes)); !errors.Is(err, want) {
			t.Errorf("four times %d MiB gives %v", megabytes, err)
		}
	}
}

func TestEndlessOutputIsCutOff(t *testing.T) {
	t.Parallel()
	s := guarded(t)
	for megabytes, isCut := range map[int]bool{16: false, 17: true} {
		flood := fmt.Sprintf("yes | head -c %dM >&2", megabytes)
		if _, err := s.output(t.Context(), runner.MostMemory, "sh", "-c", flood); (err != nil) != isCut {
			t.Errorf("%d MiB of errors are cut: %v", megabytes, err != nil)
		}
	}
}

// A copy of the test stands for the bot, and is killed while its solution has a child in a session of its own.
func TestNothingOutlivesAKilledBot(t *testing.T) {
	t.Parallel()
	const markSetting = "STARSHOT_TEST_MARK"
	s := guarded(t)
	if mark := os.Getenv(markSetting); mark != "" {
		resultOf(t, s, "subprocess.Popen(['sleep', '"+mark+"'], start_new_session=True, env={})\ntime.sleep(50)")
		return
	}
	mark := fmt.Sprintf("600.%d", os.Getpid())
	await := func(isAlive bool) {
		for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
			all, _ := procfs.AllProcs()
			if isAlive == slices.ContainsFunc(all, func(p procfs.Proc) bool {
				arguments, _ := p.CmdLine()
				return slices.Equal(arguments, []string{"sleep", mark})
			}) {
				return
			}
		}
		t.Fatalf("whether the solution's child is alive never becomes %v", isAlive)
	}
	files := t.TempDir()
	bot := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	bot.Env = append(os.Environ(), markSetting+"="+mark, "TMPDIR="+files)
	if err := bot.Start(); err != nil {
		t.Fatal(err)
	}
	await(true)
	_ = errors.Join(bot.Process.Kill(), bot.Wait())
	await(false)
	if left, _ := os.ReadDir(files); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestTheProbeNamesTheGuardThatIsMissing(t *testing.T) {
	t.Parallel()
	for want, takeAway := range map[string]func(*Sandbox){
		"":                    func(*Sandbox) {},
		"does not start":      func(s *Sandbox) { s.mounted = nil },
		"the bot's files":     func(s *Sandbox) { s.mounted = append(s.mounted, "/etc/passwd") },
		"the network":         func(s *Sandbox) { s.namespaces = append(s.namespaces, "--share-net") },
		"any system call":     func(s *Sandbox) { s.filter = nil },
		"fill the disk":       func(s *Sandbox) { s.scratch = []string{"--tmpfs", scratch} },
		"processes without":   func(s *Sandbox) { s.limits = without(s.limits, "--nproc") },
		"move it out of /opt": func(s *Sandbox) { s.mounted = append(s.mounted, "/opt") },
	} {
		s := guarded(t)
		takeAway(s)
		err := s.prove(t.Context(), []string{"/opt/starshot/starshot.db"})
		if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
