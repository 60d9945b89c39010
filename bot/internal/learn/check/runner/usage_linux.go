package runner

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
)

// clockTick is the unit in which Linux gives every program its CPU times.
const clockTick = 10 * time.Millisecond

// family lists a process and all of its descendants. One that ends meanwhile is left out.
func family(root int) (found []procfs.ProcStat) {
	process, err := procfs.NewProc(root)
	if err != nil {
		return nil
	}
	if stat, err := process.Stat(); err == nil {
		found = append(found, stat)
	}
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", root)) // each thread has its own
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for word := range strings.FieldsSeq(string(children)) {
			child, _ := strconv.Atoi(word)
			found = append(found, family(child)...)
		}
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
