package calc

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

const helpRoute, trapsRoute = "help", "traps"

// Help explains the bot and its games.
type Help struct {
	Games, TableGames puzzle.List
	// Commands returns the table that this help is itself a part of.
	Commands func() []chat.Command
	// Passed lists the puzzles that a person has passed.
	Passed func(ctx context.Context, person string) ([]string, error)
	// IsSitting reports whether a person's clock is running in a mock test that has a puzzle.
	IsSitting func(ctx context.Context, person, puzzle string) (bool, error)
}

var errWithheld = chat.Refuse("help.withheld")

// isWithheld is false while the database is out of reach, since help needs none.
func (h Help) isWithheld(ctx context.Context, r *chat.Request, game puzzle.Puzzle) bool {
	isSitting, _ := h.IsSitting(ctx, r.Person.ID, game.Name)
	return isSitting
}

// Command returns /help.
func (h Help) Command() chat.Command {
	return chat.Command{
		Name:    "help",
		Options: []chat.Option{h.Games.Completed(puzzle.GameOption, false)},
		Private: func(*chat.Request) bool { return true },
		Handle: func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
			if r.Options[puzzle.GameOption] == "" {
				return h.overview(r.Voice), nil
			}
			game, err := h.Games.Typed(r.Voice, r.Options[puzzle.GameOption])
			if err != nil {
				return chat.Reply{}, err
			}
			return h.game(ctx, r, game.Name)
		},
	}
}

// Routes answers help's buttons.
func (h Help) Routes() chat.Routes {
	route := func(page func(context.Context, *chat.Request, string) (chat.Reply, error)) chat.Route {
		return chat.Route{Handle: func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
			args, err := r.Control.Args(1)
			if err != nil {
				return chat.Reply{}, err
			}
			return page(ctx, r, args[0])
		}}
	}
	routes := chat.Routes{
		helpRoute: route(h.game), puzzle.RulesRoute: route(h.rules), trapsRoute: route(h.traps), hintRoute: {Handle: h.hint},
		catalogueRoute: {Handle: chat.With(h.catalogue)}, shelfRoute: {Handle: chat.With(h.openShelf)},
		lookUpRoute: {Handle: h.lookUp},
	}
	maps.Copy(routes, h.guideRoutes())
	return routes
}

func (h Help) game(ctx context.Context, r *chat.Request, name string) (chat.Reply, error) {
	v := r.Voice
	game, err := h.Games.Find(name)
	if err != nil {
		return chat.Reply{}, err
	}
	input, err := puzzle.InputOf(game, game.Examples[0].Input)
	if err != nil {
		return chat.Reply{}, err
	}
	worked := input.Explain(v)
	page := func(steps string) string {
		return chat.Paragraphs(
			chat.Lines(puzzle.Heading(v, name), chat.Small(game.Link(v)+" · "+game.Source.Describe(v)), v.Say(name+".rules")),
			chat.Lines(invocation(v, game), worked.Answer, steps),
			howToPlay(v, game),
		)
	}
	if h.isWithheld(ctx, r, game) {
		return chat.Private(page(v.Say("help.withheld")), chat.Buttons(CheckButton(v, game))), nil
	}
	steps, isWhole := worked.Text(chat.MaxText - chat.Length(page("\n")))
	if !isWhole || chat.Length(page(steps)) > chat.MaxText {
		steps = "" // the example's button gives them
	}
	more := []chat.Button{{Control: chat.NewControl(trapsRoute, name), Label: v.Say("help.traps"), Emoji: "🪤"}}
	if game.Table != nil {
		more = append(more, chat.Button{Control: puzzle.RulesControl(name), Label: v.Say("help.table_rules"), Emoji: "📖"})
	}
	example := chat.Button{Control: chat.NewControl(exampleRoute, name), Label: v.Say("help.example"), Emoji: "🧮"}
	return chat.Private(page(steps),
		chat.Buttons(chat.Primary(example), HintButton(v, game), CheckButton(v, game)), chat.Buttons(more...)), nil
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
func (h Help) traps(ctx context.Context, r *chat.Request, name string) (chat.Reply, error) {
	v := r.Voice
	game, err := h.Games.Find(name)
	if err != nil {
		return chat.Reply{}, err
	} else if h.isWithheld(ctx, r, game) {
		return chat.Reply{}, errWithheld
	}
	text, all := chat.Lines(puzzle.Heading(v, game.Name), v.Say("help.traps.intro")), ""
	rest, isCut := v.Say("help.traps.file"), false
	for _, mistake := range game.Coach.Mistakes {
		traps := game.Coach.Traps()
		i := slices.IndexFunc(traps, func(trap coach.Trap) bool { return trap.Mistake == mistake.Name })
		if i < 0 {
			continue
		}
		entry := chat.Lines(chat.Code(traps[i].String())+" → ||"+puzzle.Quote(traps[i].Answer())+"||",
			chat.Small(puzzle.MistakeName(v, mistake.Name)))
		all, isCut = chat.Lines(all, entry), isCut || chat.Length(chat.Lines(text, entry, rest)) > chat.MaxText
		if !isCut {
			text = chat.Lines(text, entry)
		}
	}
	reply := chat.Private(text)
	if isCut {
		reply.Message.Text = chat.Lines(text, rest)
		reply.Message.Files = []chat.File{chat.TextFile(name+".txt", v.Say("help.traps"), strings.ReplaceAll(all, "||", ""))}
	}
	return reply, nil
}

func (h Help) rules(_ context.Context, r *chat.Request, name string) (chat.Reply, error) {
	v := r.Voice
	game, err := h.TableGames.Find(name)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Private(chat.Paragraphs(chat.Lines(puzzle.Heading(v, game.Name), puzzle.TableRules(v, game.Name)),
		v.Say("table.rules"))), nil
}
