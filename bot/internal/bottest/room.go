// Package bottest runs the whole bot in a test: a room with people, a clock and a real database.
package bottest

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// Day is how long a relaxed round lasts, and a daily.
const Day = 24 * time.Hour

// ErrOutage stands for any failure that passes.
var ErrOutage = errors.New("a 503")

// Reporter is what a room needs of testing.T or rapid.T.
type Reporter interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// Room is a chat with the real wiring and database behind it, an injected clock and seeded randomness.
// It holds every message to Discord's limits, and takes a warning in the log for a failure.
type Room struct {
	T       Reporter
	Options app.Options
	App     *app.App
	Clock   atomic.Int64 // Unix milliseconds
	uptime  atomic.Int64
	Serial  atomic.Int64

	Group       string
	Language    locale.Language
	Bare        bool // files may not be attached
	Names       map[string]string
	ExpectLogs  bool
	IsInServer  bool // the bot may edit by the channel's route
	FailAnswers error
	// BeforeEdit, if set, runs while an edit is on its way, and may fail it. Requests then do not wait for edits.
	BeforeEdit func(chat.Address) error
	// BeforePost, if set, runs while a post is on its way, and may fail it.
	BeforePost func() error
	// BeforeLanding, if set, runs while an answer is on its way.
	BeforeLanding func(*chat.Request)

	mu    sync.Mutex
	Posts []*Post
	Forms map[string]Pending
	Last  Pending
	Log   strings.Builder // what people saw, for golden files
}

func Noon() time.Time { return time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC) }

// NewRoom starts the bot on an empty database, with the default settings unless some are changed.
func NewRoom(t testing.TB, changes ...func(*app.Options)) *Room {
	r := &Room{T: t, Group: "server", Language: locale.English, Names: map[string]string{}, Forms: map[string]Pending{}}
	words, err := catalogue()
	if err != nil {
		t.Fatal(err)
	}
	r.Options = app.Options{
		Round: time.Minute, Zone: time.UTC, Puzzles: puzzles.DrawnWith, Catalogue: words,
		Outlet: r, Now: r.Now, Random: r.Random,
		Uptime: func() time.Duration { return time.Duration(r.uptime.Load()) },
		Log:    slog.New(slog.NewTextHandler(r, &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	for _, change := range changes {
		change(&r.Options)
	}
	if r.Options.Database == "" {
		r.Options.Database = storetest.Location(t)
	}
	r.Clock.Store(Noon().UnixMilli())
	r.start()
	t.Cleanup(r.stop)
	return r
}

// catalogue never changes, so all rooms share one.
var catalogue = sync.OnceValues(puzzles.All().Catalogue)

func WithRound(seconds time.Duration) func(*app.Options) {
	return func(o *app.Options) { o.Round = seconds * time.Second }
}

func WithDatabase(location string) func(*app.Options) {
	return func(o *app.Options) { o.Database = location }
}

func (r *Room) Now() time.Time { return time.UnixMilli(r.Clock.Load()) }

// Random depends on the request and the time alone, so that how often the bot asks for luck changes no reply.
func (r *Room) Random() *rand.Rand {
	return rand.New(rand.NewPCG(uint64(r.Clock.Load()), uint64(r.Serial.Load())))
}

func (r *Room) Write(line []byte) (int, error) {
	if !r.ExpectLogs {
		r.T.Errorf("logged: %s", line)
	}
	return len(line), nil
}

func (r *Room) NewCopy() *app.App {
	a, err := app.New(r.Options)
	if err != nil {
		r.T.Fatalf("%v", err)
	}
	a.Contact.Listen(1, nil)
	a.Contact.Heard(0)
	if err := a.Contact.Record(context.Background()); err != nil {
		r.T.Fatalf("%v", err)
	}
	return a
}

func (r *Room) start() { r.App = r.NewCopy() }

func (r *Room) stop() {
	r.App.Repainter.Stop()
	_ = r.App.Store.Close()
}

// Restart stops the bot for a while. Only the database and the chat carry over.
func (r *Room) Restart(downtime time.Duration) {
	r.stop()
	r.Clock.Add(downtime.Milliseconds())
	r.start()
}

// Pass lets time go by with the bot running.
func (r *Room) Pass(d time.Duration) {
	for ; d > 0; d -= 5 * time.Second {
		r.Freeze(min(d, 5*time.Second))
		r.Idle(0)
	}
}

// Freeze lets time go by in which the bot does nothing.
func (r *Room) Freeze(d time.Duration) {
	r.Clock.Add(d.Milliseconds())
	r.uptime.Add(int64(d))
}

func (r *Room) Say(key string, args ...any) string {
	return r.App.Router.Catalogue.In(r.Language).Say(key, args...)
}

func WithZone(t testing.TB, name string) func(*app.Options) {
	zone, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return func(o *app.Options) { o.Zone = zone }
}

// JumpTo sets the clock to a time in 2026, in UTC.
func (r *Room) JumpTo(when string) {
	at, err := time.Parse(time.DateTime, "2026-"+when+":00")
	if err != nil {
		r.T.Fatalf("%v", err)
	}
	r.Clock.Store(at.UnixMilli())
}

func (r *Room) Rows(t *testing.T, query string) string {
	t.Helper()
	db := storetest.Open(t, r.Options.Database)
	defer db.Close()
	return strings.Join(storetest.Rows(t, db, query), "; ")
}

func (r *Room) TwoCopies(t *testing.T) []*app.App {
	second := r.NewCopy()
	t.Cleanup(func() { _ = second.Store.Close() })
	return []*app.App{r.App, second}
}

// Idle moves the wall clock on at once, which is no outage, and then does what has fallen due.
func (r *Room) Idle(d time.Duration) {
	r.Clock.Add(d.Milliseconds())
	r.App.Jobs.Step(context.Background(), r.App.Repainter.Settle)
}
