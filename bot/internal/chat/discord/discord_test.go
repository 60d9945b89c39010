package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
	"github.com/starshot/starshot/bot/internal/chat/locale"
)

func newServer(t *testing.T, shards int, handle chat.Handler) (*discordtest.Server, *Server) {
	t.Helper()
	fake, log := discordtest.New(t, shards), slog.New(slog.DiscardHandler)
	origin, _ := url.Parse(fake.URL)
	client := NewClient(discordtest.Token, origin, log)
	client.Slots = &slots{}
	_, err := client.Identify(t.Context())
	catalogue, loadErr := locale.Load()
	if err != nil || loadErr != nil {
		t.Fatal(err, loadErr)
	}
	router := &chat.Router{Commands: []chat.Command{{Name: "help", Handle: handle}}, Catalogue: catalogue, Log: log,
		Limiter: chat.NewLimiter(0, time.Now), Observe: func(string, chat.Outcome, time.Duration) {}}
	return fake, &Server{Client: client, Router: router, Contact: &contact{}, Reconnecting: func() {}}
}

func hello(context.Context, *chat.Request) (chat.Reply, error) {
	return chat.Reply{Message: chat.Message{Text: "hello"}}, nil
}

// background runs work until stop, which returns its error.
func background(t *testing.T, work func(context.Context) error) (done <-chan error, stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	var running sync.WaitGroup
	running.Go(func() { ended <- work(ctx) })
	t.Cleanup(running.Wait)
	return ended, cancel
}

func TestTheGatewayRecovers(t *testing.T) {
	t.Parallel()
	const reconnect = `{"op":7}`
	var all sync.WaitGroup // the cases mostly wait, so they run together on any number of cores
	for name, c := range map[string]struct {
		how, trap  string
		handshakes [2]int // identifies, resumes
	}{
		"drop": {"", "", [2]int{1, 1}}, "reconnect": {reconnect, "", [2]int{1, 1}}, "4000": {"4000", "", [2]int{1, 1}},
		"resumable": {`{"op":9,"d":true}`, "", [2]int{1, 1}}, "invalid": {`{"op":9,"d":false}`, "", [2]int{2, 0}},
		"4007": {"4007", "", [2]int{2, 0}}, "4009": {"4009", "", [2]int{2, 0}},
		"refused resume":  {"", `{"op":9,"d":false}`, [2]int{2, 1}},
		"silence":         {"", "silence", [2]int{1, 2}},
		"early reconnect": {"", reconnect, [2]int{1, 2}}, "early ack": {"", `{"op":11}`, [2]int{1, 2}},
	} {
		all.Go(func() {
			t.Run(name, func(t *testing.T) {
				fake, server := newServer(t, 1, hello)
				background(t, server.RunGateway)
				fake.AwaitConnected()
				fake.Upset(c.how, c.trap)
				fake.AwaitConnected()
				if got := fake.Ask(discordtest.Command("1", "help")); got.Data.Content != "hello" ||
					fake.Handshakes() != c.handshakes {
					t.Errorf("answered %q after %v identifies and resumes, want %v", got.Raw, fake.Handshakes(), c.handshakes)
				}
			})
		})
	}
	all.Go(func() {
		t.Run("shards, then a revoked token", func(t *testing.T) {
			fake, server := newServer(t, 2, hello)
			done, _ := background(t, server.RunGateway)
			fake.AwaitConnected()
			fake.Upset("4004", "")
			if err := <-done; !errors.Is(err, errTokenRevoked) || fake.Handshakes() != [2]int{2, 0} {
				t.Errorf("got %v after %v", err, fake.Handshakes())
			}
		})
	})
	all.Wait()
}

func TestIdentifiesStayUnderAThousandADay(t *testing.T) {
	t.Parallel()
	for _, shards := range []int{1, 500} {
		synctest.Test(t, func(t *testing.T) {
			day, cancel := context.WithTimeout(t.Context(), 24*time.Hour)
			defer cancel()
			budget, identifies := newIdentifyBudget(shards), 0
			for day.Err() == nil {
				_ = budget.spend(day, func() (bool, error) { identifies++; return true, nil })
			}
			if identifies >= 1000 || identifies < 700 {
				t.Errorf("%d shards that fail all day identify %d times", shards, identifies)
			}
		})
	}
}

func TestStartUpWaitsForDiscord(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		client, back, tries := &Client{log: slog.New(slog.DiscardHandler)}, time.Now().Add(time.Hour), 0
		err := client.Persist(t.Context(), func() error {
			tries++
			if time.Now().Before(back) {
				return &failure{cause: "no route"}
			}
			return ErrTokenRefused
		})
		if !errors.Is(err, ErrTokenRefused) || time.Since(back) > longestBackoff || tries > 300 {
			t.Errorf("got %v after %d tries, %v late", err, tries, time.Since(back))
		}
	})
}

