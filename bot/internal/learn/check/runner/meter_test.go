package runner

import (
	"testing"
	"time"
)

func TestOnlyCPUTimeAndLongWaitsCountAgainstASolution(t *testing.T) {
	const limit, never = 4 * sampleEvery, 100
	for name, c := range map[string]struct {
		cpuPerSample time.Duration
		wantsCore    bool
		overAt       int
	}{
		"computing": {sampleEvery, true, 5}, "with half a core": {sampleEvery / 2, true, 8},
		"sleeping": {0, false, 4*waitingFactor + 2}, "starved of a core": {0, true, never},
	} {
		m := &meter{limit: limit}
		samples := 1
		for samples < never && !m.add(usage{cpu: time.Hour + time.Duration(samples)*c.cpuPerSample, wantsCore: c.wantsCore}) {
			samples++
		}
		if samples != c.overAt {
			t.Errorf("%s: it is over at sample %d", name, samples)
		}
	}
}
