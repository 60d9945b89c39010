package view

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// GameOption is the name of the option that picks a game.
const GameOption = "game"

// Games is every game of the bot, in the order shown.
type Games []Game

// Find returns the game of a name, or chat.ErrUnknownControl.
func (gs Games) Find(name string) (Game, error) {
	i := slices.IndexFunc(gs, func(g Game) bool { return g.Name == name })
	if i < 0 {
		return Game{}, chat.ErrUnknownControl
	}
	return gs[i], nil
}

// AtTables lists the games that have a Table.
func (gs Games) AtTables() Games { return gs.without(func(g Game) bool { return g.Table == nil }) }

// WithDailies lists the games that have a Daily.
func (gs Games) WithDailies() Games { return gs.without(func(g Game) bool { return g.Daily == nil }) }

// Coached lists the games that have a Coach.
func (gs Games) Coached() Games { return gs.without(func(g Game) bool { return g.Coach == nil }) }

func (gs Games) without(lacks func(Game) bool) Games {
	return slices.DeleteFunc(slices.Clone(gs), lacks)
}

// Names lists the games' names.
func (gs Games) Names() []string {
	names := make([]string, len(gs))
	for i, game := range gs {
		names[i] = game.Name
	}
	return names
}

// Option returns the option that picks a game.
func (gs Games) Option(required bool) chat.Option {
	return chat.Option{Name: GameOption, About: "option.game.about", Required: required, Choices: gs.Names()}
}

// Buttons returns a button for each game, whose control is the route, the game's name, and args.
func (gs Games) Buttons(v *locale.Voice, route string, args ...string) []chat.Row {
	const perRow = 5
	var rows []chat.Row
	for some := range slices.Chunk(gs, perRow) {
		var row chat.Row
		for _, game := range some {
			control := chat.NewControl(route, append([]string{game.Name}, args...)...)
			row.Buttons = append(row.Buttons, chat.Button{Control: control, Label: Title(v, game), Emoji: Emoji(v, game)})
		}
		rows = append(rows, row)
	}
	return rows
}

// Title is a game's name for people.
func Title(v *locale.Voice, game Game) string { return v.Say(chat.ChoiceKey(game.Name)) }

// Emoji is a game's emblem.
func Emoji(v *locale.Voice, game Game) string { return v.Say(game.Name + ".emoji") }

// Heading starts a message about a game.
func Heading(v *locale.Voice, game Game) string {
	return Emoji(v, game) + " **" + Title(v, game) + "**"
}

// TableRules explains how a game is played at a table.
func TableRules(v *locale.Voice, game Game) string { return v.Say(game.Name + ".table_rules") }

// OfControl returns the game that is a control's only argument.
func (gs Games) OfControl(control chat.Control) (Game, error) {
	args, err := control.Args(1)
	if err != nil {
		return Game{}, err
	}
	return gs.Find(args[0])
}
