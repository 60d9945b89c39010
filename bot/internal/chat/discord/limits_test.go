package discord

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
)

func TestALimitPausesWhatItCovers(t *testing.T) {
	t.Parallel()
	token, otherToken := chat.Address{Token: "a/messages/@original"}, chat.Address{Token: "b/messages/@original"}
	channel := chat.Address{Channel: "6", Message: "9"}
	for _, c := range []struct {
		limit int
		on    chat.Address
		want  string // whether each of the three addresses is called afterwards, and then an interaction's callback
	}{
		{discordtest.Ban, token, "--++"}, {discordtest.Ban, channel, "++-+"}, {discordtest.GlobalLimit, channel, "++-+"},
		{discordtest.RouteLimit, token, "-+++"},
		{discordtest.LastCall, token, "-+++"}, {discordtest.LastCall, channel, "++-+"},
	} {
		fake, server := newServer(t, 1, hello)
		fake.Fail(c.limit)
		err, got := server.Client.Edit(t.Context(), c.on, chat.Message{}), ""
		note := func(try func()) {
			before := fake.Calls()
			try()
			got += map[bool]string{true: "+", false: "-"}[fake.Calls() > before]
		}
		for _, at := range []chat.Address{token, otherToken, channel} {
			note(func() { _ = server.Client.Edit(t.Context(), at, chat.Message{}) })
		}
		note(func() { _ = (&responder{client: server.Client, id: "1", token: "a"}).Defer(t.Context(), false) })
		isBan := c.limit == discordtest.Ban
		if got != c.want || errors.Is(err, ErrBanned) != isBan || (server.Client.Ban() != nil) != isBan {
			t.Errorf("limit %d on %v: called %s after %v", c.limit, c.on, got, err)
		}
	}
}

func TestRefusalsStayUnderTheCountThatBans(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var limits rateLimits
		var refusals []time.Time
		for start := time.Now(); time.Since(start) < time.Hour; time.Sleep(30 * time.Millisecond) {
			if limits.admit(call{}) == nil {
				limits.note(call{}, nil, &failure{status: http.StatusForbidden})
				refusals = append(refusals, time.Now())
			}
		}
		const inFlight = 2*servedAtOnce + 16
		for i, last := range refusals[10_000-inFlight:] {
			if last.Sub(refusals[i]) <= 10*time.Minute {
				t.Fatalf("a ban could come after %v", last.Sub(refusals[0]))
			}
		}
		time.Sleep(11 * time.Minute)
		if limits.admit(call{canWait: true}) != nil {
			t.Error("calls are still held back")
		}
	})
}

func TestOnlyOwnRefusalsCountTowardABan(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		scope        string
		refusals     int
		edit, answer bool // whether each is admitted
	}{
		{"user", invalidForEdits - 1, true, true}, {"user", invalidForEdits, false, true},
		{"user", invalidForAll - 1, false, true},
		{"user", invalidForAll, false, false}, {"shared", invalidForAll, true, true},
	} {
		var limits rateLimits
		for range c.refusals {
			limits.note(call{}, http.Header{"X-Ratelimit-Scope": {c.scope}}, &failure{status: http.StatusTooManyRequests})
		}
		if (limits.admit(call{canWait: true}) == nil) != c.edit || (limits.admit(call{}) == nil) != c.answer {
			t.Errorf("%+v does not hold", c)
		}
	}
}

// slots is one copy's own.
type slots struct {
	mu   sync.Mutex
	last time.Time
}

func (s *slots) NextSlot(_ context.Context, now time.Time, gap time.Duration) (time.Time, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.last = slices.MaxFunc([]time.Time{now, s.last.Add(gap)}, time.Time.Compare)
	return s.last, nil
}

func TestOnlyCallsToChannelsArePaced(t *testing.T) {
	t.Parallel()
	_, server := newServer(t, 1, hello)
	client := server.Client
	client.transport = accepting{}
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		for range 500 {
			_ = client.Edit(t.Context(), chat.Address{Token: "a", Channel: "6"}, chat.Message{})
		}
		if took := time.Since(start); took > 0 {
			t.Errorf("edits with a token waited for %v", took)
		}
		for range 1500 {
			_ = client.Edit(t.Context(), chat.Address{Channel: "6"}, chat.Message{})
			_, _ = client.Post(t.Context(), "6", "key", chat.Message{})
		}
		if took := time.Since(start); took < 3000*time.Second/50 || took > 75*time.Second {
			t.Errorf("3,000 calls to a channel took %v", took)
		}
	})
}
