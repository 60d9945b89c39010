package chat

// Page is one part of a list that is too long for a message.
type Page struct {
	// Number counts from 0.
	Number  int
	HasMore bool
}

// PageCount returns how many pages some entries fill. No entries still have a page, which says so.
func PageCount(entries, perPage int) int { return max(entries-1, 0)/perPage + 1 }

// PageOf returns a page of a list with its entries. A number past the end gives the last page,
// since a list can shrink after its buttons were posted.
func PageOf[List ~[]Entry, Entry any](all List, perPage, number int) (List, Page) {
	number = min(number, PageCount(len(all), perPage)-1)
	rest := all[number*perPage:]
	return rest[:min(len(rest), perPage)], Page{Number: number, HasMore: len(rest) > perPage}
}

// Turns returns a button for the page before and one for the page after, where there is such a page.
func (p Page) Turns(backLabel, onLabel string, turnTo func(number int) Control) (buttons []Button) {
	if p.Number > 0 {
		buttons = append(buttons, Button{Control: turnTo(p.Number - 1), Label: backLabel, Emoji: "⬅️"})
	}
	if p.HasMore {
		buttons = append(buttons, Button{Control: turnTo(p.Number + 1), Label: onLabel, Emoji: "➡️"})
	}
	return buttons
}
