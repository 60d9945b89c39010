// Package applicants is the lesson of the applicant search puzzle.
package applicants

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/applicants"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[applicants.Input, []int]{
		Files:    files,
		Solve:    applicants.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		IsFair:   isFair,
		Quiz:     &lesson.Quiz[applicants.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// isFair is false of a score with leading zeros, which the statement never shows.
func isFair(in applicants.Input) bool {
	isPadded := func(text string) bool { return strings.Contains(text, " 0") }
	return !slices.ContainsFunc(in.Info, isPadded) && !slices.ContainsFunc(in.Query, isPadded)
}

func explain(v *locale.Voice, in applicants.Input) lesson.Working {
	first := applicants.Filings(applicants.Input{Info: in.Info[:1]})
	filing := lesson.EachOf(first, func(_ int, filing applicants.Filing) string {
		drawers := filing.Drawers
		return v.Say("applicants.step.filing", "score", filing.Score,
			"own", written(drawers[0]), "next", written(drawers[1]), "last", written(drawers[len(drawers)-1]))
	})
	searches := lesson.EachOf(applicants.Steps(in), func(_ int, step applicants.Step) string { return search(v, step) })
	return lesson.Working{
		Opening: v.Say("applicants.opening"),
		Steps:   lesson.Then(filing, searches),
		Why:     v.Say("applicants.why"),
	}
}

func written(pattern applicants.Pattern) string { return chat.Code(strings.Join(pattern[:], " ")) }

func search(v *locale.Voice, step applicants.Step) string {
	if len(step.Scores) == 0 {
		return v.Say("applicants.step.empty", "pattern", written(step.Pattern))
	}
	lines := []string{
		v.Say("applicants.step.query", "pattern", written(step.Pattern), "least", step.Least, "scores", aroundCut(step)),
	}
	for _, probe := range step.Probes {
		key := "applicants.step.low"
		if probe.IsEnough {
			key = "applicants.step.enough"
		}
		bounds := chat.Code(fmt.Sprintf("%d..%d", probe.Low, probe.High))
		lines = append(lines, v.Say(key, "bounds", bounds, "middle", probe.Middle, "score", step.Scores[probe.Middle]))
	}
	return chat.Lines(lines...) + fmt.Sprintf(" → %d − %d = **%d**", len(step.Scores), step.Cut, step.Count)
}

// aroundCut shows the scores on each side of the cut, as far as a line has room.
func aroundCut(step applicants.Step) string {
	const reach = 4
	text := format.Numbers(step.Scores[max(step.Cut-reach, 0):step.Cut], " ") + " | " +
		format.Numbers(step.Scores[step.Cut:step.Cut+min(step.Count, reach)], " ")
	if step.Cut > reach {
		text = "… " + text
	}
	if step.Count > reach {
		text += " …"
	}
	return chat.Code("[" + strings.TrimSpace(text) + "]")
}

// generate gives the applicants few different words and scores, so that lists are long and full of ties.
// The queries ask for those scores and their neighbours.
func generate(g *gen.Gen, count int) applicants.Input {
	const mostQuick = 6
	fields := [][]string{{"cpp", "java", "python"}, {"backend", "frontend"}, {"junior", "senior"}, {"pizza", "chicken"}}
	used := make([][]string, len(fields))
	asked := make([][]string, len(fields))
	for i, words := range fields {
		used[i] = gen.Shuffled(g, words)[:g.Between(1, len(words))]
		asked[i] = slices.Concat(slices.Repeat([]string{applicants.Wildcard}, 4), used[i], words)
	}
	queries := 2 * count
	highest := applicants.MaxScore
	if count <= mostQuick {
		queries = g.Between(1, 3)
		highest = gen.OneOf(g, 3, 20, 200, highest)
	}
	scores := append(g.Numbers(count/2, 1, highest), g.Edgy(1, highest))
	entry := func(choices [][]string, joint string, score int) string {
		words := make([]string, len(choices))
		for i := range words {
			words[i] = gen.OneOf(g, choices[i]...)
		}
		return strings.Join(words, joint) + " " + strconv.Itoa(min(max(score, 1), applicants.MaxScore))
	}
	return applicants.Input{
		Info: gen.List(count, func() string { return entry(used, " ", gen.OneOf(g, scores...)) }),
		Query: gen.List(queries, func() string {
			return entry(asked, " and ", gen.OneOf(g, scores...)+gen.OneOf(g, 0, 0, 1, -1))
		}),
	}
}

// question asks only about languages and foods, so that an applicant fits a phone's line.
func question(g *gen.Gen) applicants.Input {
	score := func() int { return gen.OneOf(g, 80, 90, 100, 100, 150) }
	language := func() string { return gen.OneOf(g, "cpp", "java") }
	food := func() string { return gen.OneOf(g, "pizza", "chicken") }
	return applicants.Input{
		Info: gen.List(6, func() string { return fmt.Sprintf("%s backend junior %s %d", language(), food(), score()) }),
		Query: []string{
			fmt.Sprintf("%s and - and - and - %d", language(), score()),
			fmt.Sprintf("%s and - and - and %s %d", gen.OneOf(g, "-", "-", language()), food(), score()),
		},
	}
}

func pose(v *locale.Voice, in applicants.Input) lesson.Posed {
	table := func(entries []string) string {
		rows := make([]string, len(entries))
		for i, entry := range entries {
			words := strings.Fields(entry)
			rows[i] = fmt.Sprintf("%-5s %-8s %3s", words[0], words[len(words)-2], words[len(words)-1])
		}
		return chat.Block(rows...)
	}
	return lesson.Posed{
		Text: chat.Lines(v.Say("applicants.pose.info"), table(in.Info), v.Say("applicants.pose.query"), table(in.Query)),
	}
}

// isPossible is true of a count for each query, of no more applicants than have its words.
func isPossible(in applicants.Input, counts []int) bool {
	return slices.EqualFunc(slices.Collect(applicants.Steps(in)), counts, func(step applicants.Step, count int) bool {
		return count >= 0 && count <= len(step.Scores)
	})
}
