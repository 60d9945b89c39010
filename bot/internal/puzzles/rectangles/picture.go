package rectangles

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/rectangles"
)

func gridOf(in rectangles.Input) picture.Grid {
	side := len(in.Board)
	return picture.CenteredGrid(picture.Margin+picture.RulerRoom, side, min(60, float64(540/side)))
}

func paintBoard(c *picture.Canvas, grid picture.Grid, in rectangles.Input, inkOf func(block int) picture.Ink) {
	for row, numbers := range in.Board {
		for column, number := range numbers {
			if number == 0 {
				c.Tile(grid, row, column, picture.Panel)
			} else {
				c.Cell(grid, row, column, strconv.Itoa(number), inkOf(number))
			}
		}
	}
}

// lit frames the box of each block that goes, and shines a light into the gaps of those that go first.
func lit(v *locale.Voice, in rectangles.Input, steps []rectangles.Step) *lesson.Figure {
	const longestSide = 15
	if len(in.Board) > longestSide {
		return nil
	}
	grid := gridOf(in)
	going := slices.DeleteFunc(slices.Clone(steps), func(step rectangles.Step) bool { return step.Round == 0 })
	inkOf := func(block int) picture.Ink {
		if at := slices.IndexFunc(going, func(step rectangles.Step) bool { return step.Block == block }); at >= 0 {
			return picture.PlayerInk(at)
		}
		return picture.Faint
	}
	paint := func(c *picture.Canvas) {
		c.Rulers(grid, len(in.Board))
		paintBoard(c, grid, in, inkOf)
		for _, step := range going {
			ink := inkOf(step.Block)
			c.Frame(grid, step.TopLeft.Row, step.TopLeft.Column, step.BottomRight.Row, step.BottomRight.Column, ink)
			for _, gap := range step.Gaps {
				if to := grid.Center(gap.Row, gap.Column); step.Round == 1 {
					c.Arrow(picture.At(to.X, grid.Corner.Y), to.Add(0, grid.Side/5), 0, 4, picture.Bright)
				}
			}
		}
	}
	return &lesson.Figure{
		Key: v.Say("rectangles.key"), Alt: v.Say("rectangles.alt"),
		Height: grid.Bottom(len(in.Board)) + picture.Margin, Paint: paint,
	}
}

// unlit draws only the blocks.
func unlit(v *locale.Voice, in rectangles.Input) *lesson.Figure {
	grid := gridOf(in)
	grid.Corner.Y = picture.Margin
	return &lesson.Figure{
		Key: v.Say("rectangles.board_key"), Alt: v.Say("rectangles.board_alt"),
		Height: grid.Bottom(len(in.Board)) + picture.Margin,
		Paint:  func(c *picture.Canvas) { paintBoard(c, grid, in, picture.PlayerInk) },
	}
}