func TestShutdownFinishesRequestsInFlight(t *testing.T) {
	t.Parallel()
	stopped := make(chan func(), 1)
	fake, server := newServer(t, 1, func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		(<-stopped)()
		time.Sleep(100 * time.Millisecond)
		return hello(ctx, r)
	})
	done, stop := background(t, server.RunGateway)
	stopped <- stop
	fake.AwaitConnected()
	if got, err := fake.Ask(discordtest.Command("1", "help")), <-done; got.Data.Content != "hello" || err != nil {
		t.Errorf("got %q, %v", got.Raw, err)
	}
}

func TestAnUnreadableInteractionIsAnswered(t *testing.T) {
	t.Parallel()
	fake, server := newServer(t, 1, hello)
	background(t, server.RunGateway)
	fake.AwaitConnected()
	got := fake.Ask(discordtest.Interaction{Type: 5, User: "1", Data: `{"components":[{"type":18}]}`})
	if got.Data.Flags == 0 || !strings.Contains(got.Data.Content, "/help") {
		t.Errorf("got %s", got.Raw)
	}
}

func TestInteractionsArriveAsTypedAtAnySize(t *testing.T) {
	t.Parallel()
	fake, server := newServer(t, 1, func(_ context.Context, r *chat.Request) (chat.Reply, error) {
		return chat.Reply{Message: chat.Message{Text: strings.TrimSpace(r.Options["input"])}}, nil
	})
	background(t, server.RunGateway)
	fake.AwaitConnected()
	const typed = `"op":7`
	for _, padding := range []int{0, largestFrame / 2, largestFrame} {
		if got := fake.Ask(discordtest.Command("1", "help",
			"input="+typed+strings.Repeat(" ", padding))); got.Data.Content != typed {
			t.Errorf("with %d spaces: %s", padding, got.Raw)
		}
	}
}

func TestRetries(t *testing.T) {
	t.Parallel()
	fake, server := newServer(t, 1, hello)
	for _, failure := range []int{429, 500, 502, 503, discordtest.Reset, discordtest.LostAnswer} {
		id, answer := fake.Expect()
		fake.Fail(failure)
		r := &responder{
			client: server.Client, id: id, token: "secret", kind: chat.Typed, received: time.Now().Add(time.Minute),
		}
		if _, err := r.Send(t.Context(), chat.Private("hello")); err != nil || len(answer) != 1 {
			t.Errorf("after %d: %v, with %d answers", failure, err, len(answer))
		}
	}
	late := &responder{
		client: server.Client, id: "1", token: "secret", kind: chat.Typed, received: time.Now().Add(-answerWindow),
	}
	fake.Fail(discordtest.Reset)
	if _, err := late.Send(t.Context(), chat.Private("hello")); err == nil ||
		!strings.Contains(err.Error(), "cannot reach") || strings.Contains(err.Error(), "secret") {
		t.Errorf("past the deadline: %v", err)
	}
	fake.Fail(429, discordtest.LostAnswer)
	if _, err := late.followUp(t.Context(), chat.Message{Text: "once"}); err == nil || fake.Webhooks() != "POST once" {
		t.Errorf("a follow-up that may have arrived: %v, %q", err, fake.Webhooks())
	}
	if err := server.Client.Edit(t.Context(), chat.Address{Token: "expired/messages/@original"},
		chat.Message{}); !errors.Is(err, chat.ErrGone) {
		t.Errorf("an expired token: %v", err)
	}
}

func TestDeferredAnswers(t *testing.T) {
	t.Parallel()
	public, update := chat.Reply{Message: chat.Message{Text: "a"}}, chat.Reply{
		Message: chat.Message{Text: "a"}, Update: true, Notice: "b",
	}
	for _, c := range []struct {
		kind     chat.Kind
		private  bool
		reply    chat.Reply
		callback int
		want     string
	}{
		{chat.Typed, false, public, 5, "PATCH a"},
		{chat.Typed, true, chat.Private("a"), 5, "PATCH a"},
		{chat.Typed, false, chat.Reply{Message: chat.Message{Text: "a", Pings: []chat.Person{{ID: "1"}}}},
			5, "PATCH a; POST <@1>"},
		{chat.Typed, false, chat.Private("a"), 5, "PATCH …; POST a (private); DELETE"},
		{chat.Pressed, false, update, 6, "PATCH a; POST b (private)"},
		{chat.Pressed, false, chat.Private("a"), 6, "POST a (private)"},
	} {
		fake, server := newServer(t, 1, hello)
		id, answer := fake.Expect()
		r := &responder{client: server.Client, id: id, token: "secret", kind: c.kind, received: time.Now()}
		deferErr := r.Defer(t.Context(), c.private)
		_, err := r.Send(t.Context(), c.reply)
		if got := <-answer; deferErr != nil || err != nil || got.Type != c.callback ||
			(got.Data.Flags != 0) != c.private || fake.Webhooks() != c.want {
			t.Errorf("%+v: got %s then %q (%v, %v)", c, got.Raw, fake.Webhooks(), deferErr, err)
		}
	}
}

