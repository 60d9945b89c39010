package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
)

func TestADeferralWhoseResponseIsLostIsFinished(t *testing.T) {
	t.Parallel()
	for failure, want := range map[int]string{discordtest.LostAnswer: "PATCH a", discordtest.Reset: ""} {
		fake, server := newServer(t, 1, hello)
		id, answer := fake.Expect()
		fake.Fail(failure)
		r := &responder{
			client: server.Client, id: id, token: "secret", kind: chat.Typed, received: time.Now().Add(-answerWindow),
		}
		deferErr := r.Defer(t.Context(), false)
		if _, err := r.Send(t.Context(), chat.Reply{Message: chat.Message{Text: "a"}}); deferErr == nil || err != nil ||
			len(answer) != 1 || fake.Webhooks() != want {
			t.Errorf("after %d: %v, %v, %q", failure, deferErr, err, fake.Webhooks())
		}
	}
}

func TestTheGatewayResumesWhereItIsToldThroughTheProxy(t *testing.T) {
	t.Parallel()
	var tunnels atomic.Int64
	fake, server := newServer(t, 1, hello)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodConnect || "http://"+r.Host != fake.URL ||
			r.Header.Get("Proxy-Authorization") != "Basic dTpw" {
			http.Error(w, "no", http.StatusForbidden)
			return
		}
		far, err := net.Dial("tcp", r.Host)
		near, _, hijackErr := http.NewResponseController(w).Hijack()
		if err != nil || hijackErr != nil {
			t.Error(err, hijackErr)
			return
		}
		defer near.Close()
		tunnels.Add(1)
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near); _ = far.Close() }()
		_, _ = io.Copy(near, far)
	}))
	t.Cleanup(proxy.Close)
	server.Client.proxy = func(*http.Request) (*url.URL, error) {
		return url.Parse(strings.Replace(proxy.URL, "//", "//u:p@", 1))
	}
	background(t, server.RunGateway)
	fake.AwaitConnected()
	fake.Ask(discordtest.Command("1", "help"))
	fake.Upset("", "")
	fake.AwaitConnected()
	if got := fake.Addresses(); got != "/ws/?v=10&encoding=json /ws/resume/?v=10&encoding=json" || tunnels.Load() != 2 {
		t.Errorf("connected to %s, through %d tunnels", got, tunnels.Load())
	}
}

func TestDiscordIsHeardOnlyOnALiveLine(t *testing.T) {
	t.Parallel()
	fake, server := newServer(t, 1, hello)
	c := server.Contact.(*contact)
	background(t, server.RunGateway)
	fake.Await("discordgo's own heartbeat", func() bool { return fake.Heartbeats() > 0 })
	fake.Ask(discordtest.Command("1", "help")) // which comes after that heartbeat's answer
	fake.Mute(true)
	start, heartbeats, heard := time.Now(), fake.Heartbeats(), c.heard.Load()
	isHeard := func() bool {
		(*c.probe.Load())()
		return c.heard.Load() > heard
	}
	fake.Await("two probes", func() bool { return isHeard() || fake.Heartbeats() >= heartbeats+2 })
	if isHeard() || time.Since(start) < probeGap {
		t.Fatalf("after %d heartbeats in %v, heard: %v", fake.Heartbeats()-heartbeats, time.Since(start), isHeard())
	}
	fake.Mute(false)
	fake.Await("an answer to a probe", isHeard)
	fake.Upset("", "")
	fake.Await("the loss", func() bool { return c.lost.Load() == 1 })
}

// accepting answers every call with 204, without a network.
type accepting struct{}

func (accepting) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusNoContent, Body: http.NoBody}, nil
}

