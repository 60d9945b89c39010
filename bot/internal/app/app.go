// Package app wires the wings and the puzzles together, for any transport.
package app

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/group/daily"
	"github.com/starshot/starshot/bot/internal/group/forget"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/group/league"
	"github.com/starshot/starshot/bot/internal/group/settings"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/learn/study"
	"github.com/starshot/starshot/bot/internal/ops"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/play/board"
	"github.com/starshot/starshot/bot/internal/play/board/podium"
	"github.com/starshot/starshot/bot/internal/play/deadline"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles/quiz"
	"github.com/starshot/starshot/bot/internal/schedule"
	"github.com/starshot/starshot/bot/internal/store"
)

// Options are what an App takes from outside itself.
type Options struct {
	Database  string
	Round     time.Duration
	Zone      *time.Location
	RateLimit int
	// Puzzles makes the list, whose words are in the Catalogue.
	Puzzles   func(*picture.Pool) puzzle.List
	Catalogue *locale.Catalogue
	Outlet    chat.Outlet
	Log       *slog.Logger
	Now       func() time.Time
	// Uptime is a clock that never jumps.
	Uptime func() time.Duration
	Random func() *rand.Rand
	// Runs is nil if no solution is run.
	Runs *check.Runs
}

// App is the whole bot, apart from how requests reach it.
type App struct {
	Options
	Store     *store.Store
	Contact   *deadline.Contact
	Repainter *live.Repainter
	Router    *chat.Router
	Metrics   *ops.Metrics
	Jobs      *schedule.Scheduler
	Tables    *table.Service
	Boards    *board.Service
	Settings  *settings.Service

	puzzles puzzle.List
	outbox  *outbox.Outbox
	nights  *night.Service
	dailies *daily.Service
	leagues *league.Service
	studies *study.Service
	names   league.Names
}

// New wires an App. It touches neither the database nor the network.
func New(o Options) (*App, error) {
	db, err := store.New(o.Database)
	if err != nil {
		return nil, err
	}
	db.Log = o.Log
	canvases := picture.NewPool()
	a := &App{Options: o, Store: db, Metrics: ops.NewMetrics(), puzzles: o.Puzzles(canvases)}
	a.Repainter = &live.Repainter{Store: db, Editor: o.Outlet, Log: o.Log, Now: o.Now}
	a.outbox = &outbox.Outbox{Store: db, Poster: o.Outlet, Log: o.Log, Now: o.Now}
	a.Router = &chat.Router{
		Catalogue: o.Catalogue, Limiter: chat.NewLimiter(o.RateLimit, o.Now), Log: o.Log,
		Apology: apology, Observe: a.Metrics.Observe, See: a.names.See, Refresh: a.Repainter.Refresh,
	}
	a.wirePlay(canvases)
	a.wireStudy()
	a.wireGroup()
	a.Jobs = schedule.New(o.Log, o.Now, a.jobs()...)
	return a, a.wireCommands()
}

func (a *App) wirePlay(canvases *picture.Pool) {
	db := playdb.DB{Store: a.Store}
	games := append(a.puzzles.AtTables(), quiz.New(a.puzzles))
	a.Contact = &deadline.Contact{Store: db, Log: a.Log, Now: a.Now, Uptime: a.Uptime}
	a.Tables = &table.Service{
		Games: tableGames(games), Store: db, Contact: a.Contact, Now: a.Now,
		Random: a.Random, Listeners: []table.Listener{recordResult},
	}
	a.nights = &night.Service{Tables: a.Tables, Programme: night.Programme{Games: a.puzzles.AtTables().Names()}}
	a.Tables.Follower = a.nights.Follow
	a.Boards = &board.Service{
		Games: games, Tables: a.Tables, Nights: a.nights, Repainter: a.Repainter, Outbox: a.outbox,
		Catalogue: a.Catalogue, Log: a.Log, Preferences: a.preferences, Podium: podium.New(canvases),
	}
	a.Repainter.Sources, a.outbox.Authors = a.Boards.Sources(), a.Boards.Authors()
}

