package deadline

import (
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

func TestWhatIsWorthShowing(t *testing.T) {
	for round, least := range map[time.Duration]time.Duration{
		time.Minute: 3 * time.Second, 1000 * time.Second: 10 * time.Second,
	} {
		if !IsWorthShowing(least, round) || IsWorthShowing(least-1, round) {
			t.Errorf("a round of %v should show %v, and no less", round, least)
		}
	}
}

func TestEachPersonLooksAtOneBoard(t *testing.T) {
	now := time.Unix(10_000, 0)
	early, late := now.Add(-time.Minute), now.Add(-time.Second)
	board := func(viewer string, age time.Duration, hiddenSince time.Time) store.Message {
		key := store.MessageKey{Viewer: viewer}
		return store.Message{MessageKey: key, Token: "token", TokenAt: now.Add(-age), HiddenSince: hiddenSince}
	}
	boards := []store.Message{
		board("", 0, late), board("shown", store.TokenLife-1, time.Time{}), board("expired", store.TokenLife, time.Time{}),
		board("hidden", 0, early),
	}
	for _, c := range []struct {
		awaited []string
		want    time.Time
	}{
		{nil, time.Time{}}, {[]string{"shown"}, time.Time{}}, {[]string{"expired"}, late}, {[]string{"shown", "none"}, late},
		{[]string{"none", "hidden"}, early}, {[]string{"hidden", "none"}, early},
	} {
		if got := HiddenSince(boards, c.awaited, now); !got.Equal(c.want) {
			t.Errorf("waiting for %v: hidden since %v, want %v", c.awaited, got, c.want)
		}
	}
}
