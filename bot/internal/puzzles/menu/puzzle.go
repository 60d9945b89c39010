// Package menu is the lesson of the menu renewal puzzle.
package menu

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/menu"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[menu.Input, []string]{
		Files:    files,
		Solve:    menu.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[menu.Input, []string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in menu.Input) lesson.Working {
	orders := in.SortedOrders()
	lines := []string{v.Say("menu.step.sorted", "orders", chat.Code(strings.Join(orders, " ")))}
	sets := 0
	for _, step := range menu.Steps(in) {
		sets += len(step.Tallies)
		lines = append(lines, v.Say("menu.step.size", "size", step.Size))
		for _, order := range orders {
			if inside := menu.Subsets(order, step.Size); inside != nil {
				lines = append(lines, chat.Code(order)+" → "+some(v, inside))
			}
		}
		lines = append(lines, verdict(v, step))
	}
	return lesson.Working{
		Opening: v.Say("menu.opening"),
		Steps:   lesson.Lines(lines...),
		Why:     v.Say("menu.why", "sets", sets),
	}
}

func verdict(v *locale.Voice, step menu.Step) string {
	if len(step.Tallies) == 0 {
		return v.Say("menu.step.empty")
	} else if step.Chosen == 0 {
		return v.Say("menu.step.once")
	}
	counts := make([]string, len(step.Tallies))
	for i, tally := range step.Tallies {
		counts[i] = fmt.Sprintf("%s×%d", tally.Dishes, len(tally.Customers))
	}
	return chat.Lines(v.Say("menu.step.counts", "counts", some(v, counts)),
		v.Say("menu.step.chosen", "count", len(step.Tallies[0].Customers), "sets", some(v, winners(step))))
}

func winners(step menu.Step) []string { return dishesOf(step.Tallies[:step.Chosen]) }

func dishesOf(tallies []menu.Tally) (sets []string) {
	for _, tally := range tallies {
		sets = append(sets, tally.Dishes)
	}
	return sets
}

// some shows the start of a list, and counts the rest.
func some(v *locale.Voice, sets []string) string {
	const most = 10
	if len(sets) <= most {
		return chat.Code(strings.Join(sets, " "))
	}
	return some(v, sets[:most]) + " " + v.Say("menu.step.more", "count", len(sets)-most)
}

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// order picks so many different dishes, in any order.
func order(g *gen.Gen, length int, dishes string) string {
	return string(gen.Shuffled(g, []byte(dishes))[:length])
}

// generate draws on few dishes, so that counts tie. The longest orders mostly draw on all 26 instead,
// which is the worst for building sets from every dish in use.
func generate(g *gen.Gen, longest int) menu.Input {
	isFull := longest == menu.MaxDishes
	dishes := gen.OneOf(g, alphabet[:longest+g.Below(3)], order(g, longest+2, alphabet))
	customers := g.Between(menu.MinOrders, min(2*longest, menu.MaxOrders))
	shortest := menu.MinDishes
	if isFull && !g.OneIn(4) {
		dishes = alphabet
		customers = menu.MaxOrders
		shortest = longest
	}
	var in menu.Input
	in.Orders = gen.List(customers, func() string { return order(g, g.Between(shortest, longest), dishes) })
	// Two orders share the smallest size, so that something is chosen.
	shared := g.Between(menu.MinDishes, len(in.Orders[0]))
	others := strings.Map(func(dish rune) rune {
		if strings.ContainsRune(in.Orders[0][:shared], dish) {
			return -1
		}
		return dish
	}, in.Orders[1])
	twin := in.Orders[0][:shared] + others[:max(len(in.Orders[1])-shared, 0)]
	in.Orders[1] = order(g, len(twin), twin)
	gen.Shuffled(g, in.Orders)
	for size := menu.MinDishes; size <= min(longest+1, menu.MaxDishes); size++ {
		if size == shared || shortest == menu.MaxDishes || g.OneIn(2) {
			in.Course = append(in.Course, size)
		}
	}
	return in
}

func question(g *gen.Gen) menu.Input {
	orders := gen.List(4, func() string { return order(g, gen.OneOf(g, 2, 3, 3), "ABCD") })
	return menu.Input{Orders: orders, Course: []int{2}}
}

func pose(v *locale.Voice, in menu.Input) lesson.Posed {
	orders := chat.Code(strings.Join(in.Orders, " "))
	return lesson.Posed{Text: v.Say("menu.pose", "size", format.Numbers(in.Course, ", "), "orders", orders)}
}

// isPossible is true of a sorted list of sets that somebody ordered.
func isPossible(in menu.Input, sets []string) bool {
	var ordered []string
	for _, step := range menu.Steps(in) {
		ordered = append(ordered, dishesOf(step.Tallies)...)
	}
	isUnknown := func(set string) bool { return !slices.Contains(ordered, set) }
	return len(sets) > 0 && slices.IsSorted(sets) && !slices.ContainsFunc(sets, isUnknown)
}
