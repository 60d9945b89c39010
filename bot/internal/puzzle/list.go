package puzzle

import (
	"context"
	"io/fs"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// GameOption is the name of the option that picks a puzzle or a game.
const GameOption = "game"

// List is some puzzles, in the order shown.
type List []Puzzle

// Find returns the puzzle of a name, or chat.ErrUnknownControl.
func (l List) Find(name string) (Puzzle, error) {
	i := slices.IndexFunc(l, func(g Puzzle) bool { return g.Name == name })
	if i < 0 {
		return Puzzle{}, chat.ErrUnknownControl
	}
	return l[i], nil
}

// AtTables lists the games that have a Table.
func (l List) AtTables() List { return l.Where(func(p Puzzle) bool { return p.Table != nil }) }

// WithDailies lists the games that have a Daily.
func (l List) WithDailies() List { return l.Where(func(p Puzzle) bool { return p.Daily != nil }) }

// WithCommands lists the puzzles that have a slash command of their own.
func (l List) WithCommands() List { return l.Where(func(p Puzzle) bool { return p.HasNotation }) }

// WithQuestions lists the puzzles that can be done in the head.
func (l List) WithQuestions() List { return l.Where(func(p Puzzle) bool { return p.HasQuestions }) }

// Among lists the puzzles of some names, each once, in the order of those.
func (l List) Among(names []string) (found List) {
	for i, name := range names {
		if p, err := l.Find(name); err == nil && !slices.Contains(names[:i], name) {
			found = append(found, p)
		}
	}
	return found
}

// Names lists the puzzles' names.
func (l List) Names() []string {
	names := make([]string, len(l))
	for i, game := range l {
		names[i] = game.Name
	}
	return names
}

// Option returns the option that picks a game.
func (l List) Option(required bool) chat.Option {
	return chat.Option{Name: GameOption, About: "option.game.about", Required: required, Choices: l.Names()}
}

// Buttons returns a button for each puzzle, with the control for its name.
func (l List) Buttons(v *locale.Voice, controlOf func(name string) chat.Control) (rows []chat.Row) {
	const perRow = 5
	for some := range slices.Chunk(l, perRow) {
		var row chat.Row
		for _, p := range some {
			row.Buttons = append(row.Buttons,
				chat.Button{Control: controlOf(p.Name), Label: Title(v, p.Name), Emoji: Emoji(v, p.Name)})
		}
		rows = append(rows, row)
	}
	return rows
}

// Title is a puzzle's or a game's name for people.
func Title(v *locale.Voice, name string) string { return v.Say(chat.ChoiceKey(name)) }

// Emoji is a puzzle's or a game's emblem.
func Emoji(v *locale.Voice, name string) string { return v.Say(name + ".emoji") }

// Heading starts a message about a puzzle or a game.
func Heading(v *locale.Voice, name string) string {
	return Emoji(v, name) + " **" + Title(v, name) + "**"
}

// TableRules explains how a game is played at a table.
func TableRules(v *locale.Voice, name string) string { return v.Say(name + ".table_rules") }

// Handler makes that of a route whose only argument is a puzzle's name.
func (l List) Handler(handle func(context.Context, *chat.Request, Puzzle) (chat.Reply, error)) chat.Handler {
	return chat.With(func(ctx context.Context, r *chat.Request, name chat.One) (chat.Reply, error) {
		p, err := l.Find(name.Value)
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(ctx, r, p)
	})
}

// Catalogue loads the shared words, and those of the puzzles.
func (l List) Catalogue() (*locale.Catalogue, error) {
	var folders []fs.FS
	for _, p := range l {
		folders = append(folders, p.Words)
	}
	return locale.Load(folders...)
}

// RulesRoute is answered by help, and linked to from boards. Posted messages hold it.
const RulesRoute = "rules"

// RulesControl opens a game's rules at a table.
func RulesControl(name string) chat.Control { return chat.NewControl(RulesRoute, name) }

// Where lists the puzzles that match.
func (l List) Where(matches func(Puzzle) bool) List {
	return slices.DeleteFunc(slices.Clone(l), func(p Puzzle) bool { return !matches(p) })
}

// OfTest lists the puzzles of a hiring test, in its order.
func (l List) OfTest(test Test) (found List) {
	for _, number := range test.Numbers {
		if at := slices.IndexFunc(l, func(p Puzzle) bool { return p.Source.Number == number }); at >= 0 {
			found = append(found, l[at])
		}
	}
	return found
}
