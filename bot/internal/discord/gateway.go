package discord

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
)

// gateway is what the shards of one process share.
type gateway struct {
	*Server
	shards     int
	identifies *identifyBudget

	counting  sync.Mutex
	connected int
}

// RunGateway opens as many shards as Discord recommends, and keeps them connected
// until ctx ends. It then finishes the interactions in flight.
func (s *Server) RunGateway(ctx context.Context) error {
	defer s.drain()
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
	shards, limit := max(advice.Shards, 1), advice.SessionStartLimit
	// The budget is one process's. This guards against a loop of restarts.
	if wait := time.Duration(limit.ResetAfter) * time.Millisecond; limit.Total > 0 && limit.Remaining < shards+identifyReserve {
		s.Client.log.Warn("today's identifies are nearly used up; waiting", "for", wait)
		sleep(ctx, wait)
	}
	g := &gateway{Server: s, shards: shards, identifies: newIdentifyBudget(shards)}
	running, ctx := errgroup.WithContext(ctx)
	for id := range shards {
		running.Go(func() error { return (&shard{gateway: g, id: id}).run(ctx) })
	}
	return running.Wait()
}

func (g *gateway) count(change int) {
	g.counting.Lock()
	defer g.counting.Unlock()
	g.connected += change
	g.Hearing(g.connected == g.shards)
	if g.connected == g.shards {
		g.Client.log.Info("connected to the gateway", "shards", g.shards)
	}
}

func (g *gateway) onEvent(_ *discordgo.Session, event *discordgo.Event) {
	if event.Type != interactionEvent && event.Type != undecodedEvent {
		return
	}
	if i, usable := decode(event.RawData); usable {
		g.serve(i, nil)
	}
}
