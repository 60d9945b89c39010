package bottest

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/chat"
)

type Pending struct {
	Request chat.Request
	Source  *Post
	form    *chat.Form
}

func (r *Room) Person(key string) chat.Person {
	return chat.Person{ID: "id-of-" + key, Name: cmp.Or(r.Names[key], key)}
}

func (r *Room) Request(who string, request chat.Request) chat.Request {
	request.ID = strconv.FormatInt(1e18+r.Serial.Add(1), 10)
	request.Person = r.Person(who)
	request.Group = r.Group
	request.Channel = r.Group
	request.Language = r.Language
	request.CanAttach = !r.Bare
	request.CanPost = r.IsInServer
	request.CanManage = !r.IsInServer || who == "admin"
	request.IsModerator = r.IsInServer && request.CanManage
	return request
}

// Deliver returns all the text that the request brought about directly.
func (r *Room) Deliver(to *app.App, p Pending) string {
	r.mu.Lock()
	r.Last = p
	r.mu.Unlock()
	answer := &answerer{Room: r, Pending: p}
	to.Router.Serve(context.Background(), &p.Request, answer)
	if r.BeforeEdit == nil {
		to.Repainter.Settle()
	}
	return answer.text
}

func (r *Room) Redeliver() string { return r.Deliver(r.App, r.Last) }

// Command takes the first option's value, then pairs of names and values.
func (r *Room) Command(who, name string, values ...string) string {
	request := r.Request(who, chat.Request{Kind: chat.Typed, Command: name, Options: map[string]string{}})
	options := r.App.Router.Commands[slices.IndexFunc(r.App.Router.Commands, func(c chat.Command) bool {
		return c.Name == name
	})].Options
	if len(values) > 0 {
		values = append([]string{options[0].Name}, values...)
	}
	for i := 0; i < len(values); i += 2 {
		request.Options[values[i]] = values[i+1]
		if values[i] == "opponent" || values[i] == "player" {
			request.Named = r.Person(values[i+1])
		}
	}
	r.Note("%s: /%s %.80s", who, name, strings.Join(values, " "))
	return r.Deliver(r.App, Pending{Request: request})
}

// Apply uses a message's command on a message.
func (r *Room) Apply(who, name, text string) string {
	r.Note("%s: %s on %.80q", who, name, text)
	request := chat.Request{Kind: chat.Typed, Command: name, Value: text, Named: r.Person(who)}
	return r.Deliver(r.App, Pending{Request: r.Request(who, request)})
}

type Usable struct {
	Label   string
	Control chat.Control
	Value   string
	Source  *Post
}

// Controls lists what a person can use, newest message first.
func (r *Room) Controls(who string) (all []Usable) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range slices.Backward(r.Posts) {
		if p.Deleted || p.Only != "" && p.Only != r.Person(who).ID {
			continue
		}
		for _, row := range p.Rows {
			for _, b := range row.Buttons {
				if !b.Disabled {
					all = append(all, Usable{Label: b.Label, Control: b.Control, Source: p})
				}
			}
			for _, entry := range cmp.Or(row.Menu, &chat.Menu{}).Entries {
				all = append(all, Usable{entry.Label, row.Menu.Control, entry.Value, p})
			}
		}
	}
	return all
}

func (r *Room) Find(who, label string) Usable {
	r.T.Helper()
	for _, u := range r.Controls(who) {
		if strings.Contains(u.Label, label) {
			return u
		}
	}
	r.T.Fatalf("%s sees no control %q; the newest public message is:\n%s", who, label, r.Board().Text)
	return Usable{}
}

func (r *Room) Pressing(who string, u Usable) Pending {
	request := r.Request(who, chat.Request{Kind: chat.Pressed, Control: u.Control, Value: u.Value})
	if u.Source != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		request.Source = u.Source.Text
		request.SourceFiles = chat.UploadsOf(u.Source.Files)
	}
	return Pending{Request: request, Source: u.Source}
}

func (r *Room) Use(who string, u Usable) string {
	r.Note("%s: press %s", who, u.Label)
	return r.Deliver(r.App, r.Pressing(who, u))
}

func (r *Room) Press(who, label string) string {
	r.T.Helper()
	return r.Use(who, r.Find(who, label))
}

func (r *Room) Fill(who, text string, files ...chat.File) string {
	open, isOpen := r.Forms[r.Person(who).ID]
	if !isOpen {
		r.T.Fatalf("%s has no form open", who)
	}
	delete(r.Forms, r.Person(who).ID)
	r.Note("%s: fill %s", who, text)
	filled := r.Pressing(who, Usable{Control: open.form.Control, Value: text, Source: open.Source})
	filled.Request.Kind = chat.Submitted
	filled.Request.Files = chat.UploadsOf(files)
	return r.Deliver(r.App, filled)
}

// Board is the newest public message.
func (r *Room) Board() *Post {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range slices.Backward(r.Posts) {
		if p.Only == "" && !p.Deleted {
			return p
		}
	}
	return &Post{}
}

// Together has people press at one moment, on the given copies of the bot in turn.
func (r *Room) Together(copies []*app.App, label string, people ...string) {
	var presses []Pending
	for _, who := range people {
		presses = append(presses, r.Pressing(who, r.Find(who, label)))
	}
	var all sync.WaitGroup
	for i, press := range presses {
		all.Go(func() { r.Deliver(copies[i%len(copies)], press) })
	}
	all.Wait()
}

func (r *Room) Suggest(command, option, typed string) []chat.Choice {
	typing := chat.Request{Kind: chat.Typing, Command: command, Focused: option, Options: map[string]string{option: typed}}
	request := r.Request("ann", typing)
	got := &unshown{}
	r.App.Router.Serve(context.Background(), &request, got)
	return got.choices
}

// Serve answers a request and keeps nothing of it, for benchmarks.
func (r *Room) Serve(who string, request chat.Request) {
	request = r.Request(who, request)
	r.App.Router.Serve(context.Background(), &request, &unshown{})
}

// unshown takes an answer without showing it.
type unshown struct{ choices []chat.Choice }

func (*unshown) Defer(context.Context, bool) error { return nil }

func (u *unshown) Send(_ context.Context, reply chat.Reply) (chat.Address, error) {
	u.choices = reply.Choices
	return chat.Address{Token: "token"}, nil
}

// Set takes pairs of options and values.
func (r *Room) Set(who string, pairs ...string) string {
	request := r.Request(who, chat.Request{Kind: chat.Typed, Command: "settings", Options: map[string]string{}})
	for pair := range slices.Chunk(pairs, 2) {
		request.Options[pair[0]] = pair[1]
	}
	return r.Deliver(r.App, Pending{Request: request})
}
