package bintree

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/bintree"
)

const (
	mostTrees  = 3
	levelPitch = 54
	// frameRoom is what a tree needs besides its levels: its heading, and its row of digits with their indexes.
	frameRoom = 124
)

// forest draws the first few numbers that are short enough.
func forest(v *locale.Voice, in bintree.Input) *lesson.Figure {
	var drawn []bintree.Step
	var numbers []int
	tops := []float64{picture.Margin}
	for step := range bintree.Steps(in) {
		if len(step.Digits) <= mostDrawn && len(drawn) < mostTrees {
			tops = append(tops, tops[len(drawn)]+frameRoom+levelPitch*float64(levelsOf(step.Digits)))
			drawn = append(drawn, step)
			numbers = append(numbers, int(step.Number))
		}
	}
	if drawn == nil {
		return nil
	}
	return &lesson.Figure{
		Key: v.Say("bintree.key"), Alt: v.Say("bintree.alt", "numbers", format.Numbers(numbers, ", ")),
		Height: tops[len(drawn)],
		Paint: func(c *picture.Canvas) {
			for i, step := range drawn {
				paintTree(c, tops[i], step)
			}
		},
	}
}

func paintTree(c *picture.Canvas, top float64, step bintree.Step) {
	const headingRoom = 34
	heading := picture.Font{Height: 20, Room: picture.Width / 2}
	c.Text(strconv.FormatInt(step.Number, 10), picture.At(picture.Width/2, top+12), heading, picture.Gold)
	row := picture.CenteredGrid(top+headingRoom+levelPitch*float64(levelsOf(step.Digits))+4, len(step.Digits), 46)
	nodeAt := func(index int) picture.Point {
		return picture.At(row.Center(0, index).X, row.Corner.Y-4-levelPitch*(float64(bintree.Height(index))+0.5))
	}
	for index := range step.Digits {
		if parent := step.Parent(index); parent != bintree.None {
			c.Fill(picture.Line(nodeAt(index), nodeAt(parent), 3), picture.Faint)
		}
	}
	for index, digit := range step.Digits {
		ink := picture.Faint
		if digit == '1' {
			ink = picture.Green
		}
		c.Node(nodeAt(index), string(digit), ink)
		c.Cell(row, 0, index, string(digit), picture.Panel)
		below := row.Center(0, index).Add(0, row.Side/2+12)
		c.Text(strconv.Itoa(index), below, picture.Font{Height: 13, Room: row.Side}, picture.Muted)
	}
	if step.Orphan != bintree.None {
		c.Halo(nodeAt(step.Orphan), picture.Red)
	}
}
