package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"

	"github.com/starshot/starshot/bot/internal/chat/discord"
	"github.com/starshot/starshot/bot/internal/ops"
	"github.com/starshot/starshot/bot/internal/store"
)

var errNoToken = errors.New("DISCORD_TOKEN is not set: copy the token from Bot at https://discord.com/developers/applications into .env or the environment")

func (c Config) client(log *slog.Logger) (*discord.Client, error) {
	if !c.HasToken() {
		return nil, errNoToken
	}
	return discord.NewClient(c.token, c.apiURL, log), nil
}

// Serve runs the bot on Discord until ctx ends, and then finishes the requests in flight.
func Serve(ctx context.Context, config Config, streams Streams) error {
	if err := serve(ctx, config, streams); err != nil && ctx.Err() == nil {
		return errors.New(config.redactor().Redact(err.Error()))
	}
	return nil
}

func serve(ctx context.Context, config Config, streams Streams) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	log := config.logger(streams.Err)
	client, err := config.client(log)
	if err != nil {
		return err
	}
	a, err := newApp(config, realWorld(client, log))
	if err != nil {
		return err
	}
	defer a.store.Close()
	// A database that is merely down can come back, and the calculators do without it.
	if err := a.store.Open(ctx); err != nil && !errors.Is(err, store.ErrUnavailable) {
		return fmt.Errorf("%s: %w", config.databaseName(), err)
	}
	if err := a.serveMetrics(ctx, config.metricsAddr, client); err != nil {
		return err
	}
	if err := a.signIn(ctx, client, config, streams.Out); err != nil {
		return err
	}
	go a.warnOfDoubles(ctx, client)
	defer a.startUpkeep(ctx, func() bool { return true })()

	server := &discord.Server{Client: client, Router: a.router, Downtime: a.downtime, Reconnecting: a.metrics.Reconnecting}
	if config.httpAddr == "" {
		return server.RunGateway(ctx)
	}
	listener, err := net.Listen("tcp", config.httpAddr)
	if err != nil {
		return fmt.Errorf("HTTP_ADDR: %w", err)
	}
	log.Info("taking interactions at POST /interactions", "address", listener.Addr().String())
	return server.RunEndpoint(ctx, listener, config.publicKey)
}

// signIn registers the commands, and prints the links that add the bot.
func (a *app) signIn(ctx context.Context, client *discord.Client, config Config, out io.Writer) error {
	var application discord.Application
	err := client.Persist(ctx, func() (err error) {
		if application, err = client.Identify(ctx); err != nil {
			return err
		}
		return client.Register(ctx, config.server, a.router.Commands, a.router.Catalogue)
	})
	if err != nil {
		return err
	}
	a.boards.ServerLink = application.ServerLink()
	a.log.Info("commands registered", "commands", len(a.router.Commands), "only_in_server", config.server)
	for _, found := range portalFindings(application, config) {
		if found.fix != "" {
			a.log.Warn(found.fact, "fix", found.fix)
		}
	}
	_, err = fmt.Fprintf(out, "Add it to a server:   %s\nAdd it to an account: %s\n", application.ServerLink(), application.AccountLink())
	return err
}

// warnOfDoubles takes a call for each server, so the bot does not wait for it.
func (a *app) warnOfDoubles(ctx context.Context, client *discord.Client) {
	doubled, err := client.Doubled(ctx)
	if err != nil && ctx.Err() == nil {
		a.log.Warn("the commands could not be checked for doubles", "error", err)
	}
	for _, found := range doubledFindings(doubled) {
		a.log.Warn(found.fact, "fix", found.fix)
	}
	a.log.Debug("the commands were checked for doubles")
}

// health returns what keeps the bot from its work, in words for anybody who can reach /healthz.
func (a *app) health(ctx context.Context, client *discord.Client) error {
	switch err := a.store.ProveWrite(ctx, a.tables.Now()); {
	case errors.Is(err, store.ErrFull):
		return errors.New("the database's disk is full")
	case errors.Is(err, store.ErrRefused):
		return errors.New("the database refuses to write")
	case err != nil:
		return errors.New("the database is down")
	case client.Ban() != nil:
		return client.Ban()
	case !a.downtime.IsHearing():
		return errors.New("not connected to Discord")
	}
	return nil
}

func (a *app) serveMetrics(ctx context.Context, address string, client *discord.Client) error {
	if address == "" {
		return nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("METRICS_ADDR: %w", err)
	}
	a.log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	go a.metrics.Serve(ctx, listener, ops.Probes{Health: func(ctx context.Context) error { return a.health(ctx, client) }, OpenTables: func(ctx context.Context) (open int, err error) {
		err = a.store.Read(ctx, func(tx *store.Tx) (err error) {
			open, err = tx.OpenTables()
			return err
		})
		return open, err
	}})
	return nil
}
