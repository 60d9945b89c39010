package board

import (
	"cmp"
	"context"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
)

// studyTheme is the menu's entry for the channel's study set. The theme itself is that set's puzzles.
const studyTheme = "study"

func (s *Service) themed(name string) (game themed, isThemed bool) {
	found, _ := s.Games.Find(name)
	game, isThemed = found.Table.(themed)
	return game, isThemed
}

// choiceRows are what a lobby's host can choose.
func (s *Service) choiceRows(b tableView) []chat.Row {
	game, isThemed := s.themed(b.Game)
	if !isThemed {
		return []chat.Row{s.optionsRow(b)}
	}
	all := game.Puzzles()
	entries := append(shelf.Choices(b.v, all, cmp.Or(b.Theme, shelf.Every)), chat.Choice{
		Label: b.v.Say("table.theme.study"), Value: studyTheme, Selected: all.Among(strings.Fields(b.Theme)) != nil,
	})
	menu := &chat.Menu{Control: b.control(verbTheme, "").on(pressRoute), Entries: entries}
	return []chat.Row{{Menu: menu}, s.optionsRow(b)}
}

func (p tablePress) chooseTheme(ctx context.Context) (chat.Reply, error) {
	seen, err := p.Tables.Look(ctx, p.call())
	if err != nil {
		return chat.Reply{}, err
	}
	game, isThemed := p.themed(seen.Game)
	if !isThemed {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	all := game.Puzzles()
	theme := shelf.Find(all, p.r.Value).Key
	if p.r.Value == studyTheme {
		names, err := p.StudySet(ctx, p.r.Group, p.r.Channel)
		theme = strings.Join(all.Among(names).Names(), " ")
		if err != nil || theme == "" {
			return chat.Reply{}, cmp.Or(err, chat.Refuse("table.theme.no_study"))
		}
	}
	return p.apply(ctx, rules.ChooseQuestions{Person: p.r.Person.ID, Theme: theme})
}

// themed is a TableGame that asks about puzzles. Its theme is the key of a Shelf, or names with spaces between.
type themed interface {
	// Puzzles lists those that it can ask about.
	Puzzles() puzzle.List
	// Lengths are the numbers of questions that it can have, the usual one first.
	Lengths() []int
}
