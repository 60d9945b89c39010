package live

import (
	"context"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
)

// Edition tells a subject's messages apart. Controls hold it, so that a press says which message it was on.
type Edition struct {
	Number int
	// IsOwn is set if the message is one person's own view of the subject.
	IsOwn bool
}

// IsAside is true of the zero Edition, which is of a private message that does not show the subject,
// such as a question.
func (e Edition) IsAside() bool { return e == Edition{} }

// IsPrivate reports whether only one person sees the message.
func (e Edition) IsPrivate() bool { return e.IsOwn || e.IsAside() }

const ownMark = "p"

// MarshalText writes an Edition for a control.
func (e Edition) MarshalText() ([]byte, error) {
	if e.IsOwn {
		return []byte(ownMark + strconv.Itoa(e.Number)), nil
	}
	return []byte(strconv.Itoa(e.Number)), nil
}

// UnmarshalText reads what MarshalText wrote.
func (e *Edition) UnmarshalText(text []byte) error {
	digits, isOwn := strings.CutPrefix(string(text), ownMark)
	number, err := strconv.ParseUint(digits, 10, 31)
	*e = Edition{int(number), isOwn}
	return err
}

// Press is a press on a subject's public message, once it has been carried out.
type Press struct {
	On Edition
	// Newest is the latest public edition that is known to have landed.
	Newest store.Message
	// IsBehind is set if the pressed message may not show the subject as it is now.
	IsBehind bool
	// Notice is for the presser alone.
	Notice string
	// Below, if set, is the answer, and goes under the pressed message.
	Below *chat.Reply
	// Show answers with the pressed edition as it is now, and tracks it. Moved is what it becomes if a later one exists.
	Show  func() chat.Reply
	Moved func() chat.Message
}

// Answer chooses what becomes of the pressed message, and what the presser is told.
func (p Press) Answer() chat.Reply {
	isSuperseded := p.On.Number < p.Newest.Edition
	switch {
	case p.Below != nil && isSuperseded:
		p.Below.Leaves = new(p.Moved())
		return *p.Below
	case p.Below != nil && p.IsBehind:
		// The token of this press will edit the answer, so the pressed message is shown without being tracked.
		shown := p.Show()
		p.Below.Leaves = &shown.Message
		return p.Below.Then(func(ctx context.Context, _ chat.Address) { shown.After(ctx, chat.Address{}) })
	case p.Below != nil:
		return *p.Below
	case p.Notice != "" && !p.IsBehind:
		return chat.Private(p.Notice)
	case isSuperseded:
		return chat.Reply{Update: true, Message: p.Moved(), Notice: p.Notice}
	case !p.IsBehind:
		return chat.Reply{Unchanged: true}
	}
	reply := p.Show()
	reply.Update = true
	reply.Notice = p.Notice
	return reply
}
