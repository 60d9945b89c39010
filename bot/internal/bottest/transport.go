package bottest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
)

type Post struct {
	chat.Message
	ID      string
	Only    string
	Tokens  []string
	Deleted bool
}

func (r *Room) Note(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	fmt.Fprintf(&r.Log, "\n> "+format+"\n", args...)
}

func (r *Room) show(p *Post, m chat.Message) {
	checkLimits(r.T, m)
	p.Message = m
	r.Log.WriteString(Transcribe(m, p.Only != ""))
}

func (r *Room) Edit(_ context.Context, at chat.Address, m chat.Message) error {
	if r.BeforeEdit != nil {
		if err := r.BeforeEdit(at); err != nil {
			return err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.Posts {
		if slices.Contains(p.Tokens, at.Token) || at.Token == "" && at.Message == p.ID {
			if p.Deleted {
				return chat.ErrDeleted
			}
			r.show(p, m)
			return nil
		}
	}
	return chat.ErrGone
}

func (r *Room) Post(_ context.Context, channel, key string, m chat.Message) (chat.Address, error) {
	at := chat.Address{Channel: channel, Message: key}
	if r.BeforePost != nil {
		if err := r.BeforePost(); err != nil {
			return chat.Address{}, err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.ContainsFunc(r.Posts, func(p *Post) bool { return p.ID == key }) {
		r.Posts = append(r.Posts, &Post{ID: key})
		r.show(r.Posts[len(r.Posts)-1], m)
	}
	return at, nil
}

type answerer struct {
	*Room
	Pending
	text string
}

func (*answerer) Defer(context.Context, bool) error { return nil }

func (a *answerer) Send(_ context.Context, reply chat.Reply) (chat.Address, error) {
	request := a.Pending.Request
	if a.BeforeLanding != nil {
		a.BeforeLanding(&request)
	}
	if a.FailAnswers != nil {
		return chat.Address{}, a.FailAnswers
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.form = reply.Form
	if a.form != nil {
		checkForm(a.T, a.form)
		if a.App.Router.MayDefer(&request) {
			a.T.Errorf("the form %q answers a request that a slow moment would defer, and Discord then refuse", a.form.Title)
		}
		a.Forms[request.Person.ID], a.text = a.Pending, chat.Lines(a.form.Title, a.form.Label, a.form.Value)
		fmt.Fprintf(&a.Log, "(form)\n%s\n", a.text)
		return chat.Address{}, nil
	} else if reply.Unchanged {
		a.text = "(unchanged)"
		return chat.Address{}, nil
	}
	add := func(private bool) *Post {
		a.Posts = append(a.Posts, &Post{
			ID: fmt.Sprint(request.ID, private), Only: map[bool]string{true: request.Person.ID}[private],
		})
		return a.Posts[len(a.Posts)-1]
	}
	if reply.Leaves != nil && request.Kind == chat.Typed {
		a.show(add(true), *reply.Leaves)
	} else if reply.Leaves != nil {
		a.show(a.Source, *reply.Leaves)
	}
	target, token := a.Source, "token-"+request.ID
	if !reply.Update {
		target = add(reply.Message.Private)
	}
	target.Tokens = append(target.Tokens, token)
	a.show(target, reply.Message)
	if reply.Notice != "" {
		a.show(add(true), chat.Message{Text: reply.Notice, Rows: reply.NoticeRows})
	}
	a.text = chat.Lines(reply.Message.Text, reply.Notice)
	if a.IsInServer {
		return chat.Address{Token: token, Channel: a.Group, Message: target.ID}, nil
	}
	return chat.Address{Token: token}, nil
}

// Transcribe writes a message as text. After a control, * marks it as primary or selected, ! as dangerous,
// and - as disabled.
func Transcribe(m chat.Message, private bool) string {
	text := m.Text + "\n"
	if private {
		text = "(private)\n" + text
	}
	for _, file := range m.Files {
		text += fmt.Sprintf("(%s: %s)\n", file.Name, file.Alt)
	}
	for _, row := range m.Rows {
		var labels []string
		for _, button := range row.Buttons {
			labels = append(labels, "["+button.Label+"]"+
				markIf(button.Primary, "*")+markIf(button.Danger, "!")+markIf(button.Disabled, "-"))
		}
		if row.Menu != nil {
			for _, entry := range row.Menu.Entries {
				labels = append(labels, "{"+entry.Label+"}"+markIf(entry.Selected, "*"))
			}
		}
		text += strings.Join(labels, " ") + "\n"
	}
	return text
}

func markIf(holds bool, mark string) string {
	if holds {
		return mark
	}
	return ""
}
