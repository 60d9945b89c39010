// Package chat is the vocabulary of every handler and transport, and the router between them.
package chat

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// Kind is what a person did.
type Kind int

// The kinds. The zero Kind is a request that the transport could not read.
const (
	Typed     Kind = iota + 1 // sent a command
	Typing                    // is typing an option
	Pressed                   // used a button or a menu
	Submitted                 // sent a form
)

// Person is somebody in the chat. Name is as CleanName leaves it, and not yet escaped.
type Person struct {
	ID, Name string
	IsBot    bool
}

// Request is one thing that a person did.
type Request struct {
	ID       string // the same if the request is delivered again
	Kind     Kind
	Person   Person
	Group    string // the server, or the DM
	Channel  string
	Language locale.Language // the person's own, until the router puts the nearest that the bot speaks
	// CanAttach is false where the bot may not send files.
	CanAttach bool
	// CanPost is set where the bot may post in the channel without being asked.
	CanPost bool
	// CanManage is set for somebody who may change the group's settings.
	CanManage bool
	// IsModerator is set for somebody who may overrule others. In a DM everybody can manage, and nobody is one.
	IsModerator bool
	// IsForcedPrivate is set where the server makes every reply private.
	IsForcedPrivate bool
	// Received is when the request arrived, if that was before it was served.
	Received time.Time

	Command string
	Options map[string]string
	Named   Person // the value of a person option
	Focused string // the option that is being typed
	// ReadFile, if set, fetches the text file of the message that a command was used on. Its error is a *Refusal.
	ReadFile func(ctx context.Context) (string, error)

	Control Control
	Value   string // the menu entry chosen, the text of the form, or that of the message that a command was used on
	Source  string // the text of the message whose control was used

	// Voice speaks Language. The router sets it.
	*locale.Voice
}

// Flag returns a yes-or-no option.
func (r *Request) Flag(name string, otherwise bool) bool {
	if value, err := strconv.ParseBool(r.Options[name]); err == nil {
		return value
	}
	return otherwise
}

// Control identifies a button, menu or form: "1:route:argument:…".
// Posted messages hold these for good, so a route's arguments never change their meaning.
type Control string

const controlFormat = "1:"

// NewControl names a route and its arguments. Only the last argument may hold a colon.
func NewControl(route string, args ...string) Control {
	return Control(controlFormat + route + ":" + strings.Join(args, ":"))
}

// Fits reports whether the control is within Discord's limit, which only what people type can pass.
func (c Control) Fits() bool { return Length(string(c)) <= MaxControl }

// Route returns the control's route, or "" if it has another format.
func (c Control) Route() string {
	rest, known := strings.CutPrefix(string(c), controlFormat)
	if route, _, found := strings.Cut(rest, ":"); known && found {
		return route
	}
	return ""
}

// Args returns the control's arguments, or ErrUnknownControl unless there are count of them.
func (c Control) Args(count int) ([]string, error) {
	parts := strings.SplitN(string(c), ":", count+2)
	if len(parts) != count+2 {
		return nil, ErrUnknownControl
	}
	return parts[2:], nil
}

// Numbers reads arguments that must be whole numbers.
func Numbers(args ...string) ([]int, error) {
	numbers := make([]int, len(args))
	for i, arg := range args {
		number, err := strconv.ParseUint(arg, 10, 31)
		if err != nil {
			return nil, ErrUnknownControl
		}
		numbers[i] = int(number)
	}
	return numbers, nil
}
