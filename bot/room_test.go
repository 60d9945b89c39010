package bot

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strconv"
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

// reporter is what a room needs of testing.T or rapid.T.
type reporter interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// room is a chat with the real wiring and database behind it, an injected clock and seeded randomness.
// It holds every message to Discord's limits, and takes a warning in the log for a failure.
type room struct {
	t       reporter
	options app.Options
	app     *app.App
	clock   atomic.Int64 // Unix milliseconds
	serial  atomic.Int64

	group       string
	language    locale.Language
	bare        bool // files may not be attached
	names       map[string]string
	expectLogs  bool
	isInServer  bool // the bot may edit by the channel's route
	failAnswers error
	// beforeEdit, if set, runs while an edit is on its way, and may fail it. Requests then do not wait for edits.
	beforeEdit func(chat.Address) error
	// beforePost, if set, runs while a post is on its way, and may fail it.
	beforePost func() error
	// beforeLanding, if set, runs while an answer is on its way.
	beforeLanding func(*chat.Request)

	mu    sync.Mutex
	posts []*post
	forms map[string]pending
	last  pending
	log   strings.Builder // what people saw, for golden files
}

type post struct {
	chat.Message
	id      string
	only    string
	tokens  []string
	deleted bool
}

type pending struct {
	request chat.Request
	source  *post
	form    *chat.Form
}

func noon() time.Time { return time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC) }

