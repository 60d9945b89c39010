// Package pages is the lesson of the matching score.
package pages

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/pages"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[pages.Input, int]{
		Files:    files,
		Solve:    pages.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		IsFair:   isFair,
		Quiz:     &lesson.Quiz[pages.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// explain reads every page's card first, and only then adds up what each receives.
func explain(v *locale.Voice, in pages.Input) lesson.Working {
	steps := pages.Steps(in)
	best := steps[len(steps)-1].Best
	why := v.Say("pages.why", "page", best, "score", steps[best].Score.RatString(), "base", steps[best].Base)
	isTied := func(step pages.Step) bool { return step.Score.Cmp(steps[best].Score) == 0 }
	if at := slices.IndexFunc(steps[best+1:], isTied); at >= 0 {
		why += " " + v.Say("pages.why.tie", "page", best+1+at)
	}
	return lesson.Working{
		Opening: v.Say("pages.opening", "word", chat.Code(in.Word)),
		Steps: lesson.Then(
			lesson.Each(steps, func(page int, step pages.Step) string {
				return cardLines(v, page, step, textOf(in.Pages[page]))
			}),
			lesson.Lines(v.Say("pages.scores")),
			lesson.Each(steps, func(page int, _ pages.Step) string { return scoreLine(v, page, steps) })),
		Why:    why,
		Figure: web(v, steps),
	}
}

func refute(v *locale.Voice, in pages.Input, wrong int) string {
	steps := pages.Steps(in)
	last := len(steps) - 1
	if wrong < 0 || wrong > last {
		return v.Say("pages.wrong.no_page", "last", last)
	}
	got, want := steps[wrong].Score, steps[steps[last].Best].Score
	if got.Cmp(want) == 0 {
		return v.Say("pages.wrong.tie", "got", got.RatString())
	}
	return v.Say("pages.wrong.lower", "got", got.RatString(), "want", want.RatString())
}

// textOf quotes what a reader of a page would see, which the shortened input hides behind the tags.
func textOf(page string) string {
	return lesson.Code(strings.Join(strings.Fields(markup.ReplaceAllString(page, " ")), " "), 60)
}

func cardLines(v *locale.Voice, page int, step pages.Step, text string) string {
	key := "pages.step.card"
	if len(step.Links) == 0 {
		key = "pages.step.card.no_links"
	}
	return chat.Lines(
		v.Say("pages.step.page", "page", page, "address", lesson.Code(step.Address, 30), "text", text),
		v.Say(key, "base", step.Base, "count", len(step.Links), "share", step.Share.RatString()))
}

func scoreLine(v *locale.Voice, page int, steps []pages.Step) string {
	const mostShown = 6
	step := steps[page]
	if len(step.Givers) == 0 {
		return v.Say("pages.step.score.alone", "page", page, "score", step.Base)
	}
	terms := []string{strconv.Itoa(step.Base)}
	for _, giver := range step.Givers[:min(len(step.Givers), mostShown)] {
		terms = append(terms, v.Say("pages.share", "share", steps[giver].Share.RatString(), "page", giver))
	}
	if len(step.Givers) > mostShown {
		terms = append(terms, "…")
	}
	return v.Say("pages.step.score", "page", page, "sum", strings.Join(terms, " + "), "score", step.Score.RatString())
}

// targetsOf lists the page that each of a card's links leads to, or -1 for an address that no page has.
func targetsOf(card pages.Step, steps []pages.Step) (targets []int) {
	for _, link := range card.Links {
		targets = append(targets, slices.IndexFunc(steps, func(step pages.Step) bool { return step.Address == link }))
	}
	return targets
}

// question has a few words on each of four pages, and shares that are whole or halves.
func question(g *gen.Gen) pages.Input {
	const count = 4
	in := pages.Input{Word: "hi"}
	for page := range count {
		parts := gen.List(g.Between(1, 3), func() string { return gen.OneOf(g, "hi", "hi", "Hi", "hi5", "high") })
		for _, target := range otherPages(g, page, count, g.Between(0, 2)) {
			parts = append(parts, linkTo(target, ""))
		}
		in.Pages = append(in.Pages, document(page, strings.Join(parts, " ")))
	}
	return in
}

func pose(v *locale.Voice, in pages.Input) lesson.Posed {
	steps := pages.Steps(in)
	lines := []string{v.Say("pages.pose", "word", chat.Code(in.Word))}
	for page, step := range steps {
		var names []string
		for _, target := range targetsOf(step, steps) {
			name := strconv.Itoa(target)
			if target < 0 {
				name = v.Say("pages.pose.outside")
			}
			names = append(names, name)
		}
		text := textOf(in.Pages[page])
		lines = append(lines, v.Say("pages.pose.page", "page", page, "text", text, "links", strings.Join(names, ", ")))
	}
	return lesson.Posed{Text: chat.Lines(lines...)}
}

func isPossible(in pages.Input, page int) bool { return page >= 0 && page < len(in.Pages) }
