// Package console is the chat in a terminal: the same commands, handlers and replies, among made-up players.
package console

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games"
)

// maxLine leaves room for a command around the longest input.
const maxLine = games.MaxInput + 256

const room = "local"

// Console turns typed lines into requests.
type Console struct {
	Router   *chat.Router
	Screen   *Screen
	Language locale.Language
	// Settle waits for the edits that a request has set off, so that they print before the next prompt.
	Settle func()

	typist string
	form   *openForm
}

type openForm struct {
	chat.Form
	source *post
}

// personNamed makes up a player. The id holds the name, so that a mention can be shown.
func personNamed(name string) chat.Person {
	name = chat.CleanName(strings.TrimPrefix(name, "@"))
	return chat.Person{ID: hex.EncodeToString([]byte(name)), Name: name}
}

func (c *Console) voice() *locale.Voice { return c.Router.Catalogue.In(c.Language) }

func (c *Console) person() chat.Person {
	if c.typist == "" {
		return personNamed("Player")
	}
	return personNamed(c.typist)
}

// Prompt shows who is typing.
func (c *Console) Prompt() string { return c.person().Name + "> " }

// tell prints a message of the console's own.
func (c *Console) tell(key string, args ...any) { c.Screen.say(c.voice().Say(key, args...)) }

// means reports whether a line is the word for a key, in any language.
func (c *Console) means(line, key string) bool {
	return slices.ContainsFunc(c.Router.Catalogue.Voices(), func(v *locale.Voice) bool { return v.Say(key) == line })
}

// Enter acts on one line, and reports false if it asks to quit.
func (c *Console) Enter(ctx context.Context, line string) bool {
	if len(line) > maxLine {
		c.tell("problem.too_long", "want", games.MaxInput)
		return true
	}
	line = strings.TrimSpace(strings.ToValidUTF8(line, "\ufffd"))
	word, rest := cut(line)
	form := c.form
	c.form = nil
	switch {
	case line == "" && (form == nil || !form.IsOptional || form.FileLabel != ""):
	case line == "exit", c.means(line, "console.quit"):
		return false
	case line == "?", c.means(line, "command.help.name"):
		c.tell("console.usage")
	case word == "as" && personNamed(rest).Name != "":
		c.typist = rest
	case word == "lang" && string(c.Router.Catalogue.In(locale.Language(rest)).Language) == rest:
		c.Language = locale.Language(rest)
	case form != nil && form.FileLabel != "" && isFile(line):
		c.send(ctx, chat.Request{Kind: chat.Submitted, Control: form.Control, Files: uploadOf(line)}, form.source)
	case strings.HasPrefix(line, "/"):
		c.command(ctx, line)
	case form != nil && chat.Length(line) > form.MaxLength:
		c.form = form
		c.tell("console.form.too_long", "most", form.MaxLength)
	case form != nil:
		if form.FileLabel != "" {
			line = strings.ReplaceAll(line, `\n`, "\n")
		}
		c.send(ctx, chat.Request{Kind: chat.Submitted, Control: form.Control, Value: line}, form.source)
	default:
		c.press(ctx, line)
	}
	return true
}

func (c *Console) command(ctx context.Context, line string) {
	request, refusal := parseCommand(line, c.Router.Commands, c.Router.Catalogue)
	if refusal != nil {
		c.tell(refusal.Key, refusal.Args...)
		return
	}
	c.send(ctx, request, nil)
}

func (c *Console) press(ctx context.Context, line string) {
	source, chosen, found := c.Screen.find(c.person(), line)
	if _, err := strconv.Atoi(line); !found && err == nil {
		c.tell("console.no_control")
	} else if !found {
		c.tell("console.usage")
	} else {
		pressed := chat.Request{Kind: chat.Pressed, Control: chosen.control, Value: chosen.value}
		c.send(ctx, pressed, source)
	}
}

func (c *Console) send(ctx context.Context, r chat.Request, source *post) {
	r.ID = rand.Text()[:16]
	r.Person = c.person()
	r.Group = room
	r.Channel = room
	r.Language = c.Language
	r.CanAttach = true
	r.CanPost = true
	r.CanManage = true
	if source != nil {
		r.Source, r.SourceFiles = c.Screen.contentOf(source)
	} else if r.Options == nil { // the text of a message command stands for one's own message
		r.Named = r.Person
	}
	c.Router.Serve(ctx, &r, responder{c, source})
	c.Settle()
}

type responder struct {
	*Console
	source *post
}

// Defer does nothing, since a terminal sets no deadline.
func (responder) Defer(context.Context, bool) error { return nil }

func (r responder) Send(_ context.Context, reply chat.Reply) (chat.Address, error) {
	if form := reply.Form; form != nil {
		r.form = &openForm{*form, r.source}
		r.tell("console.form", "title", form.Title, "label", form.Label, "hint", form.Placeholder)
		if form.FileLabel != "" {
			r.tell("console.form.file")
		} else if form.Value != "" {
			r.tell("console.form.before", "text", chat.Code(form.Value))
		}
		return chat.Address{}, nil
	} else if reply.Unchanged {
		return chat.Address{}, nil
	}
	if reply.Leaves != nil && r.source == nil {
		r.source = r.newPost(true)
	}
	if reply.Leaves != nil {
		if err := r.Screen.leave(r.source, *reply.Leaves); err != nil {
			return chat.Address{}, err
		}
	}
	target := r.source
	if !reply.Update || target == nil {
		target = r.newPost(reply.Message.Private)
	}
	err := r.Screen.show(target, reply.Message)
	if err == nil && reply.Notice != "" {
		err = r.Screen.show(r.newPost(true), chat.Message{Text: reply.Notice, Rows: reply.NoticeRows})
	}
	return target.address, err
}

func (c *Console) newPost(private bool) *post {
	p := &post{address: chat.Address{Token: rand.Text()}}
	if private {
		p.only = c.person().ID
		p.caption = c.voice().Say("console.private", "name", chat.Escape(c.person().Name))
	}
	return p
}
