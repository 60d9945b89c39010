//go:build unix

package runner

import (
	"io"
	"os/exec"
	"syscall"
)

// canFork says whether the C++ harness makes a fresh process for each case by itself.
const canFork = true

// group is a process group whose leader ends it when this program ends, however that comes about:
// the leader waits on a pipe that only this program holds open.
type group struct {
	leader *exec.Cmd
	pipe   io.Closer
}

// newGroup makes a group for a command that has not started.
func newGroup(command *exec.Cmd) (g group, err error) {
	g.leader = exec.Command("/bin/sh", "-c", "read line; kill -KILL 0")
	g.leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	g.pipe, err = g.leader.StdinPipe()
	if err == nil {
		err = g.leader.Start()
	}
	if err == nil {
		command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: g.leader.Process.Pid}
	}
	return g, err
}

func (g group) kill() { _ = syscall.Kill(-g.leader.Process.Pid, syscall.SIGKILL) }

// release gives the group's id up, after which kill must not be called.
func (g group) release() {
	_ = g.pipe.Close()
	_ = g.leader.Wait()
}
