//go:build unix

package runner

import (
	"os/exec"
	"syscall"
)

// canFork says whether the C++ harness makes a fresh process for each case by itself.
const canFork = true

func ownGroup(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killGroup(command *exec.Cmd) { _ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
