// Package discord is the bot's only importer of discordgo: the gateway, the HTTP endpoint and the wire format.
package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"
)

const (
	apiVersion = "10"
	userAgent  = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"

	attemptTimeout  = 10 * time.Second
	retryWindow     = 8 * time.Second // for calls that have no deadline of Discord's
	firstRetry      = 100 * time.Millisecond
	longestResponse = 8 << 20
)

// Client calls Discord's REST API. It does so without discordgo, which speaks v9,
// keeps a bucket for every token for ever, and hides the headers of a 429 that is not JSON.
type Client struct {
	// Slots must be set before a message is posted or edited.
	Slots Slots

	token, base   string
	uploadOrigins []string
	proxy         func(*http.Request) (*url.URL, error)
	transport     http.RoundTripper
	limits        rateLimits
	awaitingSlots *semaphore.Weighted
	log           *slog.Logger
	application   Application // once Identify has succeeded
	mentions      mentions    // once Register has
}

// NewClient returns a client. If origin is not nil, every call goes there and not to Discord.
func NewClient(token string, origin *url.URL, log *slog.Logger) *Client {
	base := "https://discord.com"
	uploadOrigins := []string{"https://cdn.discordapp.com", "https://media.discordapp.net"}
	if origin != nil {
		base = originOf(origin) + strings.TrimSuffix(origin.EscapedPath(), "/")
		uploadOrigins = []string{originOf(origin)}
	}
	return &Client{token: token, base: base + "/api/v" + apiVersion + "/", proxy: http.ProxyFromEnvironment, log: log,
		uploadOrigins: uploadOrigins, awaitingSlots: semaphore.NewWeighted(slotsAhead),
		transport: &http.Transport{Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true,
			MaxIdleConnsPerHost: 2 * servedAtOnce, IdleConnTimeout: 90 * time.Second,
			// All calls share one HTTP/2 connection, and without pings a dead one would be used for minutes.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second}}}
}

// call is one REST call.
type call struct {
	method, path string
	// route stands for the path in errors, if that holds a token.
	route string
	body  body
	// bucket is what a rate limit on this call also holds back: its token, its channel, or else its path.
	bucket string
	// byInteraction marks a call with an interaction's token, which the global limit does not cover.
	byInteraction bool
	// until is the last moment at which to start a retry.
	until time.Time
	// once marks a call that would act twice if it were repeated after it had arrived.
	once bool
	// canWait marks a call that nobody is waiting for.
	canWait bool
	// followsDeferral marks a first answer after a deferral that may have arrived, so that 40060 does not mean success.
	followsDeferral bool
}

// name holds no token.
func (k call) name() string {
	path, _, _ := strings.Cut(cmp.Or(k.route, k.path), "?")
	return k.method + " /" + path
}

// do makes a call, and retries it after a 429, a 5xx or a broken connection. Its error is a *failure.
func (c *Client) do(ctx context.Context, k call) ([]byte, error) {
	k.bucket = cmp.Or(k.bucket, k.path)
	if k.until.IsZero() {
		k.until = time.Now().Add(retryWindow)
	}
	mayHaveArrived := false
	for wait := firstRetry; ; wait *= 2 {
		response, failed := c.attempt(ctx, k)
		if failed == nil || failed.code == codeAnsweredTwice && mayHaveArrived && !k.followsDeferral {
			return response, nil
		}
		mayHaveArrived = mayHaveArrived || !failed.turnedAway
		pause := max(wait, failed.retryAfter)
		if !failed.temporary() || k.once && mayHaveArrived || time.Now().Add(pause).After(k.until) || !sleep(ctx, pause) {
			failed.call = k.name()
			failed.turnedAway = !mayHaveArrived
			return nil, failed
		}
	}
}

func (c *Client) attempt(ctx context.Context, k call) ([]byte, *failure) {
	if held := c.limits.admit(k); held != nil {
		return nil, held
	}
	if k.canWait && !k.byInteraction {
		if err := c.awaitSlot(ctx); err != nil {
			return nil, &failure{cause: "no slot for the call: " + err.Error(), turnedAway: true}
		}
	}
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, k.method, c.base+k.path, bytes.NewReader(k.body.data))
	if err != nil {
		return nil, broken(err)
	}
	request.Header = http.Header{"Authorization": {"Bot " + c.token}, "User-Agent": {userAgent}}
	if k.body.contentType != "" {
		request.Header.Set("Content-Type", k.body.contentType)
	}
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		return nil, broken(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, longestResponse))
	if err != nil {
		return nil, broken(err)
	}
	var failed *failure
	if response.StatusCode >= http.StatusMultipleChoices {
		failed = refused(response, body)
	}
	if c.limits.note(k, response.Header, failed) {
		c.log.Error("Discord has banned this address, so such calls wait", "call", k.name(), "for", failed.retryAfter)
	}
	return body, failed
}

func get[T any](ctx context.Context, c *Client, path string) (value T, err error) {
	response, err := c.do(ctx, call{method: http.MethodGet, path: path})
	if err == nil {
		err = json.Unmarshal(response, &value)
	}
	return value, err
}

// sleep reports false if ctx ended first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