func TestAFloodIsBoundedAndMovesGoFirst(t *testing.T) {
	t.Parallel()
	var commands, presses, dropped atomic.Int64
	_, server := newServer(t, 1, func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		commands.Add(1)
		time.Sleep(1400 * time.Millisecond)
		return hello(ctx, r)
	})
	server.Client.transport = accepting{}
	server.Router.Routes = chat.Routes{
		"move": {
			Handle: func(ctx context.Context, r *chat.Request) (chat.Reply, error) { presses.Add(1); return hello(ctx, r) },
		},
	}
	server.Router.Observe = func(_ string, outcome chat.Outcome, _ time.Duration) {
		dropped.Add(map[chat.Outcome]int64{chat.Dropped: 1}[outcome])
	}
	synctest.Test(t, func(t *testing.T) {
		const flood = 5000
		for range flood {
			server.serve(&interaction{
				Type: discordgo.InteractionApplicationCommand, User: user{ID: "1"}, Data: interactionData{Name: "help"},
			}, nil)
		}
		server.serve(&interaction{
			Type: discordgo.InteractionMessageComponent, User: user{ID: "1"},
			Data: interactionData{CustomID: chat.NewControl("move")},
		}, nil)
		synctest.Wait()
		if commands.Load() != servedAtOnce || presses.Load() != 1 {
			t.Errorf("%d commands and %d presses are served at once", commands.Load(), presses.Load())
		}
		// A second batch starts in time. The rest have waited too long by then.
		time.Sleep(time.Minute)
		if commands.Load() != 2*servedAtOnce || dropped.Load() != flood-2*servedAtOnce {
			t.Errorf("%d were served, and %d dropped", commands.Load(), dropped.Load())
		}
	})
}

// endless is a body that counts what is read of it.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) { e.read += len(p); return len(p), nil }

func TestTheVerifierReadsLittleOfWhatIsUnsigned(t *testing.T) {
	t.Parallel()
	key, _, _ := ed25519.GenerateKey(nil)
	d := newVerifier(key)
	post := func(signature string) (status, read int) {
		body := &endless{}
		r := httptest.NewRequest(http.MethodPost, "/", body)
		r.Header.Set("X-Signature-Timestamp", fmt.Sprint(time.Now().Unix()))
		r.Header.Set("X-Signature-Ed25519", signature)
		_, status = d.admit(r)
		return status, body.read
	}
	if status, read := post("ab"); status != http.StatusUnauthorized || read > 0 {
		t.Errorf("without a signature: %d, after %d bytes", status, read)
	}
	if status, read := post(strings.Repeat("ab", 64)); status != http.StatusRequestEntityTooLarge || read > maxBody+1 {
		t.Errorf("with a made-up one: %d, after %d bytes", status, read)
	}
	for range largeReads {
		d.large <- struct{}{}
	}
	if status, read := post(strings.Repeat("ab", 64)); status != http.StatusServiceUnavailable ||
		read > usualBody+1 || len(d.usual) > 0 {
		t.Errorf("in a flood: %d, after %d bytes", status, read)
	}
}

func TestTheVerifiersLimitsOnSizeAndAge(t *testing.T) {
	t.Parallel()
	public, private, _ := ed25519.GenerateKey(nil)
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct {
			size   int
			age    time.Duration
			status int
		}{
			{1 << 20, 0, http.StatusOK}, {1<<20 + 1, 0, http.StatusRequestEntityTooLarge},
			{1, 5 * time.Minute, http.StatusOK}, {1, 5*time.Minute + time.Second, http.StatusUnauthorized},
			{1, -5 * time.Minute, http.StatusOK}, {1, -5*time.Minute - time.Second, http.StatusUnauthorized},
		} {
			stamp, body := fmt.Sprint(time.Now().Add(-c.age).Unix()), strings.Repeat("a", c.size)
			r := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(body))
			r.Header.Set("X-Signature-Timestamp", stamp)
			r.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(private, []byte(stamp+body))))
			if _, status := newVerifier(public).admit(r); status != c.status {
				t.Errorf("%+v: got %d", c, status)
			}
		}
	})
}
