package runner

import (
	"time"
)

const (
	// MostMemory is what all of a solution's processes may hold together, in bytes.
	MostMemory = 2 << 30
	// sampleEvery is how often a case that takes long is looked at. A quicker one is never measured.
	sampleEvery = 25 * time.Millisecond
	// waitingFactor is how many times its time limit a solution may only wait, using no CPU.
	waitingFactor = 3
)

// usage is what a process and all of its descendants use at one moment.
type usage struct {
	cpu       time.Duration
	memory    int
	wantsCore bool // one of them is running, or ready to
}

// meter holds one case to its time limit. It counts CPU time, so that a busy machine fails nobody.
type meter struct {
	pid     int
	limit   time.Duration
	started time.Time
	ticker  *time.Ticker

	isSampled   bool
	last        usage
	cpu, waited time.Duration
}

func newMeter(p *process, limit time.Duration) *meter {
	return &meter{pid: p.command.Process.Pid, limit: limit, started: time.Now(), ticker: time.NewTicker(sampleEvery)}
}

// sample reports whether the case has passed its time limit.
func (m *meter) sample() (isOver bool) { return m.add(usageOf(m.pid)) }

func (m *meter) add(now usage) (isOver bool) {
	switch {
	case !m.isSampled:
		m.cpu = sampleEvery // nothing was read before this, so it is the most that one core could have given
	case now.cpu > m.last.cpu:
		m.cpu += now.cpu - m.last.cpu
	case !now.wantsCore:
		m.waited += sampleEvery
	}
	m.isSampled = true
	m.last = now
	return m.cpu > m.limit || m.waited > waitingFactor*m.limit
}

// stop returns the CPU time that the case took.
func (m *meter) stop() time.Duration {
	m.ticker.Stop()
	if !m.isSampled {
		return min(time.Since(m.started), sampleEvery)
	}
	m.sample()
	return m.cpu
}
