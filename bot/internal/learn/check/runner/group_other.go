//go:build !unix

package runner

import (
	"os/exec"
	"strconv"
)

const canFork = false

type group struct{ command *exec.Cmd }

func newGroup(command *exec.Cmd) (group, error) { return group{command}, nil }

func (group) release() {}

// kill can find the children only while their parent lives.
// Windows may have given a dead one's id to another process.
func (g group) kill() {
	if command := g.command; command.ProcessState == nil {
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(command.Process.Pid)).Run()
		_ = command.Process.Kill()
	}
}