func TestRegistration(t *testing.T) {
	t.Parallel()
	fake, server := newServer(t, 1, hello)
	fake.SetCommands("", `[{"type":4,"name":"launch"},{"type":1,"name":"old"}]`)
	register := func(scope string, wanted ...string) {
		t.Helper()
		_, _ = server.Client.Identify(t.Context())
		err := server.Client.Register(t.Context(), scope, server.Router.Commands, server.Router.Catalogue)
		for _, want := range wanted {
			if text, negated := strings.CutPrefix(want, "!"); err != nil ||
				strings.Contains(fake.Commands(scope), text) == negated {
				t.Errorf("want %s in %s (%v)", want, fake.Commands(scope), err)
			}
		}
	}
	register("", "launch", "!old", "도움말", `"contexts":[0,1,2],"integration_types":[0,1]`)
	register("5", "help", "!contexts", "!integration_types")
	fake.SetApplication(`{"id":"77","integration_types_config":{"0":{}}}`)
	register("", `"contexts":[0,1],"integration_types":[0]`)
}

func TestEndpoint(t *testing.T) {
	t.Parallel()
	fake, server := newServer(t, 1, func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		reply, err := hello(ctx, r)
		if r.CanAttach {
			reply.Message.Files = []chat.File{{Name: "a.txt"}}
		}
		return reply, err
	})
	key, secret, _ := ed25519.GenerateKey(nil)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	background(t, func(ctx context.Context) error { return server.RunEndpoint(ctx, listener, key) })
	slow, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer slow.Close()

	id, byCallback := fake.Expect()
	help, bare := discordtest.Command("1", "help"), discordtest.Command("1", "help")
	bare.Bare = true
	for name, c := range map[string]struct {
		body, extra string // extra is signed but not sent
		age         time.Duration
		want        string
	}{
		"ping":   {`{"type":1}`, "", 0, `200 {"type":1}`},
		"inline": {bare.JSON("2"), "", 0, `200 {"type":4,"data":{"content":"hello"`},
		"files":  {help.JSON(id), "", 0, "202"}, "forged": {`{"type":1}`, "x", 0, "401"},
		"stale": {`{"type":1}`, "", time.Hour, "401"},
		"early": {`{"type":1}`, "", -time.Hour, "401"},
		"large": {strings.Repeat(" ", maxBody+1), "", 0, "413"}, "garbled": {"[", "", 0, "400"},
	} {
		stamp := fmt.Sprint(time.Now().Add(-c.age).Unix())
		request, _ := http.NewRequest(http.MethodPost,
			"http://"+listener.Addr().String()+"/interactions", strings.NewReader(c.body))
		request.Header.Set("X-Signature-Timestamp", stamp)
		request.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(secret, []byte(stamp+c.body+c.extra))))
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(name, err)
		}
		body, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if got := fmt.Sprintf("%d %s", response.StatusCode, body); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
	if len(byCallback) != 1 {
		t.Error("the file did not go by the callback route")
	}
	_ = slow.SetReadDeadline(time.Now().Add(discordtest.Patience))
	if _, err := io.ReadAll(slow); err != nil {
		t.Errorf("a client that sends nothing is kept: %v", err)
	}
}

// contact counts what a server reports of its connections.
type contact struct {
	probe       atomic.Pointer[func()]
	heard, lost atomic.Int64
}

func (c *contact) Listen(_ int, probe func()) { c.probe.Store(&probe) }
func (c *contact) Heard(int)                  { c.heard.Add(1) }
func (c *contact) Lost(int)                   { c.lost.Add(1) }

func TestADeferredAnswerCanBeEditedForGood(t *testing.T) {
	t.Parallel()
	fake, server := newServer(t, 1, hello)
	id, _ := fake.Expect()
	r := &responder{client: server.Client, id: id, token: "secret", kind: chat.Typed, channel: "6", received: time.Now()}
	deferErr := r.Defer(t.Context(), false)
	landed, err := r.Send(t.Context(), chat.Reply{Message: chat.Message{Text: "a"}})
	if deferErr != nil || err != nil || landed.Channel != "6" || landed.Message != "9" {
		t.Errorf("landed at %+v (%v, %v)", landed, deferErr, err)
	}
}
