package gems

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/gems"
)

const (
	mostDrawn   = 16
	mostKinds   = picture.MaxPlayers - 1
	barPitch    = 40
	tallyPitch  = 48
	tallyAcross = 4
)

// scene is a shelf as it is drawn.
type scene struct {
	in      gems.Input
	kinds   []string
	windows []gems.Stretch
	best    gems.Stretch
	grid    picture.Grid
}

// shelf draws the gems, a bar for each tight window, and the tally of the best.
func shelf(v *locale.Voice, in gems.Input, kinds []string, windows []gems.Stretch) *lesson.Figure {
	if len(in.Gems) > mostDrawn || len(kinds) > mostKinds {
		return nil
	}
	grid := picture.CenteredGrid(picture.Margin+picture.RulerRoom, len(in.Gems), 76)
	s := scene{in, kinds, windows, shortestOf(windows), grid}
	return &lesson.Figure{
		Key:    v.Say("gems.key"),
		Alt:    v.Say("gems.alt", "start", s.best.Start, "end", s.best.End),
		Height: s.tallyY(len(kinds)-1) + tallyPitch/2 + picture.Margin,
		Paint: func(c *picture.Canvas) {
			s.paintBars(c)
			s.paintGems(c)
			s.paintTally(c)
		},
	}
}

// inkOf leaves out the second player's ink, which is too like the gold of the best bar.
func inkOf(kind int) picture.Ink { return picture.PlayerInk(kind + 2) }

func (s scene) barY(index int) float64 { return s.grid.Bottom(1) + barPitch*(float64(index)+0.8) }

func (s scene) tallyY(kind int) float64 {
	return s.barY(len(s.windows)) + picture.Margin + tallyPitch*float64(kind/tallyAcross)
}

func (s scene) paintGems(c *picture.Canvas) {
	// A narrow cell has room for only the start of a name.
	letters := int(s.grid.Side / 16)
	for i, gem := range s.in.Gems {
		center := s.grid.Center(0, i)
		number := picture.At(center.X, s.grid.Corner.Y-picture.Margin)
		c.Text(strconv.Itoa(i+1), number, picture.Font{Height: 17, Room: s.grid.Side - 8}, picture.Muted)
		c.Tile(s.grid, 0, i, inkOf(slices.Index(s.kinds, gem)))
		c.Text(gem[:min(len(gem), letters)], center, picture.Font{Height: 18, Room: 0.76 * s.grid.Side}, picture.Card)
	}
	c.Frame(s.grid, 0, s.best.Start-1, 0, s.best.End-1, picture.Gold)
}

func (s scene) paintBars(c *picture.Canvas) {
	const inset = 0.06 // of a cell
	left := s.grid.Corner.X
	places := float64(len(s.in.Gems))
	axis := picture.Axis{Left: left, Right: left + s.grid.Side*places, To: places}
	for edge := range len(s.in.Gems) + 1 {
		x := axis.X(float64(edge))
		bottom := s.barY(len(s.windows)-1) + barPitch/2
		c.Fill(picture.Line(picture.At(x, s.grid.Bottom(1)), picture.At(x, bottom), 2), picture.Panel)
	}
	for i, window := range s.windows {
		ink := picture.Faint
		if window == s.best {
			ink = picture.Gold
		}
		from := float64(window.Start - 1)
		to := float64(window.End)
		c.Bar(axis, from+inset, to-inset, s.barY(i), 30, ink)
		center := picture.At(axis.X((from+to)/2), s.barY(i))
		c.Text(strconv.Itoa(window.Length()), center, picture.Font{Height: 18, Room: s.grid.Side}, ink.Lettering())
	}
}

func (s scene) paintTally(c *picture.Canvas) {
	const pitch = (picture.Width - 2*picture.Margin) / tallyAcross
	tally := map[string]int{}
	for _, gem := range gemsIn(s.in, s.best) {
		tally[gem]++
	}
	left := float64(picture.Width-pitch*min(len(s.kinds), tallyAcross)) / 2
	for i, kind := range s.kinds {
		center := picture.At(left+pitch*(float64(i%tallyAcross)+0.5), s.tallyY(i))
		c.Fill(picture.Box(center, pitch-8, tallyPitch-8, 8), picture.Panel)
		text := fmt.Sprintf("%s x%d", kind, tally[kind])
		c.Text(text, center, picture.Font{Height: 18, Room: pitch - 24}, inkOf(i))
	}
}
