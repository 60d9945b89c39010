package schedule

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

// backlog is items that stay due until they have been done. Each takes a second.
type backlog struct {
	mu         sync.Mutex
	due        []string
	taken      map[string]int
	busy, peak int
}

func newBacklog(size int) *backlog {
	b := &backlog{taken: map[string]int{}}
	for i := range size {
		b.due = append(b.due, strconv.Itoa(i))
	}
	return b
}

func (b *backlog) left() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.due)
}

func (b *backlog) job(atOnce int, fail func(item string) error) Job {
	list := func(_ context.Context, limit int) ([]string, error) {
		b.mu.Lock()
		defer b.mu.Unlock()
		return slices.Clone(b.due[:min(limit, len(b.due))]), nil
	}
	do := func(_ context.Context, item string) error {
		b.mu.Lock()
		b.taken[item]++
		b.mu.Unlock()
		if err := fail(item); err != nil {
			return err
		}
		b.mu.Lock()
		b.busy++
		b.peak = max(b.peak, b.busy)
		b.due = slices.DeleteFunc(b.due, func(other string) bool { return other == item })
		b.mu.Unlock()
		time.Sleep(time.Second)
		b.mu.Lock()
		defer b.mu.Unlock()
		b.busy--
		return nil
	}
	return Job{Every: 10 * time.Second, Due: list, Do: do, AtOnce: atOnce}
}

func never(string) error { return nil }

func runFor(t *testing.T, d time.Duration, log io.Writer, jobs ...Job) {
	ctx, cancel := context.WithTimeout(t.Context(), d)
	defer cancel()
	New(slog.New(slog.NewTextHandler(log, nil)), time.Now, jobs...).Run(ctx, func() bool { return true })
}

func TestABacklogIsBoundedAndHoldsUpNoOtherJob(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow, live, large := newBacklog(1000), newBacklog(3), newBacklog(3*batch)
		runFor(t, 6500*time.Millisecond, io.Discard, slow.job(2, never), live.job(1, never), large.job(100, never))
		if slow.peak != 2 || slow.left() < 980 || live.left() != 0 || large.left() != 0 {
			t.Errorf("%d at once; left: %d slow, %d live, %d of many batches", slow.peak, slow.left(), live.left(), large.left())
		}
	})
}

func TestFailingItemsAreSetAsideAndHideNoOthers(t *testing.T) {
	for lasting, tries := range map[time.Duration]int{setAsideFor - time.Second: 1, setAsideFor + time.Second: 2} {
		synctest.Test(t, func(t *testing.T) {
			b := newBacklog(batch + 1)
			runFor(t, lasting, io.Discard, b.job(1, func(item string) error {
				if item == "0" {
					panic("oh")
				} else if item != strconv.Itoa(batch) {
					return errors.New("damaged")
				}
				return nil
			}))
			if b.taken["0"] != tries || b.taken["1"] != tries || b.left() != batch {
				t.Errorf("in %v: %d and %d tries, and %d are left", lasting, b.taken["0"], b.taken["1"], b.left())
			}
		})
	}
}

func TestAnOutageSetsNothingAside(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBacklog(1)
		runFor(t, 25*time.Second, io.Discard, b.job(1, func(string) error { return store.ErrUnavailable }))
		if b.taken["0"] != 3 {
			t.Errorf("%d tries in three turns", b.taken["0"])
		}
	})
}

func TestALastingFaultTakesOneLineAndItsEndAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		turns := 0
		runFor(t, time.Minute, &log, Job{Every: time.Second, Task: func(context.Context) error {
			turns++
			if turns < 30 {
				return errors.New("down")
			}
			return nil
		}})
		if lines := strings.Split(log.String(), "\n"); len(lines) != 3 || !strings.Contains(lines[0], "fails") ||
			!strings.Contains(lines[1], "again") {
			t.Errorf("it logged:\n%s", &log)
		}
	})
}
