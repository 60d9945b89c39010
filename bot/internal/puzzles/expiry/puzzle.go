// Package expiry is the lesson of the puzzle of personal data whose time is up.
package expiry

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/expiry"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[expiry.Input, []int]{
		Files:    files,
		Solve:    expiry.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		IsFair:   isFair,
		Quiz:     &lesson.Quiz[expiry.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// isFair leaves out an item that was collected today, which the statement may be read to forbid.
func isFair(in expiry.Input) bool {
	return !slices.ContainsFunc(in.Privacies, func(item string) bool { return strings.HasPrefix(item, in.Today) })
}

func explain(v *locale.Voice, in expiry.Input) lesson.Working {
	steps, today := expiry.Steps(in)
	why := v.Say("expiry.why", "today", in.Today, "due", len(expiry.Solve(in)), "items", len(steps))
	if i := slices.IndexFunc(steps, func(step expiry.Step) bool { return step.Due == today }); i >= 0 {
		why += " " + v.Say("expiry.why.today", "number", i+1)
	}
	return lesson.Working{
		Opening: v.Say("expiry.opening", "today", inDays(today)),
		Steps: lesson.Each(steps, func(i int, step expiry.Step) string {
			key := "expiry.step.keep"
			if step.Due <= today {
				key = "expiry.step.destroy"
			}
			return chat.Lines(
				v.Say("expiry.step", "number", i+1, "collected", inDays(step.Collected)),
				v.Say(key, "months", step.Months, "kind", step.Kind, "due", dayNumber(step.Due), "today", dayNumber(today)))
		}),
		Why: why,
	}
}

// dayNumber is a date as the hints count it, with months and days from 1.
func dayNumber(date expiry.Date) int { return int(date-firstDay) + expiry.Month + 1 }

func inDays(date expiry.Date) string {
	year, month, day := date.Split()
	return fmt.Sprintf("%s → %d×%d + %d×%d + %d = %d",
		date, year-expiry.MinYear, expiry.Year, month, expiry.Month, day, dayNumber(date))
}

const firstDay = expiry.Date(expiry.MinYear * expiry.Year)

type term struct {
	kind   rune
	months int
}

func (t term) days() expiry.Date { return expiry.Date(t.months * expiry.Month) }

// dueIn makes items that fall due so many days after today. Where one cannot, it has any date.
func dueIn(g *gen.Gen, today expiry.Date, terms []term, days []int) expiry.Input {
	in := expiry.Input{Today: today.String()}
	for _, t := range terms {
		in.Terms = append(in.Terms, fmt.Sprintf("%c %d", t.kind, t.months))
	}
	for _, wait := range days {
		t := gen.OneOf(g, terms...)
		collected := today + expiry.Date(wait) - t.days()
		if collected < firstDay || collected >= today {
			collected = expiry.Date(g.Edgy(int(firstDay), int(today-1)))
		}
		in.Privacies = append(in.Privacies, fmt.Sprintf("%s %c", collected, t.kind))
	}
	return in
}

// generate puts today at the ends of months and years, and due dates a day, a month or a year from it.
func generate(g *gen.Gen, items int) expiry.Input {
	today := expiry.DateOf(g.Edgy(expiry.MinYear, expiry.MaxYear), g.Edgy(1, 12), g.Edgy(1, expiry.Month))
	var terms []term
	for _, kind := range g.Distinct(g.Edgy(1, min(items, expiry.MaxTerms)), 'A', 'Z') {
		t := term{rune(kind), gen.OneOf(g, g.Between(1, 13), 12*g.Between(1, 8), g.Edgy(1, expiry.MaxMonths))}
		terms = append(terms, t)
		today = max(today, firstDay+t.days())
	}
	in := dueIn(g, today, terms, gen.List(items, func() int {
		gap := gen.OneOf(g, 0, 0, 0, expiry.Month, expiry.Year, g.Below(expiry.Month), g.Below(9*expiry.Year))
		return gap*gen.OneOf(g, 1, -1) + g.Between(-1, 1)
	}))
	if len(expiry.Solve(in)) == 0 { // The rules promise an item that is due.
		in.Privacies[g.Below(items)] = fmt.Sprintf("%s %c", firstDay, terms[0].kind)
	}
	return in
}

// question has an item that falls due today, and one that is kept.
func question(g *gen.Gen) expiry.Input {
	today := expiry.DateOf(g.Between(2020, expiry.MaxYear), gen.OneOf(g, 1, 2, 5, 12), gen.OneOf(g, 1, 10, 15, 28))
	terms := []term{{'A', gen.OneOf(g, 2, 3, 6)}, {'B', gen.OneOf(g, 13, 14, 24)}}
	days := []int{0, gen.OneOf(g, 1, 3), gen.OneOf(g, -1, 26), gen.OneOf(g, -26, 2, expiry.Month)}
	return dueIn(g, today, terms, gen.Shuffled(g, days))
}

func pose(v *locale.Voice, in expiry.Input) lesson.Posed {
	var rows []string
	for i, item := range in.Privacies {
		rows = append(rows, strconv.Itoa(i+1)+") "+item)
	}
	terms := chat.Code(strings.Join(in.Terms, ", "))
	heading := v.Say("expiry.pose", "today", chat.Code(in.Today), "terms", terms)
	return lesson.Posed{Text: chat.Lines(heading, chat.Block(rows...))}
}

// isPossible is true of the numbers of some items, in rising order.
func isPossible(in expiry.Input, numbers []int) bool {
	return len(numbers) > 0 && slices.IsSorted(numbers) && slices.Max(numbers) <= len(in.Privacies)
}
