package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"golang.org/x/sys/unix"
)

const (
	mostProcesses = 64 // with their threads
	mostOpenFiles = 64
	scratchBytes  = 64 << 20
	// addressBytes bounds one process's page tables. The runner bounds the memory that all of them hold.
	addressBytes = 8 << 30
	stackBytes   = 8 << 20
	// nobody is the user and group that a bot which is root runs solutions as.
	nobody = 65534
	// programs is the folder of every program that is run. One from a home folder could not be mounted.
	programs = "/usr/bin/"
	// home holds a check's files, read-only, and scratch is the one folder that it may write to.
	home, scratch = "/box", "/tmp"
)

// Sandbox is a runner.Place whose programs reach nothing of the machine but its toolchains.
type Sandbox struct {
	// Cores is how many the checks share.
	Cores int

	// Each of the other fields is one guard, which a test can take away.
	user       *syscall.Credential // nil for the bot's own
	politeness []string            // the programs that start bubblewrap
	namespaces []string
	mounted    []string // the machine's paths that are seen, read-only
	scratch    []string
	filter     []byte
	limits     []string
}

// New returns a sandbox once it has proved its guards, or else a Fault. private are paths that it must hide.
func New(ctx context.Context, private ...string) (*Sandbox, error) {
	s, err := unproved()
	if err != nil {
		return nil, err
	}
	return s, s.prove(ctx, private)
}

func unproved() (*Sandbox, error) {
	for _, name := range []string{"bwrap", "prlimit", "taskset", "choom", "nice"} {
		if _, err := exec.LookPath(programs + name); err != nil {
			return nil, &Fault{programs + name + " is missing", "install bubblewrap, util-linux and coreutils"}
		}
	}
	cores, err := spareCores()
	if err != nil {
		return nil, err
	}
	filter, err := systemCallFilter()
	if err != nil {
		return nil, &Fault{"no filter of system calls can be built: " + err.Error(), "use an x86-64 or ARM64 machine"}
	}
	s := &Sandbox{
		Cores: len(cores), filter: filter, mounted: toolchainPaths(),
		politeness: []string{
			programs + "nice", "-n", "19", programs + "taskset", "-c", strings.Join(cores, ","),
			programs + "choom", "-n", "1000", "--", // a machine that runs short of memory ends these first
		},
		namespaces: []string{"--unshare-all", "--unshare-user", "--disable-userns", "--hostname", "sandbox"},
		scratch:    []string{"--size", strconv.Itoa(scratchBytes), "--tmpfs", scratch},
		limits: []string{
			programs + "prlimit", "--core=0", fmt.Sprint("--nproc=", mostProcesses), fmt.Sprint("--nofile=", mostOpenFiles),
			fmt.Sprint("--fsize=", scratchBytes), fmt.Sprint("--as=", addressBytes),
			fmt.Sprint("--stack=", stackBytes, ":"), // as at the judge, a solution may raise this one
			"--memlock=0", "--sigpending=256", "--",
		},
	}
	if os.Geteuid() == 0 { // root is exempt from the limit on processes, and owns what is mounted
		s.user = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return s, nil
}

// spareCores lists all that the bot may use but one, or else its only one.
func spareCores() (cores []string, err error) {
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		return nil, err
	}
	for core := 0; len(cores) < allowed.Count(); core++ {
		if allowed.IsSet(core) {
			cores = append(cores, strconv.Itoa(core))
		}
	}
	// GOMAXPROCS also knows a container's share of the cores.
	spare := max(min(len(cores), runtime.GOMAXPROCS(0))-1, 1)
	return cores[len(cores)-spare:], nil
}

// toolchainPaths leaves out /usr/local and /usr/src, where operators keep things of their own.
func toolchainPaths() (paths []string) {
	for _, pattern := range []string{
		"/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/include", "/usr/share/java*", "/usr/share/nodejs",
		"/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/java", "/etc/java-*",
	} {
		found, _ := filepath.Glob(pattern) // the patterns are well formed
		paths = append(paths, found...)
	}
	return paths
}

// Find implements runner.Place.
func (*Sandbox) Find(program string) (string, error) { return exec.LookPath(programs + program) }

// Open implements runner.Place.
func (s *Sandbox) Open() (runner.Workspace, error) { return &box{Sandbox: s}, nil }

// Version returns the first line in which a language's toolchain, run in the sandbox, names itself.
func (s *Sandbox) Version(ctx context.Context, language runner.Language) (string, error) {
	program, err := runner.Toolchain(s, language)
	if err != nil {
		return "", err
	}
	arguments := []string{program, "--version"}
	if language == runner.Java { // its default heap is a share of the machine, which may pass addressBytes
		arguments = slices.Insert(arguments, 1, "-Xmx64m")
	}
	lines, err := s.output(ctx, runner.MostMemory, arguments...)
	return cmp.Or(lines...), err
}

func (s *Sandbox) output(ctx context.Context, mostMemory int, arguments ...string) ([]string, error) {
	b := &box{Sandbox: s}
	defer b.Close()
	command, err := b.Command(runner.Job{Arguments: arguments})
	if err != nil {
		return nil, err
	}
	return runner.Output(ctx, command, mostMemory)
}
