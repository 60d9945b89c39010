package menu

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/menu"
)

func mistakes() []lesson.Mistake[menu.Input, []string] {
	return []lesson.Mistake[menu.Input, []string]{
		lesson.Wrong("unsorted_order", asWritten, sortsTooLate),
		lesson.Wrong("single_customer", choosing(func(step menu.Step) []string {
			if step.Chosen == 0 {
				return dishesOf(step.Tallies)
			}
			return winners(step)
		})),
		lesson.Wrong("one_winner",
			choosing(func(step menu.Step) []string { return winners(step)[:min(step.Chosen, 1)] }),
			choosing(func(step menu.Step) []string { return winners(step)[max(step.Chosen-1, 0):] })),
		lesson.Wrong("every_repeat", choosing(func(step menu.Step) []string {
			isRare := func(tally menu.Tally) bool { return len(tally.Customers) < menu.MinCustomers }
			return dishesOf(slices.DeleteFunc(step.Tallies, isRare))
		})),
		lesson.Wrong("grouped_by_size", func(in menu.Input) []string {
			sets := menu.Solve(in)
			slices.SortStableFunc(sets, func(a, b string) int { return len(a) - len(b) })
			return sets
		}),
		lesson.Wrong("empty_size_crash", choosing(func(step menu.Step) []string {
			lesson.CrashIf(len(step.Tallies) == 0)
			return winners(step)
		})),
	}
}

// choosing counts rightly, and has its own way to choose among the sets of a size.
func choosing(choose func(menu.Step) []string) func(menu.Input) []string {
	return func(in menu.Input) (sets []string) {
		for _, step := range menu.Steps(in) {
			sets = append(sets, choose(step)...)
		}
		slices.Sort(sets)
		return sets
	}
}

// asWritten counts each spelling of a set by itself.
func asWritten(in menu.Input) []string {
	sets := []string{}
	for _, size := range in.Course {
		counts := map[string]int{}
		highest := menu.MinCustomers
		for _, dishes := range in.Orders {
			for _, set := range menu.Subsets(dishes, size) {
				counts[set]++
				highest = max(highest, counts[set])
			}
		}
		for set, count := range counts {
			if count == highest {
				sets = append(sets, set)
			}
		}
	}
	slices.Sort(sets)
	return sets
}

// sortsTooLate sorts only the letters of the winners.
func sortsTooLate(in menu.Input) []string {
	sets := menu.Input{Orders: asWritten(in)}.SortedOrders()
	slices.Sort(sets)
	return sets
}
