package calc

import (
	"context"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

const helpRoute, trapsRoute = "help", "traps"

// Help explains the bot and its games.
type Help struct {
	Games, TableGames puzzle.List
	// Commands returns the table that this help is itself a part of.
	Commands   func() []chat.Command
	Start      Starts
	NightRules func(*locale.Voice) chat.Reply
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
		Options: []chat.Option{h.topicOption()},
		Private: chat.Always,
		Handle: func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
			if r.Options[puzzle.GameOption] == "" {
				return h.overview(r.Voice), nil
			}
			if page, isPage := h.pageNamed(r.Voice, r.Options[puzzle.GameOption]); isPage {
				return page, nil
			}
			game, err := h.Games.Typed(r.Voice, r.Options[puzzle.GameOption])
			if err != nil {
				return chat.Reply{}, err
			}
			return h.game(ctx, r, game)
		},
	}
}

// Routes answers help's buttons.
func (h Help) Routes() chat.Routes {
	return chat.Routes{
		helpRoute:         {Handle: h.Games.Handler(h.game)},
		puzzle.RulesRoute: {Handle: h.TableGames.Handler(h.rules)},
		trapsRoute:        {Handle: h.Games.Handler(h.traps)},
		hintRoute:         {Handle: chat.With(h.hint)},
		catalogueRoute:    {Handle: chat.With(h.catalogue)},
		shelfRoute:        {Handle: chat.With(h.openShelf)},
		lookUpRoute:       {Handle: h.lookUp},
		guideRoute:        {Handle: chat.With(h.guide)},
		runRoute:          {Handle: chat.With(h.run)},
		runOnRoute:        {Handle: h.checkChosen},
	}
}

func (h Help) game(ctx context.Context, r *chat.Request, game puzzle.Puzzle) (chat.Reply, error) {
	v := r.Voice
	name := game.Name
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
		return chat.Private(page(v.Say("help.withheld")), chat.Buttons(checkButton(v, game))), nil
	}
	steps, isWhole := worked.Text(chat.MaxText - chat.Length(page("\n")))
	if !isWhole || chat.Length(page(steps)) > chat.MaxText {
		steps = "" // the example's button gives them
	}
	more := []chat.Button{{Control: chat.NewControl(trapsRoute, name), Label: v.Say("help.traps"), Emoji: "🪤"}}
	if game.Table != nil {
		more = append(more, playButton(v, game), chat.Button{Control: puzzle.RulesControl(name), Label: v.Say("help.table_rules"), Emoji: "📖"})
	}
	example := chat.Button{Control: chat.NewControl(exampleRoute, name), Label: v.Say("help.example"), Emoji: "🧮"}
	return chat.Private(page(steps),
		chat.Buttons(chat.Primary(example), HintButton(v, game), checkButton(v, game)), chat.Buttons(more...)), nil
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

// traps shows the smallest input for each mistake. An input that shows several stands once.
func (h Help) traps(ctx context.Context, r *chat.Request, game puzzle.Puzzle) (chat.Reply, error) {
	if h.isWithheld(ctx, r, game) {
		return chat.Reply{}, errWithheld
	}
	var inputs, named []string
	entries := map[string]string{}
	for _, trap := range game.Coach.Traps() {
		if slices.Contains(named, trap.Mistake) {
			continue
		}
		named = append(named, trap.Mistake)
		if entries[trap.String()] == "" {
			inputs = append(inputs, trap.String())
			entries[trap.String()] = chat.Code(trap.String()) + " → ||" + puzzle.Quote(trap.Answer()) + "||"
		}
		entries[trap.String()] += "\n" + chat.Small(puzzle.MistakeName(r.Voice, trap.Mistake))
	}
	all := chat.Lines(puzzle.Heading(r.Voice, game.Name), r.Say("help.traps.intro"))
	shown := all
	rest := r.Say("help.traps.file")
	for _, input := range inputs {
		all = chat.Lines(all, entries[input])
		if chat.Length(chat.Lines(all, rest)) <= chat.MaxText {
			shown = all
		}
	}
	if shown == all {
		return chat.Private(all), nil
	}
	reply := chat.Private(chat.Lines(shown, rest))
	reply.Message.Files = []chat.File{chat.TextFile(game.Name+".txt", r.Say("help.traps"), strings.ReplaceAll(all, "||", ""))}
	return reply, nil
}

func (h Help) rules(_ context.Context, r *chat.Request, game puzzle.Puzzle) (chat.Reply, error) {
	return chat.Private(rulesText(r.Voice, game)), nil
}

func rulesText(v *locale.Voice, game puzzle.Puzzle) string {
	return chat.Paragraphs(chat.Lines(puzzle.Heading(v, game.Name), puzzle.TableRules(v, game.Name)), v.Say("table.rules"))
}
