// Package gems is the lesson of the gem shopping puzzle.
package gems

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/gems"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[gems.Input, []int]{
		Files:    files,
		Solve:    gems.Solve,
		Explain:  explain,
		Refute:   refute,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[gems.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// tightWindows lists the windows that have every kind, and can spare the gem at neither end.
func tightWindows(in gems.Input) (windows []gems.Stretch) {
	for step := range gems.Steps(in) {
		if step.IsFull && (windows == nil || step.Dropped > 0) {
			windows = append(windows, step.Window)
		}
	}
	return windows
}

// shortestOf returns the first of the shortest windows.
func shortestOf(windows []gems.Stretch) gems.Stretch {
	return slices.MinFunc(windows, func(a, b gems.Stretch) int { return a.Length() - b.Length() })
}

func gemsIn(in gems.Input, s gems.Stretch) []string { return in.Gems[s.Start-1 : s.End] }

func explain(v *locale.Voice, in gems.Input) lesson.Working {
	kinds := gems.Kinds(in.Gems)
	windows := tightWindows(in)
	best := shortestOf(windows)
	why := v.Say("gems.why", "start", best.Start, "end", best.End, "length", best.Length())
	isTie := func(window gems.Stretch) bool { return window != best && window.Length() == best.Length() }
	if slices.ContainsFunc(windows, isTie) {
		why += " " + v.Say("gems.why.tie")
	}
	line := func(_ int, step gems.Step) string { return stepLine(v, in, len(kinds), step) }
	return lesson.Working{
		Opening: v.Say("gems.opening", "count", len(kinds)),
		Steps:   lesson.EachOf(gems.Steps(in), line),
		Why:     why + " " + v.Say("gems.why.quick"),
		Figure:  shelf(v, in, kinds, windows),
	}
}

func stepLine(v *locale.Voice, in gems.Input, kinds int, step gems.Step) string {
	const longestDropped = 24
	window := step.Window
	head := v.Say("gems.step.head", "place", window.End, "gem", in.Gems[window.End-1], "copies", step.Copies)
	if !step.IsFull {
		return v.Say("gems.step.growing", "head", head, "inside", step.Kinds, "kinds", kinds)
	}
	tail := v.Say("gems.tail.stays", "gem", in.Gems[window.Start-1])
	if step.Dropped > 0 {
		dropped := gemsIn(in, gems.Stretch{Start: window.Start - step.Dropped, End: window.Start - 1})
		tail = v.Say("gems.tail.drops", "gems", lesson.Code(strings.Join(dropped, " "), longestDropped))
	}
	// Only the step that completes the window brings a gem without a twin.
	if step.Copies == 1 {
		tail = v.Say("gems.tail.starts", "kinds", kinds, "tail", tail)
	}
	key := "gems.step.longer"
	if window == step.Best {
		key = "gems.step.best"
	} else if window.Length() == step.Best.Length() {
		key = "gems.step.tie"
	}
	return v.Say(key, "head", head, "tail", tail, "start", window.Start, "end", window.End, "length", window.Length())
}

// stretchOf reports false of an answer that is no stretch of the shelf.
func stretchOf(in gems.Input, answer []int) (gems.Stretch, bool) {
	if len(answer) != 2 || answer[0] < 1 || answer[0] > answer[1] || answer[1] > len(in.Gems) {
		return gems.Stretch{}, false
	}
	return gems.Stretch{Start: answer[0], End: answer[1]}, true
}

func refute(v *locale.Voice, in gems.Input, wrong []int) string {
	claimed, isStretch := stretchOf(in, wrong)
	if !isStretch {
		return v.Say("gems.wrong.no_stretch", "last", len(in.Gems))
	}
	// The kinds that the stretch lacks come after those that it has.
	inside := gems.Kinds(gemsIn(in, claimed))
	if lacking := gems.Kinds(slices.Concat(inside, in.Gems))[len(inside):]; len(lacking) > 0 {
		return v.Say("gems.wrong.lacks", "gem", lacking[0])
	}
	best := shortestOf(tightWindows(in))
	if claimed.Length() > best.Length() {
		return v.Say("gems.wrong.longer", "length", claimed.Length(), "least", best.Length())
	}
	return v.Say("gems.wrong.later", "start", best.Start)
}

// generate gives a short shelf only a few kinds, so that ties come often. Some names are parts of others.
func generate(g *gen.Gen, length int) gems.Input {
	const longestShort = 20
	if length > longestShort {
		return longShelf(g, length)
	}
	names := []string{"A", "B", "C", "AB", "BA", "RUBY", "AQUAMARINE"}
	if g.OneIn(3) {
		gen.Shuffled(g, names)
	}
	names = names[:g.Between(1, min(length/2+2, len(names)))]
	gem := names[0]
	return gems.Input{Gems: gen.List(gen.OneOf(g, length, length, g.Between(1, length)), func() string {
		// Runs of one gem make the tail move several places at once.
		if !g.OneIn(4) {
			gem = gen.OneOf(g, names...)
		}
		return gem
	})}
}

// longShelf keeps every window long, and has about half as many kinds as gems.
// That is the worst both for growing a stretch from each start, and for going through the kinds at each step.
func longShelf(g *gen.Gen, length int) gems.Input {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	kinds := g.Words(g.Between(length*2/5, length/2), 1, gems.MaxName, letters)
	names := slices.Repeat(kinds, length/len(kinds)+1)[:length]
	// Some repeats near the front keep the first window from being the best.
	for range g.Edgy(0, length/20) {
		at := g.Between(1, length/4)
		names[at] = names[at-1]
	}
	if g.OneIn(2) {
		slices.Reverse(names)
	}
	return gems.Input{Gems: names}
}

// question has at most nine gems, so that each place has one digit.
func question(g *gen.Gen) gems.Input {
	return gems.Input{Gems: strings.Split(g.Word(g.Between(8, 9), gen.OneOf(g, "AABBC", "AABBCCD")), "")}
}

func pose(v *locale.Voice, in gems.Input) lesson.Posed {
	places := make([]int, len(in.Gems))
	for i := range places {
		places[i] = i + 1
	}
	row := chat.Block(format.Numbers(places, " "), strings.Join(in.Gems, " "))
	return lesson.Posed{Text: chat.Lines(v.Say("gems.pose"), row)}
}

// isPossible is true of a stretch that has room for every kind.
func isPossible(in gems.Input, answer []int) bool {
	stretch, isStretch := stretchOf(in, answer)
	return isStretch && stretch.Length() >= len(gems.Kinds(in.Gems))
}
