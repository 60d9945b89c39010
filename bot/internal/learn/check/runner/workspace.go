package runner

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// Place is where solutions run: on this machine as it is, or in a sandbox.
type Place interface {
	// Find returns the path of a toolchain's program.
	Find(program string) (string, error)
	// Open returns an empty Workspace.
	Open() (Workspace, error)
}

// Workspace holds the files of one check, and makes the commands that use them, one at a time.
type Workspace interface {
	// Put adds a file, and returns the path by which commands know it.
	Put(name string, data []byte) (path string, err error)
	Command(job Job) (*exec.Cmd, error)
	// Close removes every file.
	Close()
}

// Job is one run of a program in a Workspace.
type Job struct {
	Arguments, Environment []string
	// Writes is the path of the one file that it may replace, if any.
	Writes string
}

// Direct is the Place for one's own code, which can do all that one can oneself.
type Direct struct {
	// Folder is where commands run, so that they find their data files. By default it is an empty one.
	Folder string
}

// Find implements Place.
func (Direct) Find(program string) (string, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

// Open implements Place.
func (d Direct) Open() (Workspace, error) {
	files, err := os.MkdirTemp("", "starshot-check-")
	return folder{files: files, working: cmp.Or(d.Folder, files)}, err
}

type folder struct{ files, working string }

func (f folder) Put(name string, data []byte) (string, error) {
	path := filepath.Join(f.files, name)
	return path, os.WriteFile(path, data, 0o600)
}

func (f folder) Command(job Job) (*exec.Cmd, error) {
	command := exec.Command(job.Arguments[0], job.Arguments[1:]...)
	command.Dir = f.working
	command.Env = slices.Concat(os.Environ(), job.Environment,
		[]string{"TMPDIR=" + f.files, "TMP=" + f.files, "TEMP=" + f.files})
	return command, nil
}

func (f folder) Close() { _ = os.RemoveAll(f.files) }
