// Package expiry shows the puzzle of personal data whose time is up.
package expiry

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/expiry"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[expiry.Input, []int]{
		Name: "expiry", Files: files,
		Source: puzzle.Source{
			Number: 150370, Level: 1,
		},
		Validate: expiry.Input.Validate, Solve: expiry.Solve, Explain: explain,
		Examples: []puzzle.Example{
			{
				Input:  `"2022.05.19" ["A 6","B 12","C 3"] ["2021.05.02 A","2021.07.01 B","2022.02.19 C","2022.02.20 C"]`,
				Answer: "[1,3]",
			},
			{
				Input:  `"2020.01.01" ["Z 3","D 5"] ["2019.01.01 D","2019.11.15 Z","2019.08.02 D","2019.07.01 D","2018.12.28 Z"]`,
				Answer: "[1,4,5]",
			},
		},
		Mistakes: mistakes(), Generate: generate, Cuts: cuts, IsFair: isFair,
		Sizes: []int{2, 3, 5, 12, 40, expiry.MaxItems}, Quick: 4,
		Quiz: &puzzle.Quiz[expiry.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

// isFair leaves out an item that was collected today, which the statement may be read to forbid.
func isFair(in expiry.Input) bool {
	return !slices.ContainsFunc(in.Privacies, func(item string) bool { return strings.HasPrefix(item, in.Today) })
}

func explain(v *locale.Voice, in expiry.Input) puzzle.Working {
	steps, today := expiry.Steps(in)
	why := v.Say("expiry.why", "today", in.Today, "due", len(expiry.Solve(in)), "items", len(steps))
	if i := slices.IndexFunc(steps, func(step expiry.Step) bool { return step.Due == today }); i >= 0 {
		why += " " + v.Say("expiry.why.today", "number", i+1)
	}
	return puzzle.Working{
		Opening: v.Say("expiry.opening", "today", in.Today), Why: why,
		Steps: puzzle.Each(steps, func(i int, step expiry.Step) string {
			key, days := "expiry.step.today", int(step.Due-today)
			if days > 0 {
				key = "expiry.step.keep"
			} else if days < 0 {
				key, days = "expiry.step.past", -days
			}
			return chat.Lines(
				v.Say("expiry.step", "number", i+1, "collected", step.Collected, "kind", step.Kind, "count", step.Months),
				v.Say(key, "due", step.Due, "count", days))
		}),
	}
}

func pose(v *locale.Voice, in expiry.Input) string {
	var rows []string
	for i, item := range in.Privacies {
		rows = append(rows, strconv.Itoa(i+1)+") "+item)
	}
	terms := chat.Code(strings.Join(in.Terms, ", "))
	return chat.Lines(v.Say("expiry.pose", "today", chat.Code(in.Today), "terms", terms), chat.Block(rows...))
}
