//go:build !unix

package runner

import (
	"os/exec"
	"strconv"
)

const canFork = false

func ownGroup(*exec.Cmd) {}

// killGroup can find the children only while their parent lives.
// Windows may have given a dead one's id to another process.
func killGroup(command *exec.Cmd) {
	if command.ProcessState == nil {
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(command.Process.Pid)).Run()
		_ = command.Process.Kill()
	}
}
