package calc

import (
	"context"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

const (
	catalogueRoute = "puzzles" // with a puzzle.Order, it sorts the catalogue in place
	lookUpRoute    = "look_up"
)

func (h Help) catalogue(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	args, err := r.Control.Args(1)
	if err != nil {
		return chat.Reply{}, err
	}
	order, isSorting := puzzle.Order(args[0]), slices.Contains(puzzle.Orders(), puzzle.Order(args[0]))
	if !isSorting {
		order = puzzle.ByLevel
	}
	text := r.Say("catalogue.heading", "count", len(h.Games))
	passed, _ := h.Passed(ctx, r.Person.ID) // without a database, the catalogue only lacks its marks
	if len(passed) > 0 {
		text = chat.Lines(text, chat.Small(r.Say("catalogue.passed")))
	}
	var sorted puzzle.List
	for _, shelf := range h.Games.Shelves(r.Voice, order) {
		var titles []string
		for _, game := range shelf.Puzzles {
			title := puzzle.Emoji(r.Voice, game.Name) + " " + puzzle.Title(r.Voice, game.Name)
			if slices.Contains(passed, game.Name) {
				title += " ✅"
			}
			titles = append(titles, title)
		}
		text = chat.Paragraphs(text, chat.Lines("**"+shelf.Title+"**", strings.Join(titles, " · ")))
		sorted = append(sorted, shelf.Puzzles...)
	}
	var orders []chat.Button
	for _, next := range puzzle.Orders() {
		orders = append(orders, chat.Button{
			Control: chat.NewControl(catalogueRoute, string(next)), Label: r.Say("catalogue.by." + string(next)),
			Disabled: next == order,
		})
	}
	reply := chat.Private(text, append(sorted.Menus(r.Voice, lookUpRoute), chat.Buttons(orders...))...)
	reply.Update = isSorting
	return reply, nil
}

func (h Help) lookUp(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return h.game(ctx, r, r.Value)
}
