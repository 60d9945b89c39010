package discord

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	shortestBackoff = 250 * time.Millisecond
	// maxResumes is how many resumes in a row may be ignored before the session is given up.
	maxResumes = 3
)

// The gateway's close codes that matter.
const (
	closeAuthenticationFailed = 4004
	closeInvalidSequence      = 4007
	closeSessionTimedOut      = 4009
	closeInvalidShard         = 4010
	closeShardingRequired     = 4011
	closeDisallowedIntents    = 4014
)

var errReshard = errors.New("the gateway wants more shards; start the bot again")

// shard keeps one gateway connection alive.
type shard struct {
	*gateway
	id      int
	session *discordgo.Session // nil when there is none to resume
	line    *tap               // of the latest attempt; nil if it did not connect
}

// run returns nil when ctx ends, and an error if Discord must not be called again.
func (s *shard) run(ctx context.Context) error {
	backoff, ignored := shortestBackoff, 0
	for {
		err := s.open(ctx)
		if err == nil {
			backoff, ignored = shortestBackoff, 0
			s.listen(ctx)
		}
		if ctx.Err() != nil {
			return nil //nolint:nilerr // whatever failed, it was because of the shutdown
		}
		var end ending
		if s.line != nil {
			end = s.line.ending()
		}
		if fatal := end.fatal(); fatal != nil {
			return fatal
		}
		if err != nil && end.greeted {
			ignored++
		}
		if end.invalid || end.closeCode == closeInvalidSequence || end.closeCode == closeSessionTimedOut || ignored >= maxResumes {
			s.session, ignored = nil, 0
		}
		s.Reconnecting()
		s.Client.log.Warn("reconnecting to the gateway", "shard", s.id, "close_code", end.closeCode, "resuming", s.session != nil, "error", err)
		if !sleep(ctx, backoff+rand.N(backoff/4)) {
			return nil
		}
		backoff = min(2*backoff, longestBackoff)
	}
}

func (e ending) fatal() error {
	switch {
	case e.closeCode == closeAuthenticationFailed:
		return errTokenRevoked
	case e.closeCode == closeShardingRequired:
		return errReshard
	case e.closeCode >= closeInvalidShard && e.closeCode <= closeDisallowedIntents:
		return fmt.Errorf("the gateway closed with code %d, which reconnecting cannot mend", e.closeCode)
	}
	return nil
}

// open resumes the session, or identifies for a new one.
func (s *shard) open(ctx context.Context) error {
	if s.line = nil; s.session != nil {
		return s.connect(ctx, s.session)
	}
	session, err := s.Client.newSession()
	if err != nil {
		return err
	}
	session.Client.Timeout = openTimeout
	session.ShardID, session.ShardCount = s.id, s.shards
	session.Compress, session.SyncEvents = false, true // the tap reads plain frames
	session.AddHandler(s.onEvent)
	return s.identifies.spend(ctx, func() (spent bool, err error) {
		if err = s.connect(ctx, session); err == nil {
			s.session = session
		}
		return s.line != nil && s.line.ending().greeted, err
	})
}

func (s *shard) connect(ctx context.Context, session *discordgo.Session) error {
	stop := func() bool { return false }
	defer func() { stop() }()
	tapped := func(dial func(context.Context, string, string) (net.Conn, error)) func(context.Context, string, string) (net.Conn, error) {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			s.line, stop = newTap(conn), context.AfterFunc(ctx, func() { _ = conn.Close() })
			return s.line, nil
		}
	}
	plain := &net.Dialer{Timeout: openTimeout}
	session.Dialer = &websocket.Dialer{HandshakeTimeout: openTimeout,
		NetDialContext: tapped(plain.DialContext), NetDialTLSContext: tapped((&tls.Dialer{NetDialer: plain}).DialContext)}
	return session.Open()
}

func (s *shard) listen(ctx context.Context) {
	s.count(+1)
	select {
	case <-s.line.ended:
	case <-ctx.Done():
	}
	s.count(-1)
	_ = s.session.Close() // says goodbye at shutdown; otherwise it waits for discordgo to tidy up
}
