package brackets

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/brackets"
)

const (
	longestDrawn           = 24
	headingRoom, labelRoom = 52, 66
)

// path is a string of brackets, with the number of the piece that each came from.
type path struct {
	heading, text string
	pieces        []int
}

// paths draws the input above its conversion.
func paths(v *locale.Voice, in brackets.Input, steps []brackets.Step) *lesson.Figure {
	if len(in.P) > longestDrawn {
		return nil
	}
	before := path{heading: "p", text: in.P}
	after := path{heading: "result", text: brackets.Solve(in)}
	var tails []int
	for i, step := range steps {
		own := slices.Repeat([]int{i + 1}, len(step.Piece))
		before.pieces = append(before.pieces, own...)
		if !step.IsHill {
			tails = slices.Concat(own[1:], tails)
			own = own[:1]
		}
		after.pieces = append(after.pieces, own...)
	}
	after.pieces = append(after.pieces, tails...)
	return &lesson.Figure{
		Key:    v.Say("brackets.key"),
		Alt:    v.Say("brackets.alt", "before", before.text, "after", after.text),
		Height: before.height() + after.height(),
		Paint: func(c *picture.Canvas) {
			before.paint(c, 0)
			after.paint(c, before.height())
		},
	}
}

// levels lists the path's height before each bracket, and after the last.
func (p path) levels() []float64 {
	levels := []float64{0}
	for i, bracket := range p.text {
		if bracket == '(' {
			levels = append(levels, levels[i]+1)
		} else {
			levels = append(levels, levels[i]-1)
		}
	}
	return levels
}

func (p path) grid(top float64) picture.Grid { return picture.CenteredGrid(top, len(p.text), 48) }

func (p path) rise() float64 { return 0.7 * p.grid(0).Side }

func (p path) height() float64 {
	return headingRoom + p.rise()*(slices.Max(p.levels())-slices.Min(p.levels())) + labelRoom
}

func (p path) paint(c *picture.Canvas, top float64) {
	levels := p.levels()
	grid := p.grid(top + headingRoom + p.rise()*slices.Max(levels)) // Its top edge is the ground.
	point := func(i int) picture.Point { return grid.Corner.Add(grid.Side*float64(i), -p.rise()*levels[i]) }
	c.Text(p.heading, picture.At(picture.Width/2, top+26), picture.Font{Height: 19, Room: 200}, picture.Muted)
	c.Fill(picture.Line(point(0), point(len(p.text)), 2), picture.Faint)
	bottom := top + p.height()
	for i, piece := range p.pieces {
		ink := picture.PlayerInk(piece - 1)
		x := grid.Center(0, i).X
		c.Fill(picture.Line(point(i), point(i+1), 5), ink)
		c.Text(p.text[i:i+1], picture.At(x, bottom-46), picture.Font{Height: 20, Room: 20}, ink)
		c.Text(strconv.Itoa(piece), picture.At(x, bottom-18), picture.Font{Height: 14, Room: 20}, ink)
	}
}
