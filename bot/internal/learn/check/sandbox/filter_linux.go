package sandbox

import (
	"encoding/binary"
	"slices"
	"strings"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// allowedCalls are those that the toolchains and ordinary programs make. Left out are sockets, namespaces, tracing,
// keys, BPF, io_uring, changes of cores, and the kinds of shared memory that outlive or escape a process's own count.
const allowedCalls = `
	read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 fcntl ioctl pipe pipe2 socketpair
	open openat creat access faccessat faccessat2 stat lstat fstat newfstatat statx statfs fstatfs readlink readlinkat
	getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
	chmod fchmod fchmodat umask truncate ftruncate fallocate fsync fdatasync fadvise64 utimensat getsockname getsockopt
	brk munmap mremap mprotect madvise msync mincore membarrier
	fork vfork execve exit exit_group wait4 waitid kill tkill tgkill setpgid setsid
	arch_prctl prctl set_tid_address set_robust_list rseq futex sched_yield sched_getaffinity sched_getparam
	sched_getscheduler sched_get_priority_max sched_get_priority_min getpriority getcpu
	rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait rt_sigpending sigaltstack restart_syscall
	pause alarm getitimer setitimer nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
	poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
	getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid getgroups capget
	getrlimit setrlimit prlimit64 getrusage getrandom sysinfo uname`

// systemCallFilter returns a seccomp program as bubblewrap reads it. Any call that it does not allow fails.
func systemCallFilter() ([]byte, error) {
	const namespaces = unix.CLONE_NEWNS | unix.CLONE_NEWCGROUP | unix.CLONE_NEWUTS | unix.CLONE_NEWIPC |
		unix.CLONE_NEWUSER | unix.CLONE_NEWPID | unix.CLONE_NEWNET
	machine, err := arch.GetInfo("")
	if err != nil {
		return nil, err
	}
	allowed := slices.DeleteFunc(strings.Fields(allowedCalls), func(name string) bool {
		_, exists := machine.SyscallNames[name]
		return !exists
	})
	lacking := func(call string, argument uint32, flags uint64) seccomp.NameWithConditions {
		condition := seccomp.Condition{Argument: argument, Operation: seccomp.BitsNotSet, Value: flags}
		return seccomp.NameWithConditions{Name: call, Conditions: seccomp.ArgumentConditions{condition}}
	}
	policy := seccomp.Policy{DefaultAction: seccomp.ActionErrno, Syscalls: []seccomp.SyscallGroup{
		// A filter cannot read the flags of clone3. On this error, the C library falls back on clone.
		{Action: seccomp.ActionErrno | seccomp.Action(unix.ENOSYS), Names: []string{"clone3"}},
		// After a condition fails, the library compares the argument with the calls that follow.
		// So these come last, and in this order: no flags with a namespace among them equal the number of mmap.
		{Action: seccomp.ActionAllow, Names: allowed, NamesWithCondtions: []seccomp.NameWithConditions{
			lacking("clone", 0, namespaces), lacking("mmap", 3, unix.MAP_SHARED), lacking("mmap", 3, unix.MAP_ANONYMOUS),
		}},
	}}
	instructions, err := policy.Assemble()
	if err != nil {
		return nil, err
	}
	program, err := bpf.Assemble(instructions)
	if err != nil {
		return nil, err
	}
	return binary.Append(nil, binary.NativeEndian, program)
}