func (a *App) wireGroup() {
	db := groupdb.DB{Store: a.Store}
	a.Settings = &settings.Service{
		Store: db, Catalogue: a.Catalogue, Now: a.Now, Defaults: settings.Group{Zone: a.Zone, Round: a.Round},
	}
	a.dailies = &daily.Service{
		Games: a.Boards.Games.WithDailies(), Log: a.Log,
		Store: db, Settings: a.Settings, Repainter: a.Repainter, Outbox: a.outbox,
		Catalogue: a.Catalogue, Now: a.Now, Random: a.Random,
	}
	a.leagues = &league.Service{
		Games: a.Boards.Games, Store: db, Names: &a.names, Now: a.Now,
		NightsWon: nightsWon, Dailies: a.dailies, Studied: a.studies.Stats, StudyRanking: study.Ranking,
	}
	a.dailies.Race, a.dailies.Champions = a.leagues.Race, a.leagues.Champions
	a.Repainter.Sources[groupdb.SummarySubjects] = a.dailies
	a.outbox.Authors[daily.MorningPost] = a.dailies.WriteMorning
	a.outbox.Authors[daily.EveningPost] = a.dailies.WriteEvening
}

func (a *App) wireStudy() {
	a.studies = &study.Service{
		Puzzles: a.puzzles, Outbox: a.outbox, RunsCode: a.Runs != nil,
		Store: a.Store, Repainter: a.Repainter, Catalogue: a.Catalogue, Now: a.Now,
		Random: a.Boards.Tables.Random, SettingsOf: a.studySettings, IsMuted: isMuted, TogglePings: a.Boards.TogglePings,
	}
	a.studies.HasPassed = a.Contact.HasPassed
	a.Contact.MakeUpElsewhere = a.studies.MakeUp
	a.Boards.StudySet = a.studies.PuzzlesIn
	a.Repainter.Sources[study.Subjects] = a.studies
	maps.Copy(a.outbox.Authors, a.studies.Authors())
}

// wireCommands gives the router every slash command, and the handler of every control.
func (a *App) wireCommands() (err error) {
	checks := &check.Service{
		Puzzles: a.puzzles, Records: a.studies, Runs: a.Runs, Editor: a.Outlet, Refresh: a.Repainter.Refresh,
		Observe: a.Metrics.ObserveCheck, Log: a.Log, Now: a.Now,
	}
	helping := calc.Help{
		Puzzles: a.puzzles, TableGames: a.Boards.Games,
		Commands: func() []chat.Command { return a.Router.Commands }, Passed: a.studies.Passed,
		IsSitting: a.studies.IsSitting, NightRules: a.Boards.NightRules,
		Start: calc.Starts{
			Play: func(ctx context.Context, r *chat.Request, game string) (chat.Reply, error) {
				return a.Boards.OpenTable(ctx, r, board.Wish{Game: game})
			},
			Night: func(ctx context.Context, r *chat.Request) (chat.Reply, error) { return a.Boards.OpenNight(ctx, r, "") },
			Daily: a.dailies.Summary, Study: a.studies.Show, Check: checks.HandOut,
		},
	}
	calculators := calc.NewService(helping, quiz.IsBoard, a.Log)
	forgetting := forget.Service{
		Store: a.Store, Now: a.Now, Erasers: []forget.Eraser{a.nights.Withdraw, a.Tables.Forget, a.studies.Forget},
	}
	a.Router.Commands = append(slices.Concat(calculators.Commands(), checks.Commands()),
		a.studies.Command(), a.Boards.Play(), a.Boards.Night(), a.Boards.Board(), a.dailies.Command(),
		a.leagues.Leaderboard(), a.leagues.Stats(), a.Settings.Command(), helping.Command(), forgetting.Command())
	a.Router.Routes, err = chat.JoinRoutes(calculators.Routes(), a.studies.Routes(), a.Settings.Routes(),
		helping.Routes(), checks.Routes(), a.Boards.Routes(), a.dailies.Routes(), a.leagues.Routes(), forgetting.Routes())
	return err
}

// apology returns the catalogue key that tells a person of a fault.
func apology(err error) string {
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
