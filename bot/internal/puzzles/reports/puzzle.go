// Package reports shows the puzzle of reported users.
package reports

import (
	"embed"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/reports"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[reports.Input, []int]{
		Name: "reports", Files: files,
		Source: puzzle.Source{
			Number: 92334, Level: 1,
		},
		Validate: reports.Input.Validate, Solve: reports.Solve, Explain: explain,
		Examples: []puzzle.Example{
			{
				Input:  `["muzi","frodo","apeach","neo"] ["muzi frodo","apeach frodo","frodo neo","muzi neo","apeach muzi"] 2`,
				Answer: "[2,1,1,0]",
			},
			{Input: `["con","ryan"] ["ryan con","ryan con","ryan con","ryan con"] 3`, Answer: "[0,0]"},
		},
		Mistakes: mistakes(), Generate: generate, Cuts: cuts,
		Sizes: []int{2, 4, 7, 12, 200, 5000, reports.MaxReports}, Quick: 4,
		Quiz: &puzzle.Quiz[reports.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

// explain goes through the users twice: as targets, and then as reporters.
func explain(v *locale.Voice, in reports.Input) puzzle.Working {
	steps := reports.Steps(in)
	suspended, repeats := 0, 0
	for _, step := range steps {
		repeats += step.Repeats
		if step.IsSuspended {
			suspended++
		}
	}
	why := v.Say("reports.why", "count", suspended, "k", in.K)
	if suspended == 0 {
		why = v.Say("reports.why.nobody", "k", in.K)
	}
	if repeats > 0 {
		why += " " + v.Say("reports.why.repeats", "count", repeats)
	}
	return puzzle.Working{
		Opening: v.Say("reports.opening", "k", in.K), Why: why,
		Steps: func(yield func(string) bool) {
			for user, step := range steps {
				if len(step.Reporters) > 0 && !yield(targetLine(v, in, user, step)) {
					return
				}
			}
			for user, step := range steps {
				if suspended == 0 || !yield(mailLine(v, in, user, step)) {
					return
				}
			}
		},
	}
}

func targetLine(v *locale.Voice, in reports.Input, user int, step reports.Step) string {
	key := "reports.step.stays"
	if step.IsSuspended {
		key = "reports.step.suspended"
	}
	line := v.Say(key, "user", in.IDList[user], "reporters", len(step.Reporters), "names", names(in, step.Reporters))
	if step.Repeats > 0 {
		line += " " + v.Say("reports.step.repeats", "count", step.Repeats)
	}
	return line
}

// mailLine puts a heading over the first user's line.
func mailLine(v *locale.Voice, in reports.Input, user int, step reports.Step) string {
	key, heading := "reports.step.mails", ""
	if len(step.Mails) == 0 {
		key = "reports.step.no_mail"
	}
	if user == 0 {
		heading = v.Say("reports.mails")
	}
	line := v.Say(key, "user", in.IDList[user], "mails", len(step.Mails), "names", names(in, step.Mails))
	return chat.Lines(heading, line)
}

// names lists the first few of some users.
func names(in reports.Input, users []int) string {
	const shown = 4
	var ids []string
	for _, user := range users[:min(len(users), shown)] {
		ids = append(ids, in.IDList[user])
	}
	if len(users) > shown {
		ids = append(ids, "…")
	}
	return strings.Join(ids, ", ")
}

func pose(v *locale.Voice, in reports.Input) string {
	var rows []string
	for _, report := range in.Report {
		rows = append(rows, strings.Replace(report, " ", " -> ", 1))
	}
	users := chat.Code(strings.Join(in.IDList, ", "))
	return chat.Lines(v.Say("reports.pose", "users", users, "k", in.K), chat.Block(rows...))
}
