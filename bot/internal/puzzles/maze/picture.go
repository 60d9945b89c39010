package maze

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games/maze"
)

const (
	mostRooms, mostRoads, mostVersions = 6, 9, 6
	panelWidth, panelHeight            = picture.Width / 2, 350
	ringRadius                         = 108
)

// version is the maze between two traps of a route.
type version struct {
	on    maze.Switches
	taken []int // roads
}

// versions draws the maze again after each trap of a route.
func versions(v *locale.Voice, in maze.Input, route []maze.Arrival) *lesson.Figure {
	all := []version{{}}
	for _, arrival := range route[1:] {
		last := &all[len(all)-1]
		last.taken = append(last.taken, arrival.Road)
		if arrival.On != last.on {
			all = append(all, version{on: arrival.On})
		}
	}
	if in.N > mostRooms || len(in.Roads) > mostRoads || len(all) > mostVersions {
		return nil
	}
	paint := func(c *picture.Canvas) {
		for i, next := range all {
			top := picture.At(panelWidth*(float64(i%2)+0.5), float64(panelHeight*(i/2)))
			if i == len(all)-1 && i%2 == 0 {
				top.X = picture.Width / 2
			}
			heading := fmt.Sprintf("%d. on: %s", i+1, trapsOn(in, next.on))
			c.Text(heading, top.Add(0, 28), picture.Font{Height: 19, Room: panelWidth - 40}, picture.Bright)
			paintMaze(c, top.Add(0, 198), in, next)
		}
	}
	return &lesson.Figure{
		Key:    v.Say("maze.key"),
		Alt:    v.Say("maze.alt", "versions", len(all)),
		Height: float64(panelHeight*((len(all)+1)/2) + 2*picture.Margin),
		Paint:  paint,
	}
}

func plan(v *locale.Voice, in maze.Input) *lesson.Figure {
	return &lesson.Figure{
		Key:    v.Say("maze.plan_key"),
		Alt:    v.Say("maze.plan_alt", "roads", signature.Of(in.Roads)),
		Height: panelHeight,
		Paint:  func(c *picture.Canvas) { paintMaze(c, picture.At(picture.Width/2, panelHeight/2), in, version{}) },
	}
}

func paintMaze(c *picture.Canvas, center picture.Point, in maze.Input, now version) {
	place := func(room int) picture.Point {
		return center.Toward(2*math.Pi*(float64(room)-1.5)/float64(in.N), ringRadius)
	}
	var notes []func()
	for i, road := range in.Roads {
		from, to := place(road[0]), place(road[1])
		bend := bendOf(in, i, place)
		label := strconv.Itoa(road[2])
		if in.IsTurned(i, now.on) {
			from, to = to, from
			label += "*"
		}
		ink := picture.Muted
		thickness := 2.0
		if slices.Contains(now.taken, i) {
			ink = picture.Gold
			thickness = 6
		}
		c.Fill(picture.Line(from, bend, thickness), ink)
		c.Arrow(bend, to, picture.NodeRadius+7, thickness, ink)
		notes = append(notes, func() { c.Note(bend, label, picture.Bright) })
	}
	for _, note := range notes {
		note()
	}
	for room := 1; room <= in.N; room++ {
		paintRoom(c, place(room), center, in, room, now.on)
	}
}

// bendOf is where a road has its label. Roads between the same two rooms bend apart there.
func bendOf(in maze.Input, index int, place func(room int) picture.Point) picture.Point {
	const share = 0.42 // off the middle, where two roads may cross
	road := in.Roads[index]
	low, high := min(road[0], road[1]), max(road[0], road[1])
	lane := 0.0
	for i, other := range in.Roads {
		if min(other[0], other[1]) == low && max(other[0], other[1]) == high {
			lane += float64(cmp.Compare(index, i)) / 2
		}
	}
	from, to := place(low), place(high)
	across := math.Atan2(to.Y-from.Y, to.X-from.X)
	return from.Along(to, share).Toward(across, min(max(34*lane, -50), 50))
}

func paintRoom(c *picture.Canvas, at, center picture.Point, in maze.Input, room int, on maze.Switches) {
	ink := picture.Faint
	if on&in.SwitchOf(room) != 0 {
		ink = picture.Red
	}
	c.Node(at, strconv.Itoa(room), ink)
	outside := at.Add(0, math.Copysign(picture.NodeRadius+14, at.Y-center.Y))
	switch {
	case room == in.Start:
		c.Note(outside, "start", picture.Green)
	case room == in.End:
		c.Note(outside, "end", picture.Green)
	case in.SwitchOf(room) != 0:
		c.Halo(at, picture.Red)
	}
}
