package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	shortestBackoff = 250 * time.Millisecond
	// maxResumes is how many resumes in a row may be ignored before the session is given up.
	maxResumes = 3
	// probeGap keeps extra heartbeats to half of the 120 frames that a connection may send in a minute.
	probeGap = time.Second
	// An outage counts from when Discord was last heard. So that this is not
	// long before it began, a quiet connection is probed every watchEvery, for watchFor after a press.
	watchEvery, watchFor = 4 * time.Second, 20 * time.Minute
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
	conn    *incoming          // of the latest attempt; nil if it did not connect

	resumeAt atomic.Pointer[url.URL] // from the session's READY
	probes   chan struct{}           // asks for an extra heartbeat
	sequence atomic.Int64            // of the last event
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
		if s.conn != nil {
			end = s.conn.ending()
		}
		if fatal := end.fatal(); fatal != nil {
			return fatal
		}
		if err != nil && end.greeted {
			ignored++
		} else if err != nil && backoff == longestBackoff {
			s.resumeAt.Store(nil) // that one server may be gone for good
		}
		if end.invalid || end.closeCode == closeInvalidSequence || end.closeCode == closeSessionTimedOut ||
			ignored >= maxResumes {
			s.session = nil
			ignored = 0
		}
		s.Reconnecting()
		s.Client.log.Warn("reconnecting to the gateway", "shard", s.id,
			"close_code", end.closeCode, "resuming", s.session != nil, "error", err)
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
	s.conn = nil
	if s.session != nil {
		return s.connect(ctx, s.session)
	}
	session, err := s.Client.newSession()
	if err != nil {
		return err
	}
	session.SyncEvents = true
	session.AddHandler(s.onEvent)
	return s.identifies.spend(ctx, func() (spent bool, err error) {
		if err = s.connect(ctx, session); err == nil {
			s.session = session
		}
		return s.conn != nil && s.conn.ending().greeted, err
	})
}

func (s *shard) connect(ctx context.Context, session *discordgo.Session) error {
	stop := func() bool { return false }
	defer func() { stop() }()
	target := s.address
	if resumeAt := s.resumeAt.Load(); session == s.session && resumeAt != nil {
		target = resumeAt
	}
	session.Dialer = s.Client.dialer(ctx, target, func(conn net.Conn) net.Conn {
		s.conn, stop = newIncoming(conn, func() {
			s.Contact.Heard(s.id)
		}), context.AfterFunc(ctx, func() { _ = conn.Close() })
		corrected := &outgoing{Conn: s.conn, isStopping: func() bool { return ctx.Err() != nil }}
		if session != s.session {
			corrected.identify = identifyPayload(s.Client.token, s.id, len(s.shards))
		}
		return corrected
	})
	return session.Open()
}

func (s *shard) onEvent(_ *discordgo.Session, event *discordgo.Event) {
	s.sequence.Store(event.Sequence)
	if event.Type == "READY" {
		var ready struct {
			ResumeAt string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(event.RawData, &ready)
		resumeAt, _ := url.Parse(ready.ResumeAt)
		if ready.ResumeAt == "" {
			resumeAt = nil
		}
		s.resumeAt.Store(resumeAt)
	}
	if event.Type != "INTERACTION_CREATE" {
		return
	}
	s.lastPressed.Store(time.Now().Unix())
	if i, usable := decode(event.RawData); usable {
		s.serve(i, nil)
	}
}

// listen returns when the connection or ctx ends.
// Until then it sends the extra heartbeats that show a connection to be alive.
func (s *shard) listen(ctx context.Context) {
	s.count(+1)
	watch := time.NewTicker(watchEvery)
	defer watch.Stop()
	for isOpen, probed := true, (time.Time{}); isOpen; {
		isAsked := false
		select {
		case <-s.probes:
			isAsked = true
		case <-watch.C:
			isAsked = time.Since(time.Unix(s.lastPressed.Load(), 0)) < watchFor && s.conn.silence() >= watchEvery/2
		case <-s.conn.ended:
			isOpen = false
		case <-ctx.Done():
			isOpen = false
		}
		if isAsked && time.Since(probed) >= probeGap {
			probed = time.Now()
			s.conn.probe(s.sequence.Load())
		}
	}
	s.count(-1)
	s.Contact.Lost(s.id)
	_ = s.session.Close() // says goodbye at shutdown; otherwise it waits for discordgo to tidy up
}
