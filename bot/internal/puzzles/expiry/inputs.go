package expiry

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/expiry"
)

const firstDay = expiry.Date(expiry.MinYear * expiry.Year)

type term struct {
	kind   string
	months int
}

func (t term) String() string { return fmt.Sprint(t.kind, " ", t.months) }

// collectedFor is when an item was collected, if it falls due on a date.
func (t term) collectedFor(due expiry.Date) expiry.Date {
	return due - expiry.Date(t.months*expiry.Month)
}

func item(collected expiry.Date, kind string) string { return collected.String() + " " + kind }

// someInput has items that fall due some days after today. Where one cannot, it has any date.
func someInput(random *rand.Rand, today expiry.Date, terms []term, items int, days func() int) expiry.Input {
	in := expiry.Input{Today: today.String()}
	for _, t := range terms {
		in.Terms = append(in.Terms, t.String())
	}
	for range items {
		t := puzzle.OneOf(random, terms...)
		collected := t.collectedFor(today + expiry.Date(days()))
		if collected < firstDay || collected >= today {
			collected = expiry.Date(puzzle.Edgy(random, int(firstDay), int(today-1)))
		}
		in.Privacies = append(in.Privacies, item(collected, t.kind))
	}
	return in
}

// generate puts today at the ends of months and years, and due dates a day, a month or a year to either side of it.
func generate(random *rand.Rand, items int) expiry.Input {
	days := func() int {
		return puzzle.OneOf(random, 0, 0, 0, expiry.Month, expiry.Year, random.IntN(expiry.Month), random.IntN(expiry.Year),
			random.IntN(9*expiry.Year))*puzzle.OneOf(random, -1, 1) + puzzle.Between(random, -1, 1)
	}
	for {
		today := expiry.DateOf(puzzle.Edgy(random, expiry.MinYear, expiry.MaxYear), puzzle.Edgy(random, 1, 12),
			puzzle.Edgy(random, 1, expiry.Month))
		var terms []term
		for _, letter := range random.Perm(26)[:puzzle.Edgy(random, 1, min(items, expiry.MaxTerms))] {
			months := puzzle.OneOf(random, puzzle.Between(random, 1, 13), 12*puzzle.Between(random, 1, 8),
				puzzle.Edgy(random, 1, expiry.MaxMonths))
			terms = append(terms, term{string(rune('A' + letter)), months})
		}
		in := someInput(random, max(today, firstDay+expiry.Month), terms, items, days)
		if len(expiry.Solve(in)) > 0 {
			return in
		}
	}
}

// question has an item that falls due today, and one that is kept.
func question(random *rand.Rand) expiry.Input {
	days := func() int { return puzzle.OneOf(random, 0, 0, 1, -1, 3, -expiry.Month+2, expiry.Month-2, expiry.Year) }
	for {
		today := expiry.DateOf(puzzle.Between(random, 2020, expiry.MaxYear), puzzle.OneOf(random, 1, 2, 5, 12),
			puzzle.OneOf(random, 1, 10, 15, expiry.Month))
		terms := []term{{"A", puzzle.OneOf(random, 2, 3, 6)}, {"B", puzzle.OneOf(random, 13, 14, 24)}}
		in := someInput(random, today, terms, 4, days)
		steps, _ := expiry.Steps(in)
		isVaried := len(slices.Compact(slices.Sorted(slices.Values(in.Privacies)))) == len(steps)
		hasDueToday := slices.ContainsFunc(steps, func(step expiry.Step) bool { return step.Due == today })
		if isVaried && hasDueToday && len(expiry.Solve(in)) < len(steps) {
			return in
		}
	}
}

// cuts shortens a term, or moves its items to another. Either way, every due date stays as it is.
func cuts(in expiry.Input) iter.Seq[expiry.Input] {
	return func(yield func(expiry.Input) bool) {
		steps, _ := expiry.Steps(in)
		for _, old := range steps {
			terms := []term{{old.Kind, 1}, {old.Kind, 2}, {old.Kind, old.Months % 12}, {old.Kind, old.Months - 12}}
			for _, other := range steps {
				terms = append(terms, term{other.Kind, other.Months})
			}
			for _, t := range terms {
				if !yield(replaced(in, steps, old.Kind, t)) {
					return
				}
			}
		}
	}
}

// replaced returns the input with a term in place of a kind's own, which then goes.
func replaced(in expiry.Input, steps []expiry.Step, kind string, t term) expiry.Input {
	in.Terms = slices.DeleteFunc(slices.Clone(in.Terms), func(text string) bool { return strings.HasPrefix(text, kind) })
	if t.kind == kind {
		in.Terms = append(in.Terms, t.String())
	}
	in.Privacies = slices.Clone(in.Privacies)
	for i, step := range steps {
		if step.Kind == kind {
			in.Privacies[i] = item(t.collectedFor(step.Due), t.kind)
		}
	}
	return in
}
