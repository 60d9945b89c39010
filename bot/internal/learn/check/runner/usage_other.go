//go:build !linux

package runner

import "time"

// usageOf counts the wall clock as CPU time, since only Linux tells what another process's children use.
func usageOf(int) usage { return usage{cpu: time.Duration(time.Now().UnixNano())} }

func killFamily(int) {}
