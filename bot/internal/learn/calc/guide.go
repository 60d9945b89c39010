package calc

import (
	"context"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
)

const (
	guideRoute = "guide"  // shows a page
	runRoute   = "run"    // runs a command, with values for its first options
	runOnRoute = "run_on" // runs a command on the puzzle chosen in a menu

	playPage, commandsPage = "play", "commands"
)

func (h Help) guideRoutes() chat.Routes {
	return chat.Routes{
		guideRoute: {Handle: h.guide}, runRoute: {Handle: h.run},
		runOnRoute: {Handle: h.runOn},
	}
}

func runControl(command string, values ...string) chat.Control {
	return chat.NewControl(runRoute, command, strings.Join(values, ":"))
}

// CheckButton leads to /check for a puzzle.
func CheckButton(v *locale.Voice, game puzzle.Puzzle) chat.Button {
	return chat.Button{Control: runControl("check", game.Name), Label: v.Say("help.button.check"), Emoji: "🔎"}
}

// overview offers three things to do, and leaves the rest a press away.
func (h Help) overview(v *locale.Voice) chat.Reply {
	more := append(h.Games.WithCommands().Buttons(v, helpRoute), chat.Buttons(
		chat.Button{Control: chat.NewControl(catalogueRoute), Label: v.Say("help.button.puzzles"), Emoji: "📚"},
		chat.Button{Control: runControl("study"), Label: v.Say("help.button.study")},
		chat.Button{Control: chat.NewControl(guideRoute, commandsPage), Label: v.Say("help.button.commands")}))
	return chat.Private(chat.Paragraphs(v.Say("help.intro", "count", len(h.Games)),
		chat.Lines(v.Say("help.pick"), chat.Small(v.Say("help.stored")), chat.Small(v.Say("help.credit")))),
		slices.Insert(more, 0, chat.Buttons(
			chat.Button{Control: chat.NewControl(pasteRoute), Label: v.Say("help.button.solve"), Emoji: "🧮", Primary: true},
			chat.Button{
				Control: chat.NewControl(guideRoute, playPage), Label: v.Say("help.button.play"), Emoji: "🎮", Primary: true,
			},
			chat.Button{Control: runControl("check"), Label: v.Say("help.button.check"), Emoji: "🔎", Primary: true}))...)
}

func (h Help) guide(_ context.Context, r *chat.Request) (chat.Reply, error) {
	switch args, _ := r.Control.Args(1); {
	case slices.Equal(args, []string{playPage}):
		return chat.Private(r.Say("help.page.play"),
			append(h.TableGames.Buttons(r.Voice, runRoute+":play"), chat.Buttons(
				chat.Button{Control: runControl("night"), Label: r.Say("help.button.night"), Emoji: "🌙"},
				chat.Button{Control: runControl("daily"), Label: r.Say("help.button.daily"), Emoji: "📅"}))...), nil
	case slices.Equal(args, []string{commandsPage}):
		return chat.Private(h.commandList(r.Voice)), nil
	}
	return chat.Reply{}, chat.ErrUnknownControl
}

func (h Help) commandList(v *locale.Voice) string {
	var lines []string
	for _, command := range h.Commands() {
		name := chat.CommandLine(v.Say(command.NameKey()))
		if command.OnMessage {
			name = "**" + v.Say(command.NameKey()) + "**:"
		}
		lines = append(lines, name+" "+v.Say(command.AboutKey()))
	}
	return chat.Lines(lines...)
}

// run answers as if the command had been typed. If it still lacks a required option, it offers that one's choices.
func (h Help) run(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	args, err := r.Control.Args(2)
	if err != nil {
		return chat.Reply{}, err
	}
	at := slices.IndexFunc(h.Commands(), func(c chat.Command) bool { return c.Name == args[0] })
	if at < 0 {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	command, values := h.Commands()[at], strings.FieldsFunc(args[1], func(r rune) bool { return r == ':' })
	r.Options = map[string]string{}
	for i, option := range command.Options {
		takesAnyPuzzle := option.Name == puzzle.GameOption && option.Choices == nil
		switch {
		case i < len(values) && (slices.Contains(option.Choices, values[i]) || takesAnyPuzzle):
			r.Options[option.Name] = values[i]
		case option.Required && takesAnyPuzzle:
			return h.catalogue(ctx, r, struct{ Order shelf.Order }{})
		case i < len(values), option.Required && option.Choices == nil:
			return chat.Reply{}, chat.ErrUnknownControl
		case option.Required:
			return offer(r.Voice, command, values, option), nil
		}
	}
	reply, err := command.Handle(ctx, r)
	reply.Message.Private = reply.Message.Private || command.Private != nil && command.Private(r)
	return reply, err
}

// runOn puts its answer in the place of the menu.
func (h Help) runOn(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	args, err := r.Control.Args(2)
	if err != nil {
		return chat.Reply{}, err
	}
	r.Control = runControl(args[0], r.Value)
	reply, err := h.run(ctx, r)
	reply.Update = true
	return reply, err
}

func offer(v *locale.Voice, command chat.Command, values []string, option chat.Option) chat.Reply {
	var buttons []chat.Button
	for _, choice := range option.Choices {
		buttons = append(buttons, chat.Button{
			Control: runControl(command.Name, append(slices.Clip(values), choice)...), Label: v.Say(chat.ChoiceKey(choice)),
		})
	}
	return chat.Private(chat.Lines("**"+v.Say(command.AboutKey())+"**", v.Say(option.About)), chat.InRows(buttons)...)
}
