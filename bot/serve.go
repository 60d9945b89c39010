package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/chat/discord"
	"github.com/starshot/starshot/bot/internal/ops"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/store"
)

var errNoToken = errors.New(
	"DISCORD_TOKEN is not set: copy the token from Bot " +
		"at https://discord.com/developers/applications into .env or the environment")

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
	runs, err := config.runs(ctx)
	if err != nil {
		return fmt.Errorf("RUN_SOLUTIONS is on, but %w", err)
	}
	a, err := newApp(config, client, runs, log)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	client.Slots = a.Store
	// A database that is merely down can come back, and the calculators do without it.
	if err := a.Store.Open(ctx); err != nil && !errors.Is(err, store.ErrUnavailable) {
		return fmt.Errorf("%s: %w", config.databaseName(), err)
	}
	if err := serveMetrics(ctx, a, config.metricsAddr, client); err != nil {
		return err
	}
	if err := signIn(ctx, a, client, config, streams.Out); err != nil {
		return err
	}
	go warnOfDoubles(ctx, a, client)
	defer a.StartJobs(ctx, func() bool { return true })()

	server := &discord.Server{Client: client, Router: a.Router, Contact: a.Contact, Reconnecting: a.Metrics.Reconnecting}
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
func signIn(ctx context.Context, a *app.App, client *discord.Client, config Config, out io.Writer) error {
	var application discord.Application
	err := client.Persist(ctx, func() (err error) {
		application, err = client.Identify(ctx)
		if err != nil {
			return err
		}
		return client.Register(ctx, config.server, a.Router.Commands, a.Router.Catalogue)
	})
	if err != nil {
		return err
	}
	a.Boards.ServerLink = application.ServerLink()
	a.Log.Info("commands registered", "commands", len(a.Router.Commands), "only_in_server", config.server)
	for _, found := range portalFindings(application, config) {
		if found.fix != "" {
			a.Log.Warn(found.fact, "fix", found.fix)
		}
	}
	_, err = fmt.Fprintf(out, "Add it to a server:   %s\nAdd it to an account: %s\n",
		application.ServerLink(), application.AccountLink())
	return err
}

// warnOfDoubles takes a call for each server, so the bot does not wait for it.
func warnOfDoubles(ctx context.Context, a *app.App, client *discord.Client) {
	doubled, err := client.Doubled(ctx)
	if err != nil && ctx.Err() == nil {
		a.Log.Warn("the commands could not be checked for doubles", "error", err)
	}
	for _, found := range doubledFindings(doubled) {
		a.Log.Warn(found.fact, "fix", found.fix)
	}
	a.Log.Debug("the commands were checked for doubles")
}

// health returns what keeps the bot from its work, in words for anybody who can reach /healthz.
func health(ctx context.Context, a *app.App, client *discord.Client) error {
	switch err := a.Store.ProveWrite(ctx, a.Tables.Now()); {
	case errors.Is(err, store.ErrFull):
		return errors.New("the database's disk is full")
	case errors.Is(err, store.ErrRefused):
		return errors.New("the database refuses to write")
	case err != nil:
		return errors.New("the database is down")
	case client.Ban() != nil:
		return client.Ban()
	case !a.Contact.IsHearing():
		return errors.New("not connected to Discord")
	}
	return nil
}

func serveMetrics(ctx context.Context, a *app.App, address string, client *discord.Client) error {
	if address == "" {
		return nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("METRICS_ADDR: %w", err)
	}
	a.Log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	probes := ops.Probes{
		Health:     func(ctx context.Context) error { return health(ctx, a, client) },
		OpenTables: func(ctx context.Context) (int, error) { return store.Get(ctx, a.Tables.Store, playdb.Tx.OpenTables) },
	}
	if a.Runs != nil {
		probes.WaitingChecks = a.Runs.Line.Waiting
	}
	go a.Metrics.Serve(ctx, listener, probes)
	return nil
}
