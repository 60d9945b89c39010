package runner

import (
	"syscall"
	"time"

	"github.com/prometheus/procfs"
)

// clockTick is the unit in which Linux gives every program its CPU times.
const clockTick = 10 * time.Millisecond

// family lists a process and all of its descendants.
func family(root int) (found []procfs.ProcStat) {
	all, _ := procfs.AllProcs()
	children := map[int][]procfs.ProcStat{}
	for _, next := range all {
		stat, err := next.Stat()
		switch {
		case err != nil: // it has ended since it was listed
		case stat.PID == root:
			found = append(found, stat)
		default:
			children[stat.PPID] = append(children[stat.PPID], stat)
		}
	}
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].PID]...)
	}
	return found
}

func usageOf(root int) (total usage) {
	for _, stat := range family(root) {
		total.cpu += time.Duration(int(stat.UTime+stat.STime)+stat.CUTime+stat.CSTime) * clockTick
		total.memory += residentMemory(stat)
		total.wantsCore = total.wantsCore || stat.State == "R"
	}
	return total
}

// killFamily also reaches the descendants that have left the process group.
func killFamily(root int) {
	for _, stat := range family(root) {
		_ = syscall.Kill(stat.PID, syscall.SIGKILL)
	}
}

// residentMemory asks another thread if the first has ended, since Linux then shows no memory for the process.
func residentMemory(stat procfs.ProcStat) (bytes int) {
	if stat.State != "Z" {
		return stat.ResidentMemory()
	}
	threads, _ := procfs.AllThreads(stat.PID)
	for _, thread := range threads {
		if own, err := thread.Stat(); err == nil {
			bytes = max(bytes, own.ResidentMemory())
		}
	}
	return bytes
}
