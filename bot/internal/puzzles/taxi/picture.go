package taxi

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/taxi"
)

// ride is one arm of a plan, with its points in the order of travel.
type ride struct {
	riders string
	route  []int
	ink    picture.Ink
}

func plan(v *locale.Voice, in taxi.Input, best taxi.Step) *lesson.Figure {
	const mostPoints, mostRoads = 8, 12
	if in.N > mostPoints || len(in.Fares) > mostRoads {
		return nil
	}
	rides := []ride{
		{"AB", best.FromS.Route, picture.Gold},
		{"A", homeward(best.FromA), picture.Blue},
		{"B", homeward(best.FromB), picture.Green},
	}
	route := func(r ride) string { return format.Numbers(r.route, "→") }
	figure := drawMap(in, best.Point, rides)
	figure.Key = v.Say("taxi.key")
	figure.Alt = v.Say("taxi.alt", "s", route(rides[0]), "a", route(rides[1]), "b", route(rides[2]))
	return figure
}

func homeward(arm taxi.Arm) []int {
	route := slices.Clone(arm.Route)
	slices.Reverse(route)
	return route
}

// takes reports whether a ride uses a road. In a best plan no road is used twice.
func (r ride) takes(road []int) bool {
	one, other := slices.Index(r.route, road[0]), slices.Index(r.route, road[1])
	return min(one, other) >= 0 && max(one-other, other-one) == 1
}

// drawMap leaves the words to its caller. A map without a plan has the parting point 0.
func drawMap(in taxi.Input, parting int, rides []ride) *lesson.Figure {
	layout := picture.RingLayout(picture.Margin, in.N)
	at := func(point int) picture.Point { return layout.At[point-1] }
	paint := func(c *picture.Canvas) {
		for _, road := range in.Fares {
			c.Fill(picture.Line(at(road[0]), at(road[1]), 2), picture.Faint)
		}
		for _, r := range rides {
			for i, to := range r.route[1:] {
				c.Arrow(at(r.route[i]), at(to), picture.NodeRadius+7, 5, r.ink)
			}
		}
		for _, road := range in.Fares {
			// Roads cross at their middles, so a fare stands a little off its own.
			place := at(min(road[0], road[1])).Along(at(max(road[0], road[1])), 0.42)
			if i := slices.IndexFunc(rides, func(r ride) bool { return r.takes(road) }); i >= 0 {
				c.Note(place, fmt.Sprint(rides[i].riders, " ", road[2]), rides[i].ink)
			} else {
				c.Note(place, strconv.Itoa(road[2]), picture.Bright)
			}
		}
		names := map[int]string{in.S: "s=", in.A: "a=", in.B: "b="}
		for point := 1; point <= in.N; point++ {
			ink := picture.Faint
			if names[point] != "" {
				ink = picture.Bright
			}
			c.Node(at(point), names[point]+strconv.Itoa(point), ink)
			if point == parting {
				c.Halo(at(point), picture.Gold)
			}
		}
	}
	return &lesson.Figure{Height: layout.Height, Paint: paint}
}
