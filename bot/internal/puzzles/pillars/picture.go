package pillars

import (
	"fmt"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/pillars"
)

const (
	mostCommands, mostSquares = 12, 6
	// rulerRoom is for the numbers left of a wall and below it.
	rulerRoom = 14
)

// history draws the part of the wall that is used, after each of the first commands.
func history(v *locale.Voice, in pillars.Input) *lesson.Figure {
	key := v.Say("pillars.key")
	if len(in.BuildFrame) > mostCommands {
		in.BuildFrame = in.BuildFrame[:mostCommands]
		key += " " + v.Say("pillars.key.part", "commands", mostCommands)
	}
	s := siteOf(in)
	if max(s.width, s.height) > mostSquares {
		return nil
	}
	side := float64(min(60, 150/max(s.width, s.height)))
	panels := picture.Panels{Across: 3, Rows: s.height, Columns: s.width, Side: side, Inset: rulerRoom}
	paint := func(c *picture.Canvas) {
		index := 0
		for step := range pillars.Steps(in) {
			heading := "remove"
			ink := picture.Bright
			if step.IsIgnored {
				heading = "ignored"
				ink = picture.Red
			} else if step.IsAdd {
				heading = "add"
			}
			c.Heading(panels, index, fmt.Sprintf("#%d %s", index+1, heading), ink)
			drawn := view{s, panels.Grid(index)}
			drawn.paintGrid(c)
			drawn.paintStep(c, step)
			index++
		}
	}
	return &lesson.Figure{
		Key:    key,
		Alt:    v.Say("pillars.alt", "commands", len(in.BuildFrame)),
		Height: panels.Height(len(in.BuildFrame)) + rulerRoom + picture.Margin,
		Paint:  paint,
	}
}

func siteOf(in pillars.Input) site {
	s := site{left: in.N, width: 1}
	for _, command := range in.BuildFrame {
		s.left = min(s.left, command[0], in.N-1)
	}
	for _, command := range in.BuildFrame {
		s.width = max(s.width, command[0]+command[2]-s.left)
		s.height = max(s.height, command[1]+1-command[2])
	}
	return s
}

// view is a site in one panel.
type view struct {
	site
	grid picture.Grid
}

func (w view) point(x, y int) picture.Point {
	return w.grid.Corner.Add(w.grid.Side*float64(x-w.left), w.grid.Side*float64(w.height-y))
}

func (w view) paintGrid(c *picture.Canvas) {
	font := picture.Font{Height: 12, Room: 20}
	for x := w.left; x <= w.left+w.width; x++ {
		c.Fill(picture.Line(w.point(x, 0), w.point(x, w.height), 1), picture.Faint)
		c.Text(strconv.Itoa(x), w.point(x, 0).Add(0, rulerRoom), font, picture.Muted)
	}
	for y := range w.height + 1 {
		c.Fill(picture.Line(w.point(w.left, y), w.point(w.left+w.width, y), 1), picture.Faint)
		c.Text(strconv.Itoa(y), w.point(w.left, y).Add(-rulerRoom-2, 0), font, picture.Muted)
	}
}

// stretch is where a piece is drawn. It stops short of both points, so that neighbours can be told apart.
func (w view) stretch(piece pillars.Piece) (from, to picture.Point) {
	from, to = w.point(piece.X, piece.Y), w.point(piece.X+int(piece.Shape), piece.Y+1-int(piece.Shape))
	return from.Along(to, 0.14), from.Along(to, 0.86)
}

func (w view) paintStep(c *picture.Canvas, step pillars.Step) {
	for piece := range step.Standing {
		if piece != step.Piece {
			from, to := w.stretch(piece)
			c.Fill(picture.Line(from, to, 6), picture.Blue)
		}
	}
	from, to := w.stretch(step.Piece)
	if step.Standing[step.Piece] {
		c.Fill(picture.Line(from, to, 9), picture.Gold)
	} else {
		for dot := range 4 {
			c.Fill(picture.Disc(from.Along(to, float64(dot)/3), 2.5), picture.Gold)
		}
	}
	for _, check := range step.Checks {
		if check.Support == pillars.Unheld {
			from, to := w.stretch(check.Piece)
			c.Fill(picture.Cross(from.Along(to, 0.5), 14, 14, 4), picture.Red)
		}
	}
}
