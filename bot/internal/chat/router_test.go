package chat

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

type recorder struct {
	start time.Time
	calls []string
}

func (r *recorder) Defer(_ context.Context, private bool) error {
	r.calls = append(r.calls, fmt.Sprint("defer at ", time.Since(r.start), " ", private))
	return nil
}

func (r *recorder) Send(_ context.Context, reply Reply) (Address, error) {
	r.calls = append(r.calls,
		fmt.Sprint("send at ", time.Since(r.start), " ", reply.Message.Private, " ", reply.Message.Text))
	return Address{}, nil
}

func TestEveryRequestIsAnswered(t *testing.T) {
	catalogue, err := locale.Load()
	if err != nil {
		t.Fatal(err)
	}
	after := func(d time.Duration) Handler {
		return func(ctx context.Context, _ *Request) (Reply, error) {
			select {
			case <-time.After(d):
				return Reply{Message: Message{Text: "done"}}, nil
			case <-ctx.Done():
				return Reply{}, ctx.Err()
			}
		}
	}
	failing := func(err error) Handler { return func(context.Context, *Request) (Reply, error) { return Reply{}, err } }
	command, press := Request{Kind: Typed, Command: "it"}, Request{Kind: Pressed, Control: NewControl("it")}
	for name, c := range map[string]struct {
		request Request
		handle  Handler
		want    string
		outcome Outcome
	}{
		"quick":      {command, after(time.Second), "send at 1s false done", Answered},
		"slow":       {command, after(5 * time.Second), "defer at 1.5s false, send at 5s false done", Answered},
		"stuck":      {command, after(time.Hour), "defer at 1.5s false, send at 10s true Something went wrong", Failed},
		"stuck form": {press, after(time.Hour), "send at 1.2s true Something went wrong", Failed},
		"refusal":    {command, failing(Refuse("table.started")), "send at 0s true This game has already started", Refused},
		"fault":      {command, failing(errors.New("secret detail")), "send at 0s true Something went wrong", Failed},
		"panic": {command, func(context.Context, *Request) (Reply, error) {
			panic("oh")
		}, "send at 0s true Something broke", Panicked},
		"later format": {Request{Kind: Pressed, Control: "2:it:"}, nil, "send at 0s true I do not know", Refused},
	} {
		synctest.Test(t, func(t *testing.T) {
			var outcome Outcome
			router := Router{
				Commands: []Command{{Name: "it", Handle: c.handle}}, Routes: Routes{"it": {c.handle, Always}}, Catalogue: catalogue,
				Limiter: NewLimiter(0, time.Now), Log: slog.New(slog.DiscardHandler), Apology: func(error) string {
					return "error.unknown"
				},
				Observe: func(_ string, o Outcome, _ time.Duration) { outcome = o },
			}
			seen := &recorder{start: time.Now()}
			router.Serve(t.Context(), &c.request, seen)
			if got := strings.Join(seen.calls, ", "); !strings.HasPrefix(got, c.want) || outcome != c.outcome {
				t.Errorf("%s: got %q, %s", name, got, outcome)
			}
		})
	}
}

func TestTheLimiterForgetsIdlePeople(t *testing.T) {
	now := time.Unix(0, 0)
	limiter := NewLimiter(120, func() time.Time { return now })
	for person := range 100_000 {
		now = now.Add(time.Millisecond)
		limiter.allow(fmt.Sprint(person))
	}
	if kept := len(limiter.people); kept > 2*smallestSweep {
		t.Errorf("it keeps %d people", kept)
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"__kim__": `\_\_kim\_\_`, "<@1> @everyone": `\<\@1> \@everyone`,
		"[a](https://b)": `\[a](https\:\/\/b)`, "discord.gg/a J. K.": `discord\.gg\/a J. K.`,
		"\u3164\u200b\u2800 \u0301": "", "a\ue000b": "a b",
		" a\nb\x00\u202e ": "a b", strings.Repeat("가", 40): strings.Repeat("가", 32),
	} {
		if got := Escape(CleanName(name)); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestARouteIsRegisteredOnce(t *testing.T) {
	if all, err := JoinRoutes(Routes{"a": {}}, Routes{"b": {}}); err != nil || len(all) != 2 {
		t.Errorf("got %v, %v", all, err)
	}
	if _, err := JoinRoutes(Routes{"a": {}}, Routes{"b": {}, "a": {}}); err == nil {
		t.Error("the second took the route over")
	}
}

func TestADeferredAnswerIsFinishedAtShutdown(t *testing.T) {
	catalogue, err := locale.Load()
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		stuck := func(context.Context, *Request) (Reply, error) { time.Sleep(time.Minute); return Private("late"), nil }
		router := Router{
			Commands: []Command{{Name: "it", Handle: stuck}}, Catalogue: catalogue, Limiter: NewLimiter(0, time.Now),
			Log: slog.New(slog.DiscardHandler), Observe: func(string, Outcome, time.Duration) {},
		}
		seen := &recorder{start: time.Now()}
		time.AfterFunc(3*time.Second, router.GiveUp)
		router.Serve(t.Context(), &Request{Kind: Typed, Command: "it", Received: time.Now().Add(-time.Second)}, seen)
		if got := strings.Join(seen.calls, ", "); !strings.HasPrefix(got,
			"defer at 500ms false, send at 3s false I am restarting") {
			t.Errorf("got %q", got)
		}
	})
}

func TestATextOverTheLimitIsNotCutSilently(t *testing.T) {
	long := strings.Repeat("가", MaxText+1)
	err := Deliver(Message{Text: long}, "", slog.New(slog.DiscardHandler), func(m Message) error {
		if Length(m.Text) > MaxText || !strings.HasSuffix(m.Text, "…") || len(m.Files) != 1 ||
			string(m.Files[0].Data) != long+"\n" {
			t.Errorf("sent %d units and %d files", Length(m.Text), len(m.Files))
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}

func TestARightToLeftNameIsIsolated(t *testing.T) {
	if got := Shown(Name("שלום", "") + " 1 " + Name("Bo", "") + Name("\u3164", "?")); got != "\u2068שלום\u2069 1 Bo?" {
		t.Errorf("got %q", got)
	}
}
