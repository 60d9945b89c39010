// Package delivery is the lesson of the puzzle of the delivery truck.
package delivery

import (
	"embed"
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/delivery"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[delivery.Input, int64]{
		Files:    files,
		Solve:    delivery.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[delivery.Input, int64]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in delivery.Input) lesson.Working {
	total := delivery.Solve(in)
	if total == 0 {
		return lesson.Working{Steps: lesson.Lines(), Why: v.Say("delivery.why.idle")}
	}
	return lesson.Working{
		Opening: v.Say("delivery.opening", "cap", in.Cap),
		Steps: lesson.EachOf(delivery.Stretches(in), func(_ int, s delivery.Stretch) string {
			return v.Say("delivery.step", "from", s.House-1, "house", s.House,
				"deliveries", s.Deliveries, "pickups", s.Pickups, "count", s.Trips, "total", s.Total)
		}),
		Why:    v.Say("delivery.why", "cap", in.Cap, "crossings", total/2, "total", total),
		Figure: trips(v, in),
	}
}

// generate has loads at and around whole truckloads. Each job may end short of the last house, or be absent.
func generate(g *gen.Gen, houses int) delivery.Input {
	const longRoad = 10_000
	if houses < longRoad {
		houses -= g.Below(houses/2 + 1)
	} else if g.OneIn(2) {
		// One full job alone takes the most trips and the longest distance.
		jobs := gen.Shuffled(g, [][]int{slices.Repeat([]int{delivery.MaxBoxes}, houses), boxes(g, houses, 1)})
		return delivery.Input{Cap: 1, Houses: houses, Deliveries: jobs[0], Pickups: jobs[1]}
	}
	room := g.Edgy(1, gen.OneOf(g, 4, 4, delivery.MaxCap))
	return delivery.Input{Cap: room, Houses: houses, Deliveries: boxes(g, houses, room), Pickups: boxes(g, houses, room)}
}

func boxes(g *gen.Gen, houses, room int) []int {
	counts := make([]int, houses)
	most := min(gen.OneOf(g, 1, room, room+1, 2*room+1, delivery.MaxBoxes), delivery.MaxBoxes)
	from, to := gen.OneOf(g, 0, 0, 0, g.Below(houses)), gen.OneOf(g, houses, houses, g.Edgy(0, houses))
	gap := g.Between(1, 3)
	for i := from; i < to; i++ {
		if g.OneIn(gap) {
			counts[i] = g.Edgy(0, most)
		}
	}
	return counts
}

// question has work of both kinds, for two or three trips.
func question(g *gen.Gen) delivery.Input {
	in := delivery.Input{Cap: g.Between(2, 4), Houses: g.Between(4, 5)}
	job := func() []int {
		counts := []int{g.Between(1, in.Cap), g.Between(in.Cap, in.Cap+1), 0, 0, g.Below(2)}
		return gen.Shuffled(g, counts[:in.Houses])
	}
	in.Deliveries, in.Pickups = job(), job()
	return in
}

func pose(v *locale.Voice, in delivery.Input) lesson.Posed {
	rows := []string{"#", "D", "P"}
	for i := range in.Houses {
		for row, number := range []int{i + 1, in.Deliveries[i], in.Pickups[i]} {
			rows[row] += fmt.Sprintf("%3d", number)
		}
	}
	return lesson.Posed{Text: chat.Lines(v.Say("delivery.pose", "cap", in.Cap), chat.Block(rows...))}
}

// isPossible is true of an even distance that is more than one trip to the farthest box.
func isPossible(in delivery.Input, distance int64) bool {
	return distance%2 == 0 && distance > 2*int64(farthest(in))
}

// farthest is the last house with any work, or 0.
func farthest(in delivery.Input) int {
	for step := range delivery.Steps(in) {
		return step.House
	}
	return 0
}
