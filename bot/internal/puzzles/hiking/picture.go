package hiking

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/hiking"
)

// A phone can read a map of mostPlaces and mostTrails.
const mostPlaces, mostTrails = 10, 14

// label is a place's number, after G for a gate or S for a summit.
func label(in hiking.Input, place int) string {
	switch {
	case slices.Contains(in.Gates, place):
		return fmt.Sprint("G", place)
	case slices.Contains(in.Summits, place):
		return fmt.Sprint("S", place)
	}
	return strconv.Itoa(place)
}

// paintMap draws the trails and the places, with an arrow into each of some steps, and a thick one along a climb.
func paintMap(c *picture.Canvas, in hiking.Input, layout picture.Layout, steps []hiking.Step, climb []int) {
	at := func(place int) picture.Point { return layout.At[place-1] }
	for _, path := range in.Paths {
		c.Fill(picture.Line(at(path[0]), at(path[1]), 2), picture.Faint)
	}
	for _, step := range steps {
		switch {
		case step.From == 0:
		case slices.Contains(climb, step.Place):
			c.Arrow(at(step.From), at(step.Place), picture.NodeRadius+2, 8, picture.Gold)
		default:
			c.Arrow(at(step.From), at(step.Place), picture.NodeRadius+2, 3, picture.Blue)
		}
	}
	for _, path := range in.Paths {
		// Trails across the ring cross at their middles, so a time stands a little to one side.
		c.Note(at(path[0]).Along(at(path[1]), 0.42), strconv.Itoa(path[2]), picture.Bright)
	}
	for place := 1; place <= in.Places; place++ {
		ink := picture.Faint
		if slices.Contains(in.Gates, place) {
			ink = picture.Blue
		} else if slices.Contains(in.Summits, place) {
			ink = picture.Green
		}
		c.Node(at(place), label(in, place), ink)
	}
}

func trailMap(v *locale.Voice, in hiking.Input) *lesson.Figure {
	layout := picture.RingLayout(picture.Margin, in.Places)
	return &lesson.Figure{
		Key: v.Say("hiking.key"), Alt: v.Say("hiking.alt", "places", in.Places, "trails", len(in.Paths)),
		Height: layout.Height,
		Paint:  func(c *picture.Canvas) { paintMap(c, in, layout, nil, nil) },
	}
}

func flooded(v *locale.Voice, in hiking.Input, steps []hiking.Step, climb []int) *lesson.Figure {
	if in.Places > mostPlaces || len(in.Paths) > mostTrails {
		return nil
	}
	figure := trailMap(v, in)
	figure.Key += " " + v.Say("hiking.key.water")
	figure.Alt += " " + v.Say("hiking.alt.climb", "climb", listed(climb, ", "))
	figure.Paint = func(c *picture.Canvas) {
		paintMap(c, in, picture.RingLayout(picture.Margin, in.Places), steps, climb)
	}
	return figure
}
