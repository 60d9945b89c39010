package keypad

import (
	"cmp"
	"fmt"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/keypad"
)

const (
	rows, columns = 4, 3
	mostPresses   = 12
)

// thumb is one as it is drawn.
type thumb struct {
	letter string
	on     keypad.Key
	ink    picture.Ink
}

// thumbsOf lists both thumbs, with the pressing one second so that it is drawn on top.
func thumbsOf(step keypad.Step) [2]thumb {
	left, right := thumb{"L", step.Left, picture.PlayerInk(0)}, thumb{"R", step.Right, picture.Blue}
	if step.Thumb == 'L' {
		return [2]thumb{right, left}
	}
	return [2]thumb{left, right}
}

// paintPad draws the thumbs before a press, and the way of some of them to its key.
func paintPad(c *picture.Canvas, grid picture.Grid, step keypad.Step, reaching []thumb) {
	for i := range rows * columns {
		c.Tile(grid, i/columns, i%columns, picture.Panel)
	}
	to := step.Key
	for _, t := range reaching {
		way := []picture.Point{
			grid.Center(t.on.Row, t.on.Column), grid.Center(to.Row, t.on.Column), grid.Center(to.Row, to.Column),
		}
		c.Path(way, grid.Side/7, t.ink)
	}
	for i := range rows * columns {
		key := keypad.Key{Row: i / columns, Column: i % columns}
		c.Fill(picture.Disc(grid.Center(key.Row, key.Column), 0.29*grid.Side), picture.Panel)
		c.Label(grid, key.Row, key.Column, key.String(), picture.Muted)
	}
	for _, t := range thumbsOf(step) {
		c.Fill(picture.Disc(grid.Center(t.on.Row, t.on.Column), 0.38*grid.Side), t.ink)
		c.Label(grid, t.on.Row, t.on.Column, t.letter, picture.Card)
	}
}

func pad(v *locale.Voice, in keypad.Input) *lesson.Figure {
	grid := picture.CenteredGrid(picture.Margin, columns, 72)
	return &lesson.Figure{
		Key: v.Say("keypad.pad_key"), Alt: v.Say("keypad.pad_alt"),
		Height: grid.Bottom(rows) + picture.Margin,
		Paint:  func(c *picture.Canvas) { paintPad(c, grid, keypad.Steps(in)[0], nil) },
	}
}

// presses draws a pad for each of the first presses.
func presses(v *locale.Voice, in keypad.Input, steps []keypad.Step) *lesson.Figure {
	key := v.Say("keypad.key")
	if len(steps) > mostPresses {
		steps = steps[:mostPresses]
		key += " " + v.Say("keypad.key.part", "presses", mostPresses)
	}
	panels := picture.Panels{Across: min(len(steps), 4), Rows: rows, Columns: columns, Side: 44}
	paint := func(c *picture.Canvas) {
		for i, step := range steps {
			grid, thumbs := panels.Grid(i), thumbsOf(step)
			heading, reaching := string(step.Thumb), thumbs[1:]
			if step.Reason != keypad.OwnColumn {
				heading, reaching = heading+"  "+comparison(step), thumbs[:]
			}
			c.Heading(panels, i, heading, thumbs[1].ink)
			paintPad(c, grid, step, reaching)
			c.Frame(grid, step.Key.Row, step.Key.Column, step.Key.Row, step.Key.Column, picture.Gold)
		}
	}
	return &lesson.Figure{
		Key: key, Alt: v.Say("keypad.alt", "thumbs", keypad.Solve(in)[:len(steps)]),
		Height: panels.Height(len(steps)), Paint: paint,
	}
}

func comparison(step keypad.Step) string {
	left, right := step.Left.Distance(step.Key), step.Right.Distance(step.Key)
	return fmt.Sprintf("(%d%c%d)", left, "<=>"[1+cmp.Compare(left, right)], right)
}
