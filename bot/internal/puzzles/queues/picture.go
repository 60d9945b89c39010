package queues

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/queues"
)

// A phone can read a ring of mostElements, each up to largestElement, for mostMoves.
const (
	mostElements   = 12
	largestElement = 999
	mostMoves      = 12
)

// arcs draws the ring as a row for the start and for each move, with queue 1 framed and its sum beside it.
func arcs(v *locale.Voice, in queues.Input, moves int) *lesson.Figure {
	ring := slices.Concat(in.Queue1, in.Queue2)
	if len(ring) > mostElements || slices.Max(ring) > largestElement {
		return nil
	}
	key := v.Say("queues.key")
	if moves > mostMoves {
		moves = mostMoves
		key += " " + v.Say("queues.key.part", "moves", moves)
	}
	grid := picture.CenteredGrid(picture.Margin, len(ring)+3, 56)
	rowOf := func(move int) picture.Grid {
		const gap = 12
		return picture.Grid{Corner: grid.Corner.Add(grid.Side, float64(move)*(grid.Side+gap)), Side: grid.Side}
	}
	paint := func(c *picture.Canvas) {
		for step := range queues.Steps(in) {
			if step.Moves <= moves {
				paintArc(c, rowOf(step.Moves), ring, step)
			}
		}
	}
	return &lesson.Figure{
		Key: key, Alt: v.Say("queues.alt", "ring", format.Numbers(ring, " ")),
		Height: rowOf(moves).Bottom(1) + picture.Margin, Paint: paint,
	}
}

func paintArc(c *picture.Canvas, row picture.Grid, ring []int, step queues.Step) {
	front := step.Front % len(ring)
	length := step.End - step.Front
	c.Label(row, 0, -1, strconv.Itoa(step.Moves)+".", picture.Muted)
	for i, element := range ring {
		ink := picture.Panel
		if (i-front+len(ring))%len(ring) < length {
			ink = picture.Blue
		}
		c.Cell(row, 0, i, strconv.Itoa(element), ink)
	}
	if length > 0 {
		c.Frame(row, 0, front, 0, min(front+length, len(ring))-1, picture.Bright)
	}
	if wrapped := front + length - len(ring); wrapped > 0 {
		c.Frame(row, 0, 0, 0, wrapped-1, picture.Bright)
	}
	ink := picture.Muted
	if step.Sum1 == step.Sum2 {
		ink = picture.Gold
	}
	font := picture.Font{Height: 0.42 * row.Side, Room: 1.7 * row.Side}
	c.Text(fmt.Sprint("= ", step.Sum1), row.Center(0, len(ring)).Add(row.Side/2, 0), font, ink)
}
