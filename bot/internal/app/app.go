// Package app wires the wings and the puzzles together, for any transport.
package app

import (
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/group/daily"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/group/league"
	"github.com/starshot/starshot/bot/internal/group/settings"
	"github.com/starshot/starshot/bot/internal/ops"
	"github.com/starshot/starshot/bot/internal/play/board"
	"github.com/starshot/starshot/bot/internal/play/board/podium"
	"github.com/starshot/starshot/bot/internal/play/downtime"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store"
)

// App is the wiring that every transport shares.
type App struct {
	Log      *slog.Logger
	Store    *store.Store
	Downtime *downtime.Ledger
	Tables   *table.Service
	Painter  *live.Painter
	Boards   *board.Service
	Nights   *night.Service
	Settings *settings.Service
	outbox   *outbox.Outbox
	dailies  *daily.Service
	Names    league.Names
	Router   *chat.Router
	Metrics  *ops.Metrics

	puzzles puzzle.List
	chores  chores
	relaxed relaxedChores
}

// Options are what an App takes from outside itself.
type Options struct {
	Database  string
	Round     time.Duration
	Zone      *time.Location
	RateLimit int
	Catalogue *locale.Catalogue
	Outlet    chat.Outlet
	Log       *slog.Logger
	Now       func() time.Time
	Random    func() *rand.Rand
}

// New wires an App. It touches neither the database nor the network.
func New(o Options) (a *App, err error) {
	a = &App{puzzles: puzzles.All(), Log: o.Log, Metrics: ops.NewMetrics()}
	if a.Store, err = store.New(o.Database); err != nil {
		return nil, err
	}
	a.Downtime = downtime.NewLedger(o.Now)
	a.Tables = &table.Service{Games: tableGames(a.puzzles), Store: playdb.DB{Store: a.Store}, Downtime: a.Downtime,
		Log: o.Log, Now: o.Now, Random: o.Random, Grace: o.Round, Listeners: []table.Listener{recordResult}}
	a.Nights = &night.Service{Tables: a.Tables, Programme: nightProgramme(a.puzzles)}
	a.Tables.Follower = a.Nights.Follow
	a.Painter = &live.Painter{Store: a.Store, Editor: o.Outlet, Log: o.Log, Now: o.Now}
	a.Settings = &settings.Service{Store: groupdb.DB{Store: a.Store}, Catalogue: o.Catalogue, Now: o.Now, Defaults: settings.Group{Zone: o.Zone, Round: o.Round}}
	a.outbox = &outbox.Outbox{Store: a.Store, Poster: o.Outlet, Log: o.Log, Now: o.Now, Authors: map[store.PostKind]outbox.Author{}}
	a.Boards = &board.Service{Games: a.puzzles.AtTables(), Tables: a.Tables, Painter: a.Painter, Poster: o.Outlet, Catalogue: o.Catalogue, Log: o.Log, Preferences: a.preferences,
		Nights: a.Nights, Podium: podium.New()}
	a.Painter.Sources = a.Boards.Sources()
	a.Router = &chat.Router{Catalogue: o.Catalogue, Limiter: chat.NewLimiter(o.RateLimit, o.Now), Log: o.Log,
		Apology: a.apology, Observe: a.Metrics.Observe, See: a.Names.See, Refresh: a.Painter.Refresh}
	a.Router.Commands, a.Router.Routes, err = a.commandTable()
	return a, err
}

// apology also counts a move that could not be saved as downtime, so that nobody misses a round for it.
func (a *App) apology(err error) string {
	if store.IsOutage(err) {
		a.Downtime.Reached(false)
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
