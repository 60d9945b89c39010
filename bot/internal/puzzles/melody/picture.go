package melody

import (
	"strconv"
	"unicode"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/melody"
)

// minutes draws a row for the melody and one for each song, with a box for each note.
func minutes(v *locale.Voice, steps []melody.Step) *lesson.Figure {
	const mostSongs, mostNotes = 6, 20
	longest := 0
	for _, step := range steps {
		longest = max(longest, len(step.Played), len(step.Melody))
	}
	if len(steps) == 0 || len(steps) > mostSongs || longest > mostNotes {
		return nil
	}
	// rowOf is the grid of a song, counted from 1, or of the melody for 0. Its first column holds the name.
	rowOf := func(song int) picture.Grid {
		grid := picture.CenteredGrid(picture.Margin, longest+1, 60)
		grid.Corner.Y += float64(song) * (grid.Side + picture.Margin)
		return grid
	}
	paint := func(c *picture.Canvas) {
		c.Label(rowOf(0), 0, 0, "m", picture.Muted)
		for i, note := range steps[0].Melody {
			paintNote(c, rowOf(0), i+1, note, picture.Gold)
		}
		for i, step := range steps {
			c.Label(rowOf(i+1), 0, 0, strconv.Itoa(i+1), picture.Muted)
			paintSong(c, rowOf(i+1), step)
		}
	}
	return &lesson.Figure{
		Key: v.Say("melody.key"), Alt: v.Say("melody.alt"),
		Height: rowOf(len(steps)).Bottom(1) + picture.Margin, Paint: paint,
	}
}

func paintSong(c *picture.Canvas, grid picture.Grid, step melody.Step) {
	inks := [...]picture.Ink{picture.Faint, picture.Panel}
	for minute, note := range step.Played {
		paintNote(c, grid, minute+1, note, inks[minute/len(step.Score)%len(inks)])
	}
	if step.At >= 0 {
		c.Frame(grid, 0, step.At+1, 0, step.At+len(step.Melody), picture.Gold)
	}
}

// paintNote puts a # in a sharp's corner, since a c on its own looks much like a C.
func paintNote(c *picture.Canvas, grid picture.Grid, column int, note rune, ink picture.Ink) {
	c.Cell(grid, 0, column, string(note), ink)
	if unicode.IsLower(note) {
		corner := grid.Center(0, column).Add(grid.Side/4, -grid.Side/4)
		c.Text("#", corner, picture.Font{Height: grid.Side / 4, Room: grid.Side / 3}, ink.Lettering())
	}
}
