// Package reports is the lesson of the puzzle of reported users.
package reports

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/reports"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[reports.Input, []int]{
		Files:    files,
		Solve:    reports.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[reports.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// explain goes through the users twice: as targets, and then as reporters.
func explain(v *locale.Voice, in reports.Input) lesson.Working {
	steps := reports.Steps(in)
	var suspended, repeats int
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
	lines := lesson.Each(steps, func(user int, step reports.Step) string { return targetLine(v, in, user, step) })
	if suspended > 0 {
		mails := lesson.Each(steps, func(user int, step reports.Step) string { return mailLine(v, in, user, step) })
		lines = lesson.Then(lines, lesson.Lines(v.Say("reports.mails")), mails)
	}
	return lesson.Working{Opening: v.Say("reports.opening", "k", in.K), Steps: lines, Why: why}
}

func targetLine(v *locale.Voice, in reports.Input, user int, step reports.Step) string {
	key := "reports.step.stays"
	if len(step.Reporters) == 0 {
		return ""
	} else if step.IsSuspended {
		key = "reports.step.suspended"
	}
	line := v.Say(key, "user", in.IDList[user], "k", in.K,
		"reporters", len(step.Reporters), "names", names(in, step.Reporters))
	if step.Repeats > 0 {
		line += " " + v.Say("reports.step.repeats", "count", step.Repeats)
	}
	return line
}

func mailLine(v *locale.Voice, in reports.Input, user int, step reports.Step) string {
	key := "reports.step.mails"
	if len(step.Mails) == 0 {
		key = "reports.step.no_mail"
	}
	return v.Say(key, "user", in.IDList[user], "mails", len(step.Mails), "names", names(in, step.Mails))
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

// someIDs are in no order. Some are parts of others, some read the same when joined, and some differ only at the end.
func someIDs(g *gen.Gen, count int) []string {
	ids := strings.Fields(gen.OneOf(g, "a aa ab b ba", "muzi frodo neo con apeach", "ann an joann jo anna",
		"abcdefghij abcdefghiz abcdefghi zbcdefghij z"))
	ids = append(ids, g.Words(max(count-len(ids), 0), 1, reports.MaxID, "klmy")...)
	return gen.Shuffled(g, ids)[:count]
}

// draw makes reports by some of the users, on some of them.
func draw(g *gen.Gen, ids []string, count, reporters, targets int) []string {
	from, on := g.Distinct(reporters, 0, len(ids)-1), g.Distinct(targets, 0, len(ids)-1)
	return gen.List(count, func() string {
		reporter, target := gen.OneOf(g, from...), gen.OneOf(g, on...)
		if reporter == target {
			target = (target + 1) % len(ids)
		}
		return ids[reporter] + " " + ids[target]
	})
}

// generate mostly sets k at some user's number of reporters, or next to it.
// Half of its inputs spread the reports over all pairs, which is the worst case for a solution that scans lists.
func generate(g *gen.Gen, count int) reports.Input {
	users := g.Between(reports.MinUsers, 5)
	if count >= reports.MaxReports {
		users = reports.MaxUsers
	} else if count >= reports.MaxK {
		users = g.Edgy(11, min(count/10, reports.MaxUsers))
	}
	reporters, targets := users, users
	if shape := g.Below(4); shape == 3 && users > reports.MaxK { // Each target gets about the highest k of reporters.
		reporters = reports.MaxK + 1
		targets = count / (5 * reports.MaxK)
	} else if shape >= 2 {
		reporters, targets = g.Edgy(1, users), g.Edgy(1, users)
	}
	in := reports.Input{IDList: someIDs(g, users)}
	in.Report = draw(g, in.IDList, count, reporters, targets)
	reported := slices.DeleteFunc(reports.Steps(in), func(step reports.Step) bool { return step.Reporters == nil })
	some := len(gen.OneOf(g, reported...).Reporters)
	in.K = min(max(gen.OneOf(g, some, some, some, some-1, some-1, some+1, g.Edgy(1, reports.MaxK)), 1), reports.MaxK)
	return in
}

// question has a suspension, and a repeated report on somebody else.
func question(g *gen.Gen) reports.Input {
	ids := gen.Shuffled(g, []string{"ann", "bob", "cat", "dan"}[:g.Between(3, 4)])
	repeated := gen.OneOf(g, ids[1:]...) + " " + ids[0]
	report := append(draw(g, ids, g.Between(1, 2), len(ids), len(ids)),
		ids[0]+" "+ids[2], ids[1]+" "+ids[2], repeated, repeated)
	return reports.Input{IDList: gen.Shuffled(g, ids), Report: gen.Shuffled(g, report), K: 2}
}

func pose(v *locale.Voice, in reports.Input) lesson.Posed {
	rows := strings.ReplaceAll(chat.Block(in.Report...), " ", " -> ")
	users := chat.Code(strings.Join(in.IDList, ", "))
	return lesson.Posed{Text: chat.Lines(v.Say("reports.pose", "users", users, "k", in.K), rows)}
}

// isPossible is true of some mails, if nobody gets more of them than they made reports.
func isPossible(in reports.Input, mails []int) bool {
	made := make([]int, len(in.IDList))
	for reporter := range reports.Pairs(in) {
		made[reporter]++
	}
	return slices.EqualFunc(mails, made, func(got, most int) bool { return got <= most }) && slices.Max(mails) > 0
}
