package discord

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/starshot/starshot/bot/internal/chat"
)

const (
	// servedAtOnce is how many interactions of a queue are served at once, and mostWaiting how many may wait.
	servedAtOnce, mostWaiting = 320, 2048
	// longestWait leaves time to answer. Past it, the work would be done for nobody.
	longestWait = 2 * time.Second
	// giveUpAfter is when, in a shutdown, a deferred request gets an apology in place of its answer.
	giveUpAfter = 3 * time.Second
)

// Server brings interactions to a router, over the gateway or over HTTP.
type Server struct {
	Client  *Client
	Router  *chat.Router
	Contact Contact
	// Reconnecting is told of each lost gateway connection.
	Reconnecting func()

	mu sync.Mutex
	// Presses have a queue of their own, so that no flood of commands keeps a move waiting.
	presses, commands queue
	draining          bool
	inFlight          sync.WaitGroup
}

// Contact is told when interactions can arrive.
type Contact interface {
	// Listen is given what asks every shard for a sign of life, or nil if there is no connection.
	Listen(shards int, probe func())
	Heard(shard int)
	Lost(shard int)
}

type queue struct {
	serving int
	waiting []arrival
}

type arrival struct {
	*interaction
	received time.Time
	posted   chan<- []byte // over HTTP
}

// serve answers an interaction in the background, and reports false if the server is draining.
// The work is not cancelled at shutdown, since it is then that it must finish.
func (s *Server) serve(i *interaction, posted chan<- []byte) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	q := &s.commands
	next := arrival{i, time.Now(), posted}
	if i.Type == discordgo.InteractionMessageComponent || i.Type == discordgo.InteractionModalSubmit {
		q = &s.presses
	}
	switch {
	case s.draining:
		return false
	case q.serving < servedAtOnce:
		q.serving++
		s.inFlight.Go(func() { s.work(q, next) })
		return true
	case len(q.waiting) == mostWaiting:
		s.drop(q.pop())
	}
	q.waiting = append(q.waiting, next)
	return true
}

func (q *queue) pop() (oldest arrival) {
	oldest = q.waiting[0]
	q.waiting[0] = arrival{}
	q.waiting = q.waiting[1:]
	return oldest
}

func (s *Server) work(q *queue, next arrival) {
	for more := true; more; next, more = s.take(q) {
		chat.Guard(s.Client.log, "interaction", func() {
			r := next.request()
			r.Received = next.received
			r.Files = s.Client.offer(next.Data.uploads())
			r.SourceFiles = s.Client.offer(next.Message.Attachments)
			s.Router.Serve(context.Background(), r, &responder{client: s.Client, id: next.ID, token: next.Token, kind: r.Kind,
				channel: next.channelOfBot(), message: next.Message.ID, received: next.received, posted: next.posted})
		})
	}
}

// take returns the next interaction that can still be answered in time, or gives up the caller's place in the queue.
func (s *Server) take(q *queue) (arrival, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(q.waiting) > 0 {
		next := q.pop()
		if time.Since(next.received) <= longestWait {
			return next, true
		}
		s.drop(next)
	}
	q.serving--
	return arrival{}, false
}

func (s *Server) drop(a arrival) {
	s.Router.Observe("any", chat.Dropped, time.Since(a.received))
	if a.posted != nil {
		close(a.posted)
	}
}

// drainAt gives up on slow requests shortly after ctx ends.
// The function that it returns takes no more interactions, and waits for those in flight.
func (s *Server) drainAt(ctx context.Context) (drain func()) {
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(giveUpAfter, s.Router.GiveUp) })
	return func() {
		s.mu.Lock()
		s.draining = true
		s.mu.Unlock()
		s.inFlight.Wait()
		stop()
	}
}
