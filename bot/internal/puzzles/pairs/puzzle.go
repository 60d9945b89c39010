// Package pairs is the lesson of the card pairs puzzle.
package pairs

import (
	"embed"
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/pairs"
)

const side = pairs.Side

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[pairs.Input, int]{
		Files:    files,
		Solve:    pairs.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		IsFair:   isFair,
		Quiz:     &lesson.Quiz[pairs.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// isFair is false if the pictures do not run from 1 without a gap, since some accepted solutions count on that.
func isFair(in pairs.Input) bool {
	cards := slices.DeleteFunc(slices.Concat(in.Board...), func(number int) bool { return number == 0 })
	return len(cards) == 2*slices.Max(cards)
}

func explain(v *locale.Voice, in pairs.Input) lesson.Working {
	steps := pairs.Steps(in)
	total := steps[len(steps)-1].Total
	enters := pairs.Enters * len(steps)
	return lesson.Working{
		Opening: v.Say("pairs.opening"),
		Steps:   lesson.Each(steps, func(_ int, step pairs.Step) string { return turn(v, step) }),
		Why:     v.Say("pairs.why", "moves", total-enters, "enters", enters, "total", total),
		Figure:  ways(v, steps),
	}
}

func turn(v *locale.Voice, step pairs.Step) string {
	priced := func(choice pairs.Choice) string {
		text := v.Say("pairs.step.choice", "cell", written(choice.First), "presses", choice.Presses, "rest", choice.Rest)
		if choice == step.Taken {
			return "**" + text + "**"
		}
		return text
	}
	lines := []string{v.Say("pairs.step.from", "cursor", written(step.Cursor))}
	for both := range slices.Chunk(step.Choices, 2) {
		lines = append(lines,
			v.Say("pairs.step.picture", "picture", both[0].Picture, "one", priced(both[0]), "other", priced(both[1])))
	}
	keys := chat.Code(keysFor(step.ToFirst) + " " + keysFor(step.ToSecond))
	taken := v.Say("pairs.step.take", "picture", step.Taken.Picture, "keys", keys, "total", step.Total)
	return chat.Lines(append(lines, taken)...)
}

func written(cell pairs.Cell) string { return fmt.Sprintf("(%d,%d)", cell.Row, cell.Column) }

// keysFor spells out the way to a card, and the Enter that turns it up.
func keysFor(moves []pairs.Move) (keys string) {
	for _, move := range moves {
		if move.IsJump {
			keys += "Ctrl"
		}
		switch {
		case move.To.Row < move.From.Row:
			keys += "↑ "
		case move.To.Row > move.From.Row:
			keys += "↓ "
		case move.To.Column < move.From.Column:
			keys += "← "
		default:
			keys += "→ "
		}
	}
	return keys + "Enter"
}

// generate deals so many pairs anywhere.
func generate(g *gen.Gen, count int) pairs.Input {
	cells := make([]int, side*side)
	for card, at := range g.Distinct(2*count, 0, side*side-1) {
		cells[at] = 1 + card/2
	}
	return pairs.Input{Board: slices.Collect(slices.Chunk(cells, side)), R: g.Below(side), C: g.Below(side)}
}

// question has one pair, since two already have eight plans to compare.
func question(g *gen.Gen) pairs.Input { return generate(g, 1) }

func pose(v *locale.Voice, in pairs.Input) lesson.Posed {
	rows := make([]string, side)
	for row, numbers := range in.Board {
		for column, number := range numbers {
			form := " %c "
			if row == in.R && column == in.C {
				form = "[%c]"
			}
			rows[row] += fmt.Sprintf(form, ".123456"[number])
		}
	}
	step := pairs.Steps(in)[0]
	cards := step.Choices[0] // These are in reading order, which gives nothing away.
	grid := picture.CenteredGrid(picture.Margin, side, 72)
	return lesson.Posed{
		Text: v.Say("pairs.pose", "row", in.R, "column", in.C),
		Figure: &lesson.Figure{
			Key:    v.Say("pairs.board_key"),
			Alt:    v.Say("pairs.board_alt", "first", written(cards.First), "second", written(cards.Second)),
			Height: grid.Bottom(side) + picture.Margin,
			Paint:  func(c *picture.Canvas) { paintBoard(c, grid, step, nil) },
		},
		Diagram: chat.Block(rows...),
	}
}

// isPossible is true of two Enters, and one to three moves to each card. The cursor may be on the first already.
func isPossible(in pairs.Input, presses int) bool {
	walks := 2
	if in.Board[in.R][in.C] != 0 {
		walks = 1
	}
	moves := presses - pairs.Enters
	return moves >= walks && moves <= 3*walks
}
