// Package dice is the lesson of choosing dice.
package dice

import (
	"embed"
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/dice"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[dice.Input, []int]{
		Files:    files,
		Solve:    dice.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[dice.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in dice.Input) lesson.Working {
	const mostRanked = 3
	choices := dice.Choices(in)
	slices.SortStableFunc(choices, func(a, b dice.Choice) int { return byWins(b, a) })
	best := choices[0]
	rolls := best.Wins + best.Draws + best.Losses
	opening := []string{v.Say("dice.opening", "choices", len(choices), "rolls", rolls)}
	for _, c := range choices[:min(mostRanked, len(choices))] {
		opening = append(opening, v.Say("dice.choice", "dice", named(c), "wins", c.Wins, "draws", c.Draws))
	}
	why := v.Say("dice.why", "dice", named(best), "wins", best.Wins, "rolls", rolls, "next", choices[1].Wins)
	heaviest := slices.MaxFunc(choices, func(a, b dice.Choice) int { return pips(in, a.Dice...) - pips(in, b.Dice...) })
	if !slices.Equal(heaviest.Dice, best.Dice) {
		why += " " + v.Say("dice.why.average", "dice", named(heaviest), "wins", heaviest.Wins)
	}
	steps := dice.Steps(in, best)
	return lesson.Working{
		Opening: chat.Lines(append(opening, v.Say("dice.counting", "dice", named(best)))...),
		Steps:   lesson.Each(steps, func(_ int, step dice.Step) string { return stepLines(v, step) }),
		Why:     why,
		Figure:  charts(v, steps),
	}
}

// stepLines counts A's wins at a total before it adds B's rolls of that total, since those only draw.
func stepLines(v *locale.Voice, step dice.Step) string {
	var ours, theirs string
	if step.Ours > 0 {
		ours = v.Say("dice.step.ours", "total", step.Total, "count", step.Ours, "lower", step.Lower,
			"wins", step.Ours*step.Lower)
	}
	if step.Theirs > 0 {
		theirs = v.Say("dice.step.theirs", "total", step.Total, "count", step.Theirs, "sum", step.Lower+step.Theirs)
	}
	return chat.Lines(ours, theirs)
}

func named(c dice.Choice) string { return chat.Code("[" + format.Numbers(c.Dice, ",") + "]") }

func byWins(a, b dice.Choice) int { return a.Wins - b.Wins }

// pips adds up all the faces of the dice with some numbers.
func pips(in dice.Input, numbers ...int) (sum int) {
	for _, number := range numbers {
		for _, face := range in.Dice[number-1] {
			sum += face
		}
	}
	return sum
}

func refute(v *locale.Voice, in dice.Input, wrong []int) string {
	choices := dice.Choices(in)
	at := slices.IndexFunc(choices, func(c dice.Choice) bool { return slices.Equal(c.Dice, wrong) })
	if at < 0 {
		return v.Say("dice.wrong.shape", "count", len(in.Dice)/2, "dice", len(in.Dice))
	}
	return v.Say("dice.wrong.fewer", "wins", choices[at].Wins, "most", slices.MaxFunc(choices, byWins).Wins)
}

// span is the range of some faces.
type span struct{ least, most int }

// generate keeps the faces in a range: narrow for draws, around a new digit, at the top, or as wide as can be.
// Half the time the dice are near copies with one average, so that the best choice wins by little.
func generate(g *gen.Gen, count int) dice.Input {
	whole := span{1, dice.MaxFace}
	for {
		faces := gen.OneOf(g, span{1, 4}, span{1, 6}, span{2, 12}, span{45, 55}, span{97, dice.MaxFace}, whole, whole)
		die := func() []int { return anyDie(g, faces) }
		if g.OneIn(2) {
			model := die()
			die = func() []int { return nudged(g, model, faces) }
		}
		if in := (dice.Input{Dice: gen.List(count, die)}); in.Validate() == nil {
			return in
		}
	}
}

// anyDie often repeats its faces, and may have only one.
func anyDie(g *gen.Gen, faces span) []int {
	kinds := gen.OneOf(g, 1, 2, 3, dice.Faces, dice.Faces, dice.Faces)
	die := gen.List(kinds, func() int { return g.Edgy(faces.least, faces.most) })
	return append(die, gen.List(dice.Faces-kinds, func() int { return gen.OneOf(g, die...) })...)
}

// nudged copies a die, moves pips between its faces, and now and then adds one.
func nudged(g *gen.Gen, model []int, faces span) []int {
	die := slices.Clone(model)
	for range g.Below(2 * dice.Faces) {
		from, to := g.Below(dice.Faces), g.Below(dice.Faces)
		moved := g.Between(0, min(die[from]-faces.least, faces.most-die[to]))
		die[from] -= moved
		die[to] += moved
	}
	if g.OneIn(3) {
		at := g.Below(dice.Faces)
		die[at] = min(die[at]+1, faces.most)
	}
	return die
}

// question has three dice that stay close to a multiple of ten, and a wild one whose faces end in 5.
// Those few pips never decide a roll, so only the wild die's faces need counting.
func question(g *gen.Gen) dice.Input {
	all := [][]int{gen.List(dice.Faces, func() int { return gen.OneOf(g, 5, 5, 15, 15, 25, 35, 45, 55, 85, 95) })}
	for _, tens := range g.Distinct(3, 2, 6) {
		lows := g.Between(1, dice.Faces-1)
		steady := append(slices.Repeat([]int{10 * tens}, lows), slices.Repeat([]int{10*tens + 1}, dice.Faces-lows)...)
		all = append(all, steady)
	}
	slices.Sort(all[0])
	return dice.Input{Dice: gen.Shuffled(g, all)}
}

func pose(_ *locale.Voice, in dice.Input) lesson.Posed {
	var rows []string
	for i, die := range in.Dice {
		rows = append(rows, fmt.Sprintf("#%d: %s", i+1, format.Numbers(die, " ")))
	}
	return lesson.Posed{Text: chat.Block(rows...)}
}

// isPossible is true of half of the dice, in rising order.
func isPossible(in dice.Input, numbers []int) bool {
	return slices.ContainsFunc(dice.Choices(in), func(c dice.Choice) bool { return slices.Equal(c.Dice, numbers) })
}
