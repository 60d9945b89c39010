package shelf

import (
	"fmt"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// Page is as many of some puzzles as one menu can offer.
type Page struct {
	Puzzles puzzle.List
	// Number counts from 0.
	Number, Count int
}

// PageOf returns a page of some puzzles, or the last if there are fewer.
func PageOf(puzzles puzzle.List, number int) Page {
	count := max((len(puzzles)+chat.MostChoices-1)/chat.MostChoices, 1)
	number = min(number, count-1)
	rest := puzzles[number*chat.MostChoices:]
	return Page{rest[:min(len(rest), chat.MostChoices)], number, count}
}

// Rows offers the page's puzzles in a menu, whose value is a name, and below it the pages before and after.
func (p Page) Rows(v *locale.Voice, choose chat.Control, turnTo func(page int) chat.Control) []chat.Row {
	menu := chat.Menu{Control: choose, Placeholder: v.Say("puzzle.choose"), Entries: p.Puzzles.Choices(v)}
	if p.Count == 1 {
		return []chat.Row{{Menu: &menu}}
	}
	menu.Placeholder += fmt.Sprintf(" (%d/%d)", p.Number+1, p.Count)
	var turns []chat.Button
	if p.Number > 0 {
		turns = append(turns, chat.Button{Control: turnTo(p.Number - 1), Label: v.Say("puzzle.page.back"), Emoji: "⬅️"})
	}
	if p.Number+1 < p.Count {
		turns = append(turns, chat.Button{Control: turnTo(p.Number + 1), Label: v.Say("puzzle.page.on"), Emoji: "➡️"})
	}
	return []chat.Row{{Menu: &menu}, chat.Buttons(turns...)}
}
