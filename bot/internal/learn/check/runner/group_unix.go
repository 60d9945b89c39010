//go:build unix

package runner

import (
	"cmp"
	"crypto/rand"
	"io"
	"os/exec"
	"syscall"
)

// canFork says whether the C++ harness makes a fresh process for each case by itself.
const canFork = true

// leaderScript waits for its pipe to close. It then ends each process with the mark $1 in its environment,
// which on Linux finds the orphans of other sessions too, and at last its own group.
const leaderScript = `read line
while marked=$(grep -lsF "$1" /proc/[0-9]*/environ | cut -d/ -f3); [ -n "$marked" ]; do kill -KILL $marked; done
kill -KILL 0`

// group is a process group whose leader ends it when this program ends, however that comes about:
// the leader waits on a pipe that only this program holds open.
type group struct {
	leader *exec.Cmd
	pipe   io.Closer
}

// newGroup makes a group for a command that has not started.
func newGroup(command *exec.Cmd) (g group, err error) {
	mark := "STARSHOT_CHECK=" + rand.Text()
	g.leader = exec.Command("/bin/sh", "-c", leaderScript, "sh", mark)
	g.leader.Env = []string{"PATH=/usr/bin:/bin"}
	g.leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	g.pipe, err = g.leader.StdinPipe()
	if err == nil {
		err = g.leader.Start()
	}
	if err == nil {
		command.Env = append(command.Environ(), mark)
		command.SysProcAttr = cmp.Or(command.SysProcAttr, &syscall.SysProcAttr{})
		command.SysProcAttr.Setpgid = true
		command.SysProcAttr.Pgid = g.leader.Process.Pid
	}
	return g, err
}

// kill has the leader end the group, and does not wait for that.
func (g group) kill() { _ = g.pipe.Close() }

// release waits until the group has ended.
func (g group) release() {
	g.kill()
	_ = g.leader.Wait()
}
