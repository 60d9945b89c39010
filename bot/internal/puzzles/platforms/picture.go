package platforms

import (
	"fmt"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/platforms"
)

const mostBoards = 12

// play draws the first positions of a best line, with each move's score on the platform that it leads to.
func play(v *locale.Voice, in platforms.Input, steps []platforms.Step) *lesson.Figure {
	key, alt := v.Say("platforms.key"), v.Say("platforms.alt", "moves", len(steps)-1)
	if len(steps) > mostBoards {
		steps = steps[:mostBoards]
		key += " " + v.Say("platforms.key.part", "boards", mostBoards)
	}
	rows, columns := len(in.Board), len(in.Board[0])
	across := min(len(steps), 3)
	if columns <= 2 {
		across = min(len(steps), 4)
	}
	panels := picture.Panels{Across: across, Rows: rows, Columns: columns, Side: min(58, 180/float64(columns))}
	paint := func(c *picture.Canvas) {
		for turn, step := range steps {
			grid := panels.Grid(turn)
			c.Heading(panels, turn, fmt.Sprintf("%s: %d", playerOf(turn), step.Best.Score), inkOf(turn))
			paintBoard(c, grid, in, step)
			for _, move := range step.Moves {
				if move.To != step.Waiter {
					c.Label(grid, move.To.Row, move.To.Column, strconv.Itoa(move.Score), picture.Bright)
				}
			}
			paintPlayers(c, grid, turn, step)
			if to := step.Best.To; step.Moves != nil {
				c.Frame(grid, to.Row, to.Column, to.Row, to.Column, picture.Gold)
			}
		}
	}
	return &lesson.Figure{Key: key, Alt: alt, Height: panels.Height(len(steps)), Paint: paint}
}

func opening(v *locale.Voice, in platforms.Input, rows string) *lesson.Figure {
	grid := picture.CenteredGrid(picture.Margin, len(in.Board[0]), 80)
	paint := func(c *picture.Canvas) {
		first := platforms.Steps(in)[0]
		paintBoard(c, grid, in, first)
		paintPlayers(c, grid, 0, first)
	}
	return &lesson.Figure{
		Key: v.Say("platforms.pose.key"), Alt: v.Say("platforms.pose.alt", "rows", rows),
		Height: grid.Bottom(len(in.Board)) + picture.Margin, Paint: paint,
	}
}

func inkOf(turn int) picture.Ink { return [...]picture.Ink{picture.PlayerInk(0), picture.Blue}[turn%2] }

func paintBoard(c *picture.Canvas, grid picture.Grid, in platforms.Input, step platforms.Step) {
	for row, cells := range in.Board {
		for column := range cells {
			if step.HasPlatform[row][column] {
				c.Tile(grid, row, column, picture.Faint)
			} else {
				c.Fill(picture.Disc(grid.Center(row, column), 3), picture.Faint)
			}
		}
	}
}

// paintPlayers sets two who share a cell side by side.
func paintPlayers(c *picture.Canvas, grid picture.Grid, turn int, step platforms.Step) {
	for i, cell := range []platforms.Cell{step.Mover, step.Waiter} {
		center, radius := grid.Center(cell.Row, cell.Column), 0.36*grid.Side
		if step.Mover == step.Waiter {
			radius = 0.24 * grid.Side
			center = center.Add(radius*float64((turn+i)%2*2-1), 0)
		}
		c.Fill(picture.Disc(center, radius), inkOf(turn+i))
		c.Text(playerOf(turn+i), center, picture.Font{Height: 1.1 * radius, Room: 2 * radius}, picture.Card)
	}
}
