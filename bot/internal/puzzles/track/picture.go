package track

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games/track"
)

// A cell of smallestPriced has room for a cost.
const largestCell, smallestPriced = 84, 56

func gridOf(in track.Input) picture.Grid {
	const inset = picture.Margin + picture.RulerRoom
	side := float64(min(largestCell, (picture.Width-inset-picture.Margin)/len(in.Board)))
	left := (picture.Width + picture.RulerRoom - side*float64(len(in.Board))) / 2
	return picture.Grid{Corner: picture.At(left, inset), Side: side}
}

func paintBoard(c *picture.Canvas, grid picture.Grid, in track.Input) {
	c.Rulers(grid, len(in.Board))
	for row, cells := range in.Board {
		for column, cell := range cells {
			c.Tile(grid, row, column, [2]picture.Ink{picture.Panel, picture.Faint}[cell])
			if cell == track.Wall && grid.Side >= smallestPriced {
				c.Label(grid, row, column, "#", picture.Muted)
			}
		}
	}
}

func paintEnds(c *picture.Canvas, grid picture.Grid, in track.Input) {
	for i, end := range []int{0, len(in.Board) - 1} {
		c.Fill(picture.Disc(grid.Center(end, end), 0.42*grid.Side), picture.Bright)
		c.Label(grid, end, end, "SG"[i:i+1], picture.Card)
	}
}

func paintTrack(c *picture.Canvas, grid picture.Grid, steps []track.Step, thickness float64, ink picture.Ink) {
	var points []picture.Point
	for i, step := range steps {
		if i == 0 || step.Turns {
			points = append(points, grid.Center(step.From.Row, step.From.Column))
		}
	}
	end := steps[len(steps)-1].To
	c.Path(append(points, grid.Center(end.Row, end.Column)), thickness, ink)
}

// paintCost marks a point, with its cost if there is room.
func paintCost(c *picture.Canvas, grid picture.Grid, at picture.Point, cost int, ink picture.Ink) {
	if grid.Side < smallestPriced {
		c.Fill(picture.Disc(at, grid.Side/4), ink)
		return
	}
	c.Fill(picture.Box(at, 0.86*grid.Side, 0.4*grid.Side, grid.Side/8), ink)
	c.Text(strconv.Itoa(cost), at, picture.Font{Height: 0.24 * grid.Side, Room: 0.76 * grid.Side}, picture.Card)
}

func board(v *locale.Voice, in track.Input) *lesson.Figure {
	grid := gridOf(in)
	return &lesson.Figure{
		Key: v.Say("track.board_key"), Alt: v.Say("track.board_alt", "board", signature.Of(in.Board)),
		Height: grid.Bottom(len(in.Board)) + picture.Margin,
		Paint: func(c *picture.Canvas) {
			paintBoard(c, grid, in)
			paintEnds(c, grid, in)
		},
	}
}

// route draws a cheapest track. If gain is the index of a step, it adds the cheaper track to that cell, which loses.
func route(v *locale.Voice, in track.Input, steps []track.Step, gain int) *lesson.Figure {
	grid := gridOf(in)
	key := v.Say("track.key")
	if grid.Side < smallestPriced {
		key = v.Say("track.key.large")
	}
	if gain >= 0 {
		key += " " + v.Say("track.key.rival", "cell", written(steps[gain].To))
	}
	paint := func(c *picture.Canvas) {
		paintBoard(c, grid, in)
		if gain >= 0 {
			paintTrack(c, grid, track.StepsTo(in, steps[gain].To), grid.Side/10, picture.Red)
		}
		paintTrack(c, grid, steps, grid.Side/4, picture.Blue)
		for i, step := range steps[:len(steps)-1] {
			at := grid.Center(step.To.Row, step.To.Column)
			if steps[i+1].Turns {
				paintCost(c, grid, at, step.Cost, picture.Gold)
			} else if i == gain {
				paintCost(c, grid, at.Add(0, -0.21*grid.Side), step.Cost, picture.Blue)
				paintCost(c, grid, at.Add(0, 0.21*grid.Side), step.Least, picture.Red)
			}
		}
		paintEnds(c, grid, in)
	}
	return &lesson.Figure{
		Key:    key,
		Alt:    v.Say("track.alt", "side", len(in.Board), "steps", len(steps), "corners", cornersOf(steps)),
		Height: grid.Bottom(len(in.Board)) + picture.Margin,
		Paint:  paint,
	}
}
