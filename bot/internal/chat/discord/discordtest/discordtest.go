// Package discordtest is a small Discord on loopback, for tests and benchmarks.
package discordtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

// Token is the only bot token that the server accepts.
const Token = "a-token.for.tests"

// Patience bounds every wait, so that a fault fails a test and does not hang it.
const Patience = time.Minute

// Failures that Fail takes besides HTTP statuses.
const (
	Reset       = -1 // the connection breaks before the call has any effect
	LostAnswer  = -2 // the call takes effect, and then the connection breaks
	Invalid     = -3 // a field of the body is refused
	Ban         = -4 // for an hour, in Cloudflare's words
	GlobalLimit = -5 // for half a minute
	RouteLimit  = -6 // likewise
	LastCall    = -7 // it succeeds, and its headers say that none is left for half a minute
)

// Server is the REST API and the gateway.
type Server struct {
	URL string

	t            testing.TB
	mu           sync.Mutex
	application  string
	commands     map[string]string // by server; "" holds the global ones
	failures     []int
	waiting      map[string]chan Answer
	webhooks     []string
	serial       int
	calls        int
	blocked      string
	refusesFiles bool
	gateway      gateway
}

// New starts a server, whose gateway asks for the given number of shards.
func New(t testing.TB, shards int) *Server {
	s := &Server{t: t, commands: map[string]string{}, waiting: map[string]chan Answer{}, gateway: gateway{shards: shards},
		application: `{"id":"77","name":"test","privacy_policy_url":"https://example.org/privacy",` +
			`"integration_types_config":{"0":{},"1":{}}}`}
	mux := http.NewServeMux()
	mux.HandleFunc("/ws/", s.serveGateway)
	for pattern, handle := range map[string]func(*http.Request) (int, string){
		"GET /gateway":          s.advice,
		"GET /gateway/bot":      s.advice,
		"GET /applications/@me": func(*http.Request) (int, string) { return http.StatusOK, s.application },
		"GET /users/@me/guilds": func(*http.Request) (int, string) {
			return http.StatusOK, `[{"id":"5"}]`
		},
		" /applications/77/commands":               s.serveCommands,
		" /applications/77/guilds/{id}/commands":   s.serveCommands,
		"POST /interactions/{id}/{token}/callback": s.serveCallback,
		" /webhooks/77/{token}":                    s.serveWebhook,
		" /webhooks/77/{token}/messages/{m}":       s.serveWebhook,
		"PATCH /channels/6/messages/9":             s.serveWebhook,
	} {
		method, path, _ := strings.Cut(pattern, " ")
		mux.Handle(strings.TrimSpace(method+" /api/v10"+path), s.rest(handle))
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

func (s *Server) rest(handle func(*http.Request) (int, string)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		failure := 0
		if len(s.failures) > 0 {
			failure = s.failures[0]
			s.failures = s.failures[1:]
		}
		s.calls++
		status, body := s.refusal(w, r, failure)
		if r.Header.Get("Authorization") != "Bot "+Token {
			status = http.StatusUnauthorized
		} else if status == 0 || failure == LostAnswer {
			status, body = handle(r)
		}
		if failure == Reset || failure == LostAnswer {
			panic(http.ErrAbortHandler)
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// refusal returns the status 0 if a call is not refused.
func (s *Server) refusal(w http.ResponseWriter, r *http.Request, failure int) (status int, body string) {
	sent, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(sent))
	switch {
	case failure == Invalid:
		return http.StatusBadRequest,
			`{"code":50035,"message":"Invalid Form Body","errors":{"0":{"name":{"_errors":[{"message":"Too long."}]}}}}`
	case failure == Ban:
		w.Header().Set("Retry-After", "3600")
		return http.StatusTooManyRequests, "error code: 1015"
	case failure == LastCall:
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", "30.5")
		return 0, ""
	case failure == GlobalLimit, failure == RouteLimit:
		return http.StatusTooManyRequests, fmt.Sprintf(`{"message":"limited","retry_after":30,"global":%t}`,
			failure == GlobalLimit)
	case s.refusesFiles && strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/"):
		return http.StatusBadRequest, `{"code":400001,"message":"Uploads are limited"}`
	case s.blocked != "" && bytes.Contains(sent, []byte(s.blocked)):
		return http.StatusBadRequest, `{"code":200000,"message":"Blocked by AutoMod"}`
	}
	return failure, `{"message":"failed","retry_after":0.05}`
}

// Moderate refuses, from now on, every message with a word in it, and perhaps every file.
func (s *Server) Moderate(word string, files bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.blocked = word
	s.refusesFiles = files
}

// Calls counts the REST calls so far.
func (s *Server) Calls() int { return locked(s, func() int { return s.calls }) }

func (s *Server) serveCommands(r *http.Request) (int, string) {
	if r.Method == http.MethodPut {
		body, _ := io.ReadAll(r.Body)
		s.commands[r.PathValue("id")] = string(body)
	}
	if registered := s.commands[r.PathValue("id")]; registered != "" {
		return http.StatusOK, registered
	}
	return http.StatusOK, "[]"
}

func (s *Server) serveWebhook(r *http.Request) (int, string) {
	if r.PathValue("token") == "expired" {
		return http.StatusUnauthorized, `{"code":50027,"message":"Invalid Webhook Token"}`
	}
	var message Message
	_ = json.Unmarshal(payload(r), &message)
	line := r.Method + " " + message.Content
	if r.PathValue("token") == "" {
		line += " (by channel)"
	}
	if message.Flags != 0 {
		line += " (private)"
	}
	s.webhooks = append(s.webhooks, strings.TrimSpace(line))
	return http.StatusOK, `{"id":"9"}`
}

func locked[T any](s *Server, work func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return work()
}

// Fail makes the next REST calls fail, one for each failure.
func (s *Server) Fail(failures ...int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures = append(s.failures, failures...)
}

// SetApplication replaces the application's JSON. Its id must stay 77.
func (s *Server) SetApplication(application string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.application = application
}

// SetCommands replaces the JSON of one server's commands, or of the global ones.
func (s *Server) SetCommands(server, commands string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.commands[server] = commands
}

// Commands returns what SetCommands, or the bot, last stored.
func (s *Server) Commands(server string) string {
	return locked(s, func() string { return s.commands[server] })
}

// Webhooks lists the edits, follow-ups and deletions so far, as "METHOD content".
func (s *Server) Webhooks() string {
	return locked(s, func() string { return strings.Join(s.webhooks, "; ") })
}

// Await polls until a condition holds.
func (s *Server) Await(what string, holds func() bool) {
	s.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > Patience {
			s.t.Fatalf("waited in vain for %s", what)
		}
	}
}
