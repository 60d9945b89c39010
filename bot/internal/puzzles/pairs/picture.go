package pairs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/pairs"
)

// cardRadius is a share of a cell's side, which leaves room for an arrow between neighbours.
const cardRadius = 0.27

// ways draws the board once for each pair.
func ways(v *locale.Voice, steps []pairs.Step) *lesson.Figure {
	panels := picture.Panels{Across: min(len(steps), 2), Rows: side, Columns: side, Side: 64, Inset: picture.RulerRoom}
	order := make([]int, len(steps))
	for i, step := range steps {
		order[i] = step.Taken.Picture
	}
	paint := func(c *picture.Canvas) {
		for i, step := range steps {
			c.Heading(panels, i, fmt.Sprintf("#%d: +%d", step.Taken.Picture, step.Taken.Presses), picture.Gold)
			c.Rulers(panels.Grid(i), side)
			paintBoard(c, panels.Grid(i), step, slices.Concat(step.ToFirst, step.ToSecond))
		}
	}
	return &lesson.Figure{
		Key:    v.Say("pairs.key"),
		Alt:    v.Say("pairs.alt", "order", format.Numbers(order, ", ")),
		Height: panels.Height(len(steps)),
		Paint:  paint,
	}
}

// paintBoard draws the board before a step, with some moves on it.
func paintBoard(c *picture.Canvas, grid picture.Grid, step pairs.Step, moves []pairs.Move) {
	for at := range side * side {
		c.Tile(grid, at/side, at%side, picture.Panel)
	}
	c.Frame(grid, step.Cursor.Row, step.Cursor.Column, step.Cursor.Row, step.Cursor.Column, picture.Bright)
	for _, move := range moves {
		paintMove(c, grid, step.Board, move)
	}
	for at := range side * side {
		number := step.Board[at/side][at%side]
		if number == 0 {
			continue
		}
		ink := picture.Faint
		if number == step.Taken.Picture {
			ink = picture.Gold
		}
		center := grid.Center(at/side, at%side)
		c.Fill(picture.Disc(center, cardRadius*grid.Side), ink)
		c.Text(strconv.Itoa(number), center, picture.Font{Height: 0.3 * grid.Side, Room: grid.Side}, ink.Lettering())
	}
}

// paintMove keeps to the right, so that a way back does not hide the way there.
func paintMove(c *picture.Canvas, grid picture.Grid, board pairs.Grid, move pairs.Move) {
	const aside = 7
	x := aside * float64(cmp.Compare(move.From.Row, move.To.Row))
	y := aside * float64(cmp.Compare(move.To.Column, move.From.Column))
	from := grid.Center(move.From.Row, move.From.Column).Add(x, y)
	to := grid.Center(move.To.Row, move.To.Column).Add(x, y)
	gap := 0.0
	if board[move.To.Row][move.To.Column] != 0 {
		gap = cardRadius * grid.Side
	}
	if move.IsJump {
		c.Arrow(from, to, gap, 6, picture.Blue)
	} else {
		c.Arrow(from, to, gap, 2, picture.Bright)
	}
}
