package blocks

import (
	"fmt"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/blocks"
)

// A phone can read two boards of largestSide across, for mostRounds.
const largestSide, mostRounds = 10, 3

// paintBoard draws hollow the blocks that cleared lacks, and a mark in each gap that blocks will fall into.
func paintBoard(c *picture.Canvas, grid picture.Grid, kinds string, board, cleared []string) {
	isCovered := make([]bool, len(board[0]))
	for row, cells := range board {
		for column, block := range cells {
			center := grid.Center(row, column)
			if block == blocks.Empty {
				c.Tile(grid, row, column, picture.Panel)
				if arm := grid.Side / 7; isCovered[column] {
					arrow := []picture.Point{center.Add(-arm, -arm/2), center.Add(0, arm/2), center.Add(arm, -arm/2)}
					c.Path(arrow, arm/2, picture.Muted)
				}
				continue
			}
			isCovered[column] = true
			c.Tile(grid, row, column, picture.PlayerInk(strings.IndexRune(kinds, block)))
			letter := picture.Card
			if cleared[row][column] == blocks.Empty {
				c.Fill(picture.Box(center, 0.8*grid.Side, 0.8*grid.Side, grid.Side/9), picture.Card)
				letter = picture.Bright
			}
			c.Label(grid, row, column, string(block), letter)
		}
	}
}

func plainBoard(v *locale.Voice, in blocks.Input) *lesson.Figure {
	if max(in.M, in.N) > largestSide {
		return nil
	}
	grid := picture.CenteredGrid(picture.Margin, in.N, 64)
	return &lesson.Figure{
		Key:    v.Say("blocks.board_key"),
		Alt:    v.Say("blocks.board_alt", "board", strings.Join(in.Board, ", ")),
		Height: grid.Bottom(in.M) + picture.Margin,
		Paint:  func(c *picture.Canvas) { paintBoard(c, grid, kindsOf(in.Board), in.Board, in.Board) },
	}
}

// rounds draws each of the first rounds before and after its removal, and then the board that they leave.
func rounds(v *locale.Voice, in blocks.Input, steps []blocks.Step) *lesson.Figure {
	if max(in.M, in.N) > largestSide {
		return nil
	}
	key := v.Say("blocks.key")
	if len(steps) > mostRounds {
		steps = steps[:mostRounds]
		key += " " + v.Say("blocks.key.part", "rounds", mostRounds)
	}
	panels := picture.Panels{Across: 2, Rows: in.M, Columns: in.N, Side: float64(min(52, 280/in.N, 240/in.M))}
	kinds := kindsOf(in.Board)
	last := 2 * len(steps)
	paint := func(c *picture.Canvas) {
		for i, step := range steps {
			grid := panels.Grid(2 * i)
			c.Heading(panels, 2*i, fmt.Sprintf("%d.", i+1), picture.Muted)
			paintBoard(c, grid, kinds, step.Before, step.Cleared)
			for _, square := range step.Squares {
				middle := grid.Center(square.Row, square.Column).Add(grid.Side/2, grid.Side/2)
				c.Fill(picture.Disc(middle, grid.Side/4), picture.Card)
				c.Fill(picture.Star(middle, grid.Side/4), picture.Gold)
			}
			c.Heading(panels, 2*i+1, fmt.Sprint(-step.Removed), picture.Gold)
			paintBoard(c, panels.Grid(2*i+1), kinds, step.Cleared, step.Cleared)
		}
		c.Heading(panels, last, fmt.Sprintf("%d.", len(steps)+1), picture.Muted)
		left := steps[len(steps)-1].Fallen
		paintBoard(c, panels.Grid(last), kinds, left, left)
	}
	return &lesson.Figure{
		Key: key, Alt: v.Say("blocks.alt", "m", in.M, "n", in.N, "rounds", len(steps)),
		Height: panels.Height(last + 1), Paint: paint,
	}
}

// kindsOf lists a board's letters in the order in which they first come.
func kindsOf(board []string) (kinds string) {
	for _, block := range strings.Join(board, "") {
		if !strings.ContainsRune(kinds, block) {
			kinds += string(block)
		}
	}
	return kinds
}
