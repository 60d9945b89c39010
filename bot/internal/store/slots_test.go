package store

import (
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func TestCopiesShareOneLineOfSlots(t *testing.T) {
	t.Parallel()
	location, start := storetest.Location(t), time.UnixMilli(1e12)
	copies := []*Store{open(t, location), open(t, location)}
	const gap = time.Second
	for i, c := range []struct{ now, want time.Duration }{
		{0, 0}, {0, gap}, {gap, 2 * gap}, {time.Hour, time.Hour},
		{time.Hour + gap - furthestSlot, time.Hour + gap},
		{time.Hour + 2*gap - furthestSlot - time.Millisecond, time.Hour + 2*gap - furthestSlot - time.Millisecond},
	} {
		slot, err := copies[i%2].NextSlot(t.Context(), start.Add(c.now), gap)
		if err != nil || slot.Sub(start) != c.want {
			t.Errorf("at %v: got %v (%v), want %v", c.now, slot.Sub(start), err, c.want)
		}
	}
}
