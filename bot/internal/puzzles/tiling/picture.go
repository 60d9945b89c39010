package tiling

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/tiling"
)

const (
	mostDrawn = 10
	rise      = 0.866 // the height of a triangle whose side is 1
)

// strip places the triangles. Those of the row count from 0 at the left, so the odd ones point down.
type strip struct {
	corner picture.Point // at the bottom left
	side   float64
}

func (s strip) at(halves, rows int) picture.Point {
	return s.corner.Add(float64(halves)*s.side/2, -float64(rows)*rise*s.side)
}

// triangle gives the corners of one in the row.
func (s strip) triangle(i int) []picture.Point {
	base := i % 2
	return []picture.Point{s.at(i, base), s.at(i+1, 1-base), s.at(i+2, base)}
}

// top gives the corners of the one that stands on a downward triangle.
func (s strip) top(i int) []picture.Point {
	return []picture.Point{s.at(i, 1), s.at(i+1, 2), s.at(i+2, 1)}
}

func paintTile(c *picture.Canvas, corners []picture.Point, ink picture.Ink) {
	c.Fill(picture.Shape{corners}, ink)
	c.Path(append(corners, corners[0]), 3, picture.Card)
}

func (s strip) paint(c *picture.Canvas, tops []int) {
	for i := range 2*len(tops) + 1 {
		paintTile(c, s.triangle(i), [...]picture.Ink{picture.Faint, picture.Muted}[i%2])
		if i%2 == 1 && tops[i/2] == 1 {
			paintTile(c, s.top(i), picture.Faint)
		}
	}
}

// paintChoices draws the four things that one downward triangle can do, and which count each adds to.
func paintChoices(c *picture.Canvas, bottom float64) {
	const side, pitch = 60, 150
	for i, name := range []string{"free", "free", "free", "taken"} {
		s := strip{picture.At(35+pitch*float64(i), bottom), side}
		s.paint(c, []int{1})
		tiles := [...][]picture.Point{
			s.triangle(1),
			{s.at(1, 1), s.at(2, 2), s.at(3, 1), s.at(2, 0)},
			{s.at(0, 0), s.at(1, 1), s.at(3, 1), s.at(2, 0)},
			{s.at(2, 0), s.at(1, 1), s.at(3, 1), s.at(4, 0)},
		}
		ink := picture.Blue
		if name == "taken" {
			ink = picture.Gold
		}
		paintTile(c, tiles[i], ink)
		c.Text(name, s.at(2, 0).Add(0, 20), picture.Font{Height: 17, Room: pitch}, ink)
	}
}

// paintClash draws the one thing that is forbidden: a triangle pairs left after its neighbour has paired right.
func paintClash(c *picture.Canvas, bottom float64) {
	const side = 60
	s := strip{picture.At(picture.Width/2-1.5*side, bottom), side}
	s.paint(c, []int{0, 0})
	paintTile(c, s.triangle(1), picture.Gold)
	paintTile(c, s.triangle(3), picture.Blue)
	paintTile(c, s.triangle(2), picture.Red)
	c.Fill(picture.Cross(s.at(3, 0).Add(0, -17), 14, 14, 4), picture.Card)
}

// counts draws the choices, the clash, and the input with the two counts under each downward triangle.
func counts(v *locale.Voice, in tiling.Input) *lesson.Figure {
	if in.N > mostDrawn {
		return nil
	}
	const choicesBottom, clashBottom, rule, labelRoom = 124, 228, 248, 44
	side := min(110, (picture.Width-2*picture.Margin-labelRoom)/float64(in.N+1))
	left := (picture.Width + labelRoom - side*float64(in.N+1)) / 2
	s := strip{picture.At(left, rule+picture.Margin+rise*side*float64(1+slices.Max(in.Tops))), side}
	font := picture.Font{Height: 17, Room: side - 6}
	paint := func(c *picture.Canvas) {
		paintChoices(c, choicesBottom)
		paintClash(c, clashBottom)
		c.Fill(picture.Box(picture.At(picture.Width/2, rule), picture.Width-2*picture.Margin, 2, 1), picture.Faint)
		s.paint(c, in.Tops)
		label := picture.Font{Height: 17, Room: 64}
		c.Text("free", s.corner.Add(side/2-38, 24), label, picture.Blue)
		c.Text("taken", s.corner.Add(side/2-38, 56), label, picture.Gold)
		for i, step := range slices.Collect(tiling.Steps(in)) {
			foot := s.at(2*i+2, 0)
			c.Text(strconv.Itoa(i+1), foot.Add(0, -0.6*side), picture.Font{Height: side / 4, Room: side / 2}, picture.Card)
			c.Text(strconv.Itoa(step.After.Free), foot.Add(0, 24), font, picture.Blue)
			c.Text(strconv.Itoa(step.After.Taken), foot.Add(0, 56), font, picture.Gold)
		}
	}
	return &lesson.Figure{
		Key: v.Say("tiling.key"), Alt: v.Say("tiling.alt"), Height: s.corner.Y + 66 + picture.Margin, Paint: paint,
	}
}

func mountain(v *locale.Voice, in tiling.Input) *lesson.Figure {
	const side = 110
	left := (picture.Width - side*float64(in.N+1)) / 2
	s := strip{picture.At(left, picture.Margin+rise*side*float64(1+slices.Max(in.Tops))), side}
	return &lesson.Figure{
		Key: v.Say("tiling.pose.key"), Alt: v.Say("tiling.pose.alt", "tops", format.Numbers(in.Tops, ", ")),
		Height: s.corner.Y + picture.Margin, Paint: func(c *picture.Canvas) { s.paint(c, in.Tops) },
	}
}
