package shelf

import (
	"fmt"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// Page is as many of some puzzles as one menu can offer.
type Page struct {
	chat.Page
	Puzzles puzzle.List
	count   int // of the pages
}

// PageOf returns a page of some puzzles, or the last if there are fewer.
func PageOf(puzzles puzzle.List, number int) Page {
	shown, page := chat.PageOf(puzzles, chat.MostChoices, number)
	return Page{Page: page, Puzzles: shown, count: chat.PageCount(len(puzzles), chat.MostChoices)}
}

// Rows offers the page's puzzles in a menu, whose value is a name, and below it the pages before and after.
func (p Page) Rows(v *locale.Voice, choose chat.Control, turnTo func(page int) chat.Control) []chat.Row {
	menu := chat.Menu{Control: choose, Placeholder: v.Say("puzzle.choose"), Entries: p.Puzzles.Choices(v)}
	if p.count == 1 {
		return []chat.Row{{Menu: &menu}}
	}
	menu.Placeholder += fmt.Sprintf(" (%d/%d)", p.Number+1, p.count)
	turns := p.Turns(v.Say("puzzle.page.back"), v.Say("puzzle.page.on"), turnTo)
	return []chat.Row{{Menu: &menu}, chat.Buttons(turns...)}
}
