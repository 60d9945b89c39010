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

// Help explains the bot and its puzzles.
type Help struct {
	Puzzles, TableGames puzzle.List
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
func (h Help) isWithheld(ctx context.Context, r *chat.Request, p puzzle.Puzzle) bool {
	isSitting, _ := h.IsSitting(ctx, r.Person.ID, p.Name)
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
			p, err := h.Puzzles.Typed(r.Voice, r.Options[puzzle.GameOption])
			if err != nil {
				return chat.Reply{}, err
			}
			return h.puzzlePage(ctx, r, p)
		},
	}
}

// Routes answers help's buttons.
func (h Help) Routes() chat.Routes {
	return chat.Routes{
		helpRoute:         {Handle: h.Puzzles.Handler(h.puzzlePage)},
		puzzle.RulesRoute: {Handle: h.TableGames.Handler(h.rules)},
		trapsRoute:        {Handle: h.Puzzles.Handler(h.traps)},
		hintRoute:         {Handle: chat.With(h.hint)},
		catalogueRoute:    {Handle: chat.With(h.catalogue)},
		shelfRoute:        {Handle: chat.With(h.openShelf)},
		lookUpRoute:       {Handle: h.lookUp},
		guideRoute:        {Handle: chat.With(h.guide)},
		runRoute:          {Handle: chat.With(h.run)},
		runOnRoute:        {Handle: h.checkChosen},
	}
}

func (h Help) puzzlePage(ctx context.Context, r *chat.Request, p puzzle.Puzzle) (chat.Reply, error) {
	v := r.Voice
	name := p.Name
	input, err := puzzle.InputOf(p, p.Examples[0].Input)
	if err != nil {
		return chat.Reply{}, err
	}
	worked := input.Explain(v)
	page := func(steps string) string {
		return chat.Paragraphs(
			chat.Lines(puzzle.Heading(v, name), chat.Small(p.Link(v)+" · "+p.Source.Describe(v)), v.Say(name+".rules")),
			chat.Lines(invocation(v, p), worked.Answer, steps),
			howToPlay(v, p),
		)
	}
	if h.isWithheld(ctx, r, p) {
		return chat.Private(page(v.Say("help.withheld")), chat.Buttons(checkButton(v, p))), nil
	}
	steps, isWhole := worked.Text(chat.MaxText - chat.Length(page("\n")))
	if !isWhole || chat.Length(page(steps)) > chat.MaxText {
		steps = "" // the example's button gives them
	}
	more := []chat.Button{{Control: chat.NewControl(trapsRoute, name), Label: v.Say("help.traps"), Emoji: "🪤"}}
	if p.Table != nil {
		more = append(more, playButton(v, p),
			chat.Button{Control: puzzle.RulesControl(name), Label: v.Say("help.table_rules"), Emoji: "📖"})
	}
	example := chat.Button{Control: chat.NewControl(exampleRoute, name), Label: v.Say("help.example"), Emoji: "🧮"}
	return chat.Private(page(steps),
		chat.Buttons(chat.Primary(example), HintButton(v, p), checkButton(v, p)), chat.Buttons(more...)), nil
}

func howToPlay(v *locale.Voice, p puzzle.Puzzle) string {
	var lines []string
	if p.Table != nil {
		lines = append(lines, v.Say("help.play", "game", puzzle.Title(v, p.Name)), puzzle.TableRules(v, p.Name))
	}
	if p.Daily != nil {
		lines = append(lines, v.Say("help.daily", "game", puzzle.Title(v, p.Name)))
	}
	return chat.Lines(lines...)
}

// traps shows the smallest input for each mistake. An input that shows several stands once.
func (h Help) traps(ctx context.Context, r *chat.Request, p puzzle.Puzzle) (chat.Reply, error) {
	if h.isWithheld(ctx, r, p) {
		return chat.Reply{}, errWithheld
	}
	var inputs, named []string
	entries := map[string]string{}
	for _, trap := range p.Coach.Traps() {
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
	all := chat.Lines(puzzle.Heading(r.Voice, p.Name), r.Say("help.traps.intro"))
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
	reply.Message.Files = []chat.File{chat.TextFile(p.Name+".txt", r.Say("help.traps"), strings.ReplaceAll(all, "||", ""))}
	return reply, nil
}

func (h Help) rules(_ context.Context, r *chat.Request, p puzzle.Puzzle) (chat.Reply, error) {
	return chat.Private(rulesText(r.Voice, p)), nil
}

func rulesText(v *locale.Voice, p puzzle.Puzzle) string {
	return chat.Paragraphs(chat.Lines(puzzle.Heading(v, p.Name), puzzle.TableRules(v, p.Name)), v.Say("table.rules"))
}
