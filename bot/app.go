// Package bot is Starshot's settings, and a function for each subcommand of its binary.
package bot

import (
	crypto "crypto/rand"
	"errors"
	"io"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/group/daily"
	"github.com/starshot/starshot/bot/internal/group/league"
	"github.com/starshot/starshot/bot/internal/group/settings"
	"github.com/starshot/starshot/bot/internal/ops"
	"github.com/starshot/starshot/bot/internal/play/board"
	"github.com/starshot/starshot/bot/internal/play/downtime"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store"
)

// Streams is a process's standard input, output and error. Logs go to Err.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// app is the wiring that every transport shares.
type app struct {
	log      *slog.Logger
	store    *store.Store
	downtime *downtime.Ledger
	tables   *table.Service
	painter  *live.Painter
	boards   *board.Service
	nights   *night.Service
	settings *settings.Service
	mornings *daily.Mornings
	names    league.Names
	router   *chat.Router
	metrics  *ops.Metrics
}

// world is what an app takes from outside itself.
type world struct {
	outlet chat.Outlet
	log    *slog.Logger
	now    func() time.Time
	random func() *rand.Rand
}

func realWorld(outlet chat.Outlet, log *slog.Logger) world {
	return world{outlet, log, time.Now, unforeseeable}
}

func unforeseeable() *rand.Rand {
	var seed [32]byte
	_, _ = crypto.Read(seed[:]) // it never fails
	return rand.New(rand.NewChaCha8(seed))
}

func newApp(config Config, w world) (*app, error) {
	catalogue, err := puzzles.All().Catalogue()
	if err != nil {
		return nil, err
	}
	a := &app{log: w.log, metrics: ops.NewMetrics()}
	if a.store, err = store.New(config.database); err != nil {
		return nil, err
	}
	a.downtime = downtime.NewLedger(w.now)
	a.tables = &table.Service{Games: puzzles.All().AtTables(), Store: a.store, Downtime: a.downtime,
		Log: w.log, Now: w.now, Random: w.random, Grace: config.round, Listeners: []table.Listener{league.Record}}
	a.nights = &night.Service{Tables: a.tables, Programme: nightProgramme()}
	a.tables.Follower = a.nights.Follow
	a.painter = &live.Painter{Store: a.store, Editor: w.outlet, Log: w.log, Now: w.now}
	a.settings = &settings.Service{Store: a.store, Catalogue: catalogue, Now: w.now, Defaults: settings.Group{Zone: config.zone, Round: config.round}}
	a.mornings = &daily.Mornings{Poster: w.outlet}
	a.boards = &board.Service{Tables: a.tables, Painter: a.painter, Poster: w.outlet, Catalogue: catalogue, Log: w.log, Settings: a.settings}
	a.painter.Sources = map[string]live.Source{board.Subjects: a.boards}
	a.router = &chat.Router{Catalogue: catalogue, Limiter: chat.NewLimiter(config.rateLimit, w.now), Log: w.log,
		Apology: a.apology, Observe: a.metrics.Observe, See: a.names.See}
	a.router.Commands, a.router.Routes, err = a.commandTable()
	return a, err
}

// apology also counts a move that could not be saved as downtime, so that nobody misses a round for it.
func (a *app) apology(err error) string {
	if store.IsOutage(err) {
		a.downtime.Reached(false)
	}
	switch {
	case errors.Is(err, store.ErrFull):
		return "error.full"
	case store.IsOutage(err), errors.Is(err, store.ErrBusy):
		return "error.unavailable"
	case errors.Is(err, store.ErrDamaged):
		return "error.damaged"
	case errors.Is(err, store.ErrNewer):
		return "error.newer"
	}
	return "error.unknown"
}
