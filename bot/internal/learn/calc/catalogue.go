package calc

import (
	"cmp"
	"context"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
)

const (
	catalogueRoute = "puzzles" // with a shelf.Order, it sorts the catalogue in place
	shelfRoute     = "shelf"
	lookUpRoute    = "look_up"
)

// shelfControl opens a page of a shelf. In the menu of shelves, the entry is the key.
type shelfControl struct {
	Order shelf.Order
	Key   string
	Page  int
}

// catalogue lists the shelves of one order.
func (h Help) catalogue(ctx context.Context, r *chat.Request, c struct{ Order shelf.Order }) (chat.Reply, error) {
	order := c.Order
	isSorting := slices.Contains(shelf.Orders(), c.Order)
	if !isSorting {
		order = shelf.ByLevel
	}
	passed, _ := h.Passed(ctx, r.Person.ID) // without a database, the catalogue only lacks its marks
	lines := []string{r.Say("catalogue.heading", "count", len(h.Puzzles))}
	for _, next := range shelf.Of(h.Puzzles, order) {
		key := "catalogue.shelf"
		done := len(next.Puzzles.Among(passed))
		if done > 0 {
			key = "catalogue.shelf.passed"
		}
		lines = append(lines, "- "+r.Say(key, "title", next.Title(r.Voice), "count", len(next.Puzzles), "passed", done))
	}
	reply := chat.Private(chat.Lines(lines...), h.shelfMenu(r.Voice, order, ""), orderRow(r.Voice, order))
	reply.Update = isSorting
	return reply, nil
}

func (h Help) shelfMenu(v *locale.Voice, order shelf.Order, open string) chat.Row {
	menu := chat.Menu{
		Control: chat.ControlOf(shelfRoute, shelfControl{Order: order}), Placeholder: v.Say("catalogue.choose_shelf"),
	}
	for _, next := range shelf.Of(h.Puzzles, order) {
		menu.Entries = append(menu.Entries, chat.Choice{Label: next.Title(v), Value: next.Key, Selected: next.Key == open})
	}
	return chat.Row{Menu: &menu}
}

func orderRow(v *locale.Voice, shown shelf.Order) (row chat.Row) {
	for _, order := range shelf.Orders() {
		row.Buttons = append(row.Buttons, chat.Button{
			Control: chat.NewControl(catalogueRoute, string(order)), Label: v.Say("catalogue.by." + string(order)),
			Disabled: order == shown,
		})
	}
	return row
}

func (h Help) openShelf(ctx context.Context, r *chat.Request, c shelfControl) (chat.Reply, error) {
	open := shelf.Find(h.Puzzles, cmp.Or(c.Key, r.Value))
	page := shelf.PageOf(open.Puzzles, c.Page)
	passed, _ := h.Passed(ctx, r.Person.ID)
	lines := []string{"📚 **" + open.Title(r.Voice) + "**"}
	for _, p := range page.Puzzles {
		line := puzzle.Emoji(r.Voice, p.Name) + " " + puzzle.Title(r.Voice, p.Name)
		if c.Order != shelf.ByLevel {
			line += " · " + p.Source.LevelTitle(r.Voice)
		}
		if slices.Contains(passed, p.Name) {
			line += " ✅"
		}
		lines = append(lines, line)
	}
	rows := page.Rows(r.Voice, chat.NewControl(lookUpRoute, "0"), func(page int) chat.Control {
		return chat.ControlOf(shelfRoute, shelfControl{c.Order, open.Key, page})
	})
	reply := chat.Private(chat.Lines(lines...),
		append(rows, h.shelfMenu(r.Voice, c.Order, open.Key), orderRow(r.Voice, ""))...)
	reply.Update = true
	return reply, nil
}

func (h Help) lookUp(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	p, err := h.Puzzles.Find(r.Value)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.puzzlePage(ctx, r, p)
}
