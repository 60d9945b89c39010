package chat

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

// Handler answers a request. Its error is a *Refusal, or a fault to log.
type Handler func(ctx context.Context, r *Request) (Reply, error)

// Command is a slash command, or one in a message's menu.
// Its words are under "command.NAME.name" and "command.NAME.about".
type Command struct {
	Name string
	// OnMessage puts the command into a message's menu. It then has no options, and its name may hold spaces.
	OnMessage bool
	Options   []Option
	Handle    Handler
	// Private tells from the request alone whether only the asker will see the answer. Nil means no.
	Private func(r *Request) bool
	// OpensForm is as for a Route.
	OpensForm func(r *Request) bool
}

// OptionType is the type of an option's value.
type OptionType int

// The option types.
const (
	TextOption OptionType = iota
	FlagOption
	PersonOption
	FileOption
)

// Option is a command's option. Its name is under "option.NAME", and each choice's under "CHOICE.title".
type Option struct {
	Name  string
	About string // a catalogue key
	// Like, if set, is another option, whose name this one has in the other languages.
	Like     string
	Type     OptionType
	Required bool
	Choices  []string
	// Suggest, if set, completes it.
	Suggest Handler
}

func (c Command) key() string {
	return "command." + strings.ToLower(strings.ReplaceAll(c.Name, " ", "_"))
}

// NameKey is the catalogue key of the command's name.
func (c Command) NameKey() string { return c.key() + ".name" }

// AboutKey is the catalogue key of the command's description.
func (c Command) AboutKey() string { return c.key() + ".about" }

// NameKey is the catalogue key of the option's name.
func (o Option) NameKey() string { return "option." + cmp.Or(o.Like, o.Name) }

// ChoiceKey is the catalogue key of a choice's name.
func ChoiceKey(choice string) string { return choice + ".title" }

// Route answers the controls that name it.
type Route struct {
	Handle Handler
	// OpensForm tells from the request alone whether the answer may be a form, which cannot be deferred,
	// and so gets little time. Nil means no.
	OpensForm func(r *Request) bool
}

// Always is true of every request.
func Always(*Request) bool { return true }

func holds(test func(*Request) bool, r *Request) bool { return test != nil && test(r) }

// Routes maps a control's route to its handler.
type Routes map[string]Route

// JoinRoutes fails if two sets claim one route, since the second would take over the first one's posted buttons.
func JoinRoutes(sets ...Routes) (Routes, error) {
	all := Routes{}
	for _, set := range sets {
		for name, route := range set {
			if _, taken := all[name]; taken {
				return nil, fmt.Errorf("the route %q is registered twice", name)
			}
			all[name] = route
		}
	}
	return all, nil
}
