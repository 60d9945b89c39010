package sandbox

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"golang.org/x/sys/unix"
)

// firstExtraFile is the descriptor by which a child knows the first of its ExtraFiles.
const firstExtraFile = 3

// box is the runner.Workspace of one check. Its files are in memory and have no names, so they end with the bot.
type box struct {
	*Sandbox
	files      []*os.File
	filterFile *os.File
}

func inMemory(path string, data []byte) (*os.File, error) {
	descriptor, err := unix.MemfdCreate("starshot", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(descriptor), path)
	if _, err := file.Write(data); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func (b *box) Put(name string, data []byte) (string, error) {
	file, err := inMemory(filepath.Join(home, name), data)
	if err != nil {
		return "", err
	}
	b.files = append(b.files, file)
	return file.Name(), nil
}

func (b *box) Close() {
	for _, file := range append(b.files, b.filterFile) {
		_ = file.Close()
	}
}

// Command starts each job in a new sandbox, which has copies of the files.
func (b *box) Command(job runner.Job) (command *exec.Cmd, err error) {
	arguments := slices.Concat(b.politeness, []string{programs + "bwrap"}, b.namespaces,
		[]string{"--die-with-parent", "--new-session", "--cap-drop", "ALL"},
		environmentFlags(job.Environment), b.mountFlags())
	passed := slices.Clone(b.files)
	for i, file := range b.files {
		descriptor := strconv.Itoa(firstExtraFile + i)
		if file.Name() == job.Writes {
			arguments = append(arguments, "--symlink", "/proc/self/fd/"+descriptor, file.Name())
		} else {
			arguments = append(arguments, "--perms", "0555", "--file", descriptor, file.Name())
		}
	}
	if b.filter != nil && b.filterFile == nil {
		b.filterFile, err = inMemory("filter", b.filter)
	}
	if b.filterFile != nil {
		arguments = append(arguments, "--seccomp", strconv.Itoa(firstExtraFile+len(passed)))
		passed = append(passed, b.filterFile)
	}
	for _, file := range passed {
		_, unsought := file.Seek(0, io.SeekStart)
		err = errors.Join(err, unsought)
	}
	arguments = slices.Concat(arguments, []string{"--remount-ro", "/", "--chdir", scratch, "--"}, b.limits, job.Arguments)
	command = exec.Command(arguments[0], arguments[1:]...)
	command.Dir = "/"
	command.Env = []string{} // bubblewrap's own environment can be read from inside, at /proc/1/environ
	command.ExtraFiles = passed
	command.SysProcAttr = &syscall.SysProcAttr{Credential: b.user}
	return command, err
}

func environmentFlags(own []string) []string {
	flags := []string{"--clearenv"}
	usual := []string{
		"PATH=" + programs, "HOME=" + scratch, "LANG=C.UTF-8",
		"MALLOC_ARENA_MAX=2", "OPENBLAS_NUM_THREADS=1", // each would otherwise grow with the machine's cores
	}
	for _, setting := range append(usual, own...) {
		name, value, _ := strings.Cut(setting, "=")
		flags = append(flags, "--setenv", name, value)
	}
	return flags
}

func (b *box) mountFlags() (flags []string) {
	for _, path := range b.mounted {
		flags = append(flags, "--ro-bind", path, path)
	}
	// There is no /dev/zero and no /dev/shm, since either gives memory that no process is seen to hold.
	for _, device := range []string{"/dev/null", "/dev/random", "/dev/urandom"} {
		flags = append(flags, "--dev-bind", device, device)
	}
	return slices.Concat(flags, []string{"--proc", "/proc", "--dir", home}, b.scratch)
}
