package calc

import (
	"context"
	"maps"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

const helpRoute, trapsRoute = "help", "traps"

// Help explains the bot and its games.
type Help struct {
	Games puzzle.List
	// Commands returns the table that this help is itself a part of.
	Commands func() []chat.Command
	// Solve answers the cases in a request's Value.
	Solve chat.Handler
}

// Command returns /help.
func (h Help) Command() chat.Command {
	return chat.Command{
		Name:    "help",
		Options: []chat.Option{h.Games.Option(false)},
		Private: func(*chat.Request) bool { return true },
		Handle: func(_ context.Context, r *chat.Request) (chat.Reply, error) {
			if name := r.Options[puzzle.GameOption]; name != "" {
				return h.game(r.Voice, name)
			}
			return h.overview(r.Voice), nil
		},
	}
}

// Routes answers help's buttons.
func (h Help) Routes() chat.Routes {
	route := func(page func(*locale.Voice, string) (chat.Reply, error)) chat.Route {
		return chat.Route{Handle: func(_ context.Context, r *chat.Request) (chat.Reply, error) {
			args, err := r.Control.Args(1)
			if err != nil {
				return chat.Reply{}, err
			}
			return page(r.Voice, args[0])
		}}
	}
	routes := chat.Routes{
		helpRoute: route(h.game), puzzle.RulesRoute: route(h.rules), trapsRoute: route(h.traps), hintRoute: {Handle: h.hint},
	}
	maps.Copy(routes, h.guideRoutes())
	return routes
}

func (h Help) game(v *locale.Voice, name string) (chat.Reply, error) {
	game, err := h.Games.Find(name)
	if err != nil {
		return chat.Reply{}, err
	}
	example := game.Examples[0].Input
	input, err := puzzle.InputOf(game, example)
	if err != nil {
		return chat.Reply{}, err
	}
	worked := input.Explain(v)
	page := func(steps string) string {
		return chat.Paragraphs(
			chat.Lines(puzzle.Heading(v, game.Name), howToPlay(v, game)),
			chat.Lines(v.Say("help.puzzle"), v.Say(name+".rules")),
			chat.Lines(chat.Code(invocation(v, game, example)), worked.Answer, steps),
			chat.Small(v.Say("help.commands")),
		)
	}
	steps, _ := worked.Text(chat.MaxText - chat.Length(page("\n")))
	reply := chat.Private(page(steps))
	if chat.Length(reply.Message.Text) > chat.MaxText { // running the example gives its steps
		reply = chat.Private(page(""))
	}
	var buttons []chat.Button
	if game.Table != nil {
		buttons = append(buttons, chat.Button{
			Control: puzzle.RulesControl(game.Name), Label: v.Say("help.table_rules"), Emoji: "📖",
		})
	}
	if game.Coach != nil {
		buttons = append(buttons, HintButton(v, game),
			chat.Button{Control: chat.NewControl(trapsRoute, name), Label: v.Say("help.traps"), Emoji: "🪤"})
	}
	if buttons != nil {
		reply.Message.Rows = []chat.Row{chat.Buttons(buttons...)}
	}
	return reply, nil
}

func howToPlay(v *locale.Voice, game puzzle.Puzzle) string {
	var lines []string
	if game.Table != nil {
		lines = append(lines, v.Say("help.play", "game", puzzle.Title(v, game.Name)), puzzle.TableRules(v, game.Name))
	}
	if game.Daily != nil {
		lines = append(lines, v.Say("help.daily", "game", puzzle.Title(v, game.Name)))
	}
	return chat.Lines(lines...)
}

// traps shows the smallest input for each mistake.
func (h Help) traps(v *locale.Voice, name string) (chat.Reply, error) {
	game, err := h.Games.Find(name)
	if err != nil {
		return chat.Reply{}, err
	}
	lines := []string{puzzle.Heading(v, game.Name), v.Say("help.traps.intro")}
	for _, mistake := range game.Coach.Mistakes {
		traps := game.Coach.Traps()
		if i := slices.IndexFunc(traps, func(trap coach.Trap) bool { return trap.Mistake == mistake.Name }); i >= 0 {
			lines = append(lines, chat.Code(traps[i].String())+" → ||"+string(traps[i].Answer())+"||",
				chat.Small(puzzle.MistakeName(v, mistake.Name)))
		}
	}
	return chat.Private(chat.Lines(lines...)), nil
}

func (h Help) rules(v *locale.Voice, name string) (chat.Reply, error) {
	game, err := h.Games.AtTables().Find(name)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Private(chat.Paragraphs(chat.Lines(puzzle.Heading(v, game.Name), puzzle.TableRules(v, game.Name)),
		v.Say("table.rules"))), nil
}
