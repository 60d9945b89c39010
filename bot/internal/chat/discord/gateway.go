package discord

import (
	"context"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
)

// gateway is what the shards of one process share.
type gateway struct {
	*Server
	address     *url.URL
	shards      []*shard
	identifies  *identifyBudget
	lastPressed atomic.Int64 // Unix seconds

	counting  sync.Mutex
	connected int
}

// RunGateway opens as many shards as Discord recommends, and keeps them connected
// until ctx ends. It then finishes the interactions in flight.
func (s *Server) RunGateway(ctx context.Context) error {
	defer s.drainAt(ctx)()
	var advice discordgo.GatewayBotResponse
	err := s.Client.Persist(ctx, func() (err error) {
		advice, err = get[discordgo.GatewayBotResponse](ctx, s.Client, "gateway/bot")
		return err
	})
	if hasStatus(err, http.StatusUnauthorized) {
		return errTokenRevoked
	} else if err != nil {
		return err
	}
	shards := max(advice.Shards, 1)
	limit := advice.SessionStartLimit
	// The budget is one process's. This guards against a loop of restarts.
	if wait := time.Duration(limit.ResetAfter) * time.Millisecond; limit.Total > 0 &&
		limit.Remaining < shards+identifyReserve {
		s.Client.log.Warn("today's identifies are nearly used up; waiting", "for", wait)
		sleep(ctx, wait)
	}
	address, err := url.Parse(advice.URL)
	if err != nil {
		return err
	}
	g := &gateway{Server: s, address: address, identifies: newIdentifyBudget(shards)}
	for id := range shards {
		g.shards = append(g.shards, &shard{gateway: g, id: id, probes: make(chan struct{}, 1)})
	}
	s.Contact.Listen(shards, g.probe)
	running, ctx := errgroup.WithContext(ctx)
	for _, next := range g.shards {
		running.Go(func() error { return next.run(ctx) })
	}
	return running.Wait()
}

func (g *gateway) count(change int) {
	g.counting.Lock()
	defer g.counting.Unlock()
	g.connected += change
	if g.connected == len(g.shards) {
		g.Client.log.Info("connected to the gateway", "shards", g.connected)
	}
}

// probe does not wait, and may be called at any rate.
func (g *gateway) probe() {
	for _, next := range g.shards {
		select {
		case next.probes <- struct{}{}:
		default:
		}
	}
}