// newRoom starts the bot on an empty database, with the default settings unless some are changed.
func newRoom(t testing.TB, changes ...func(*app.Options)) *room {
	r := &room{t: t, group: "server", language: locale.English, names: map[string]string{}, forms: map[string]pending{}}
	words, err := catalogue()
	if err != nil {
		t.Fatal(err)
	}
	r.options = app.Options{
		Round: time.Minute, Zone: time.UTC, Catalogue: words, Outlet: r, Now: r.now, Random: r.random,
		Log: slog.New(slog.NewTextHandler(r, &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	for _, change := range changes {
		change(&r.options)
	}
	if r.options.Database == "" {
		r.options.Database = storetest.Location(t)
	}
	r.clock.Store(noon().UnixMilli())
	r.start()
	t.Cleanup(func() { _ = r.app.Store.Close() })
	return r
}

// catalogue never changes, so all rooms share one.
var catalogue = sync.OnceValues(puzzles.All().Catalogue)

func withRound(seconds time.Duration) func(*app.Options) {
	return func(o *app.Options) { o.Round = seconds * time.Second }
}

func withDatabase(location string) func(*app.Options) {
	return func(o *app.Options) { o.Database = location }
}

func (r *room) now() time.Time { return time.UnixMilli(r.clock.Load()) }

// random depends on the request and the time alone, so that how often the bot asks for luck changes no reply.
func (r *room) random() *rand.Rand {
	return rand.New(rand.NewPCG(uint64(r.clock.Load()), uint64(r.serial.Load())))
}

func (r *room) Write(line []byte) (int, error) {
	if !r.expectLogs {
		r.t.Errorf("logged: %s", line)
	}
	return len(line), nil
}

func (r *room) newCopy() *app.App {
	a, err := app.New(r.options)
	if err != nil {
		r.t.Fatalf("%v", err)
	}
	a.Downtime.ListenDirectly()
	a.Downtime.Reached(true)
	return a
}

func (r *room) start() { r.app = r.newCopy() }

// restart stops the bot for a while. Only the database and the chat carry over.
func (r *room) restart(downtime time.Duration) {
	r.app.Painter.Stop()
	_ = r.app.Store.Close()
	r.clock.Add(downtime.Milliseconds())
	r.start()
}

// pass lets time go by with the bot running.
func (r *room) pass(d time.Duration) {
	for ; d > 0; d -= 5 * time.Second {
		r.clock.Add(min(d, 5*time.Second).Milliseconds())
		if err := r.app.Upkeep(context.Background()); err != nil {
			r.t.Fatalf("%v", err)
		}
		r.app.Painter.Settle()
	}
}

func (r *room) person(key string) chat.Person {
	return chat.Person{ID: "id-of-" + key, Name: cmp.Or(r.names[key], key)}
}

func (r *room) request(who string, request chat.Request) chat.Request {
	request.ID, request.Person = strconv.FormatInt(1e18+r.serial.Add(1), 10), r.person(who)
	request.Group, request.Channel, request.Language, request.CanAttach = r.group, r.group, r.language, !r.bare
	request.CanPost, request.CanManage = r.isInServer, !r.isInServer || who == "admin"
	return request
}

// deliver returns all the text that the request brought about directly.
func (r *room) deliver(to *app.App, p pending) string {
	r.mu.Lock()
	r.last = p
	r.mu.Unlock()
	answer := &answerer{room: r, pending: p}
	to.Router.Serve(context.Background(), &p.request, answer)
	if r.beforeEdit == nil {
		to.Painter.Settle()
	}
	return answer.text
}

func (r *room) redeliver() string { return r.deliver(r.app, r.last) }

// command takes the first option's value, then pairs of names and values.
func (r *room) command(who, name string, values ...string) string {
	request := r.request(who, chat.Request{Kind: chat.Typed, Command: name, Options: map[string]string{}})
	options := r.app.Router.Commands[slices.IndexFunc(r.app.Router.Commands, func(c chat.Command) bool { return c.Name == name })].Options
	if len(values) > 0 {
		values = append([]string{options[0].Name}, values...)
	}
	for i := 0; i < len(values); i += 2 {
		if request.Options[values[i]] = values[i+1]; values[i] == "opponent" || values[i] == "player" {
			request.Named = r.person(values[i+1])
		}
	}
	r.note("%s: /%s %.80s", who, name, strings.Join(values, " "))
	return r.deliver(r.app, pending{request: request})
}

// apply uses a message's command on a message.
func (r *room) apply(who, name, text string) string {
	r.note("%s: %s on %.80q", who, name, text)
	return r.deliver(r.app, pending{request: r.request(who, chat.Request{Kind: chat.Typed, Command: name, Value: text})})
}

type usable struct {
	label   string
	control chat.Control
	value   string
	source  *post
}

// controls lists what a person can use, newest message first.
func (r *room) controls(who string) (all []usable) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range slices.Backward(r.posts) {
		if p.deleted || p.only != "" && p.only != r.person(who).ID {
			continue
		}
		for _, row := range p.Rows {
			for _, b := range row.Buttons {
				if !b.Disabled {
					all = append(all, usable{label: b.Label, control: b.Control, source: p})
				}
			}
			for _, entry := range cmp.Or(row.Menu, &chat.Menu{}).Entries {
				all = append(all, usable{entry.Label, row.Menu.Control, entry.Value, p})
			}
		}
	}
	return all
}

func (r *room) find(who, label string) usable {
	r.t.Helper()
	for _, u := range r.controls(who) {
		if strings.Contains(u.label, label) {
			return u
		}
	}
	r.t.Fatalf("%s sees no control %q; the newest public message is:\n%s", who, label, r.board().Text)
	return usable{}
}

func (r *room) pressing(who string, u usable) pending {
	return pending{request: r.request(who, chat.Request{Kind: chat.Pressed, Control: u.control, Value: u.value}), source: u.source}
}

func (r *room) use(who string, u usable) string {
	r.note("%s: press %s", who, u.label)
	return r.deliver(r.app, r.pressing(who, u))
}

func (r *room) press(who, label string) string {
	r.t.Helper()
	return r.use(who, r.find(who, label))
}

func (r *room) fill(who, text string) string {
	open, isOpen := r.forms[r.person(who).ID]
	if !isOpen {
		r.t.Fatalf("%s has no form open", who)
	}
	delete(r.forms, r.person(who).ID)
	r.note("%s: fill %s", who, text)
	return r.deliver(r.app, pending{request: r.request(who, chat.Request{Kind: chat.Submitted, Control: open.form.Control, Value: text}), source: open.source})
}

// board is the newest public message.
func (r *room) board() *post {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range slices.Backward(r.posts) {
		if p.only == "" && !p.deleted {
			return p
		}
	}
	return &post{}
}

// seat opens a table and starts it.
func (r *room) seat(game string, people ...string) {
	r.command(people[0], "play", game)
	for _, who := range people[1:] {
		r.press(who, r.say("table.button.join"))
	}
	r.press(people[0], r.say("table.button.start"))
}

// forfeit leaves a running game.
func (r *room) forfeit(who string) string {
	r.t.Helper()
	r.press(who, r.say("table.button.leave"))
	r.press(who, r.say("table.button.forfeit"))
	return r.board().Text
}

// resign makes a move and then forfeits, which is a rated loss.
func (r *room) resign(who string) string {
	r.t.Helper()
	board := r.board()
	move := board.Rows[0].Buttons[len(board.Rows[0].Buttons)-1]
	r.use(who, usable{label: move.Label, control: move.Control, source: board})
	return r.forfeit(who)
}

func (r *room) say(key string, args ...any) string {
	return r.app.Router.Catalogue.In(r.language).Say(key, args...)
}

func (r *room) has(text string, wanted ...string) {
	r.t.Helper()
	for _, want := range wanted {
		if unwanted, negated := strings.CutPrefix(want, "!"); strings.Contains(text, unwanted) == negated {
			r.t.Fatalf("want %q in:\n%s", want, text)
		}
	}
}

func (r *room) note(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	fmt.Fprintf(&r.log, "\n> "+format+"\n", args...)
}

func (r *room) show(p *post, m chat.Message) {
	checkLimits(r.t, m)
	p.Message = m
	r.log.WriteString(transcribe(m, p.only != ""))
}

func (r *room) Edit(_ context.Context, at chat.Address, m chat.Message) error {
	if r.beforeEdit != nil {
		if err := r.beforeEdit(at); err != nil {
			return err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.posts {
		if !p.deleted && (slices.Contains(p.tokens, at.Token) || at.Token == "" && at.Message == p.id) {
			r.show(p, m)
			return nil
		}
	}
	return chat.ErrGone
}

func (r *room) Post(_ context.Context, channel, key string, m chat.Message) (chat.Address, error) {
	at := chat.Address{Channel: channel, Message: key}
	if r.beforePost != nil {
		if err := r.beforePost(); err != nil {
			return chat.Address{}, err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.ContainsFunc(r.posts, func(p *post) bool { return p.id == key }) {
		r.posts = append(r.posts, &post{id: key})
		r.show(r.posts[len(r.posts)-1], m)
	}
	return at, nil
}

type answerer struct {
	*room
	pending
	text string
}

func (*answerer) Defer(context.Context, bool) error { return nil }

func (a *answerer) Send(_ context.Context, reply chat.Reply) (chat.Address, error) {
	request := a.pending.request
	if a.beforeLanding != nil {
		a.beforeLanding(&request)
	}
	if a.failAnswers != nil {
		return chat.Address{}, a.failAnswers
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.form = reply.Form; a.form != nil {
		checkForm(a.t, a.form)
		a.forms[request.Person.ID], a.text = a.pending, chat.Lines(a.form.Title, a.form.Label, a.form.Value)
		fmt.Fprintf(&a.log, "(form)\n%s\n", a.text)
		return chat.Address{}, nil
	} else if reply.Unchanged {
		a.text = "(unchanged)"
		return chat.Address{}, nil
	}
	add := func(private bool) *post {
		a.posts = append(a.posts, &post{id: fmt.Sprint(request.ID, private), only: map[bool]string{true: request.Person.ID}[private]})
		return a.posts[len(a.posts)-1]
	}
	if reply.Leaves != nil {
		a.show(a.source, *reply.Leaves)
	}
	target, token := a.source, "token-"+request.ID
	if !reply.Update {
		target = add(reply.Message.Private)
	}
	target.tokens = append(target.tokens, token)
	a.show(target, reply.Message)
	if reply.Notice != "" {
		a.show(add(true), chat.Message{Text: reply.Notice})
	}
	a.text = chat.Lines(reply.Message.Text, reply.Notice)
	if a.isInServer {
		return chat.Address{Token: token, Channel: a.group, Message: target.id}, nil
	}
	return chat.Address{Token: token}, nil
}

func withZone(t testing.TB, name string) func(*app.Options) {
	zone, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return func(o *app.Options) { o.Zone = zone }
}
