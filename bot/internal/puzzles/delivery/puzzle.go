// Package delivery shows the puzzle of the delivery truck.
package delivery

import (
	"embed"
	"fmt"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/delivery"
)

//go:embed words.*.toml traps.txt
var files embed.FS

type view struct{ pool *picture.Pool }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	w := view{pool}
	return puzzle.Def[delivery.Input, int64]{
		Name: "delivery", Files: files,
		Source: puzzle.Source{
			Number: 150369, Level: 2,
		},
		Validate: delivery.Input.Validate, Solve: delivery.Solve, Explain: w.explain,
		Examples: []puzzle.Example{
			{Input: "4 5 [1,0,3,1,2] [0,3,0,4,0]", Answer: "16"},
			{Input: "2 7 [1,0,2,0,1,0,2] [0,2,0,1,0,2,0]", Answer: "30"},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{2, 4, 7, 14, 300, 10_000, delivery.MaxHouses}, Quick: 4,
		Cuts: cuts, Quiz: &puzzle.Quiz[delivery.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

// lastStep has the number of all the trips, and their whole distance.
func lastStep(in delivery.Input) (last delivery.Step) {
	for step := range delivery.Steps(in) {
		last = step
	}
	return last
}

func (w view) explain(v *locale.Voice, in delivery.Input) puzzle.Working {
	last := lastStep(in)
	working := puzzle.Working{
		Why: v.Say("delivery.why.idle"),
		Steps: func(yield func(string) bool) {
			for step := range delivery.Steps(in) {
				line := v.Say("delivery.step", "house", step.House, "deliveries", step.Deliveries, "pickups", step.Pickups,
					"count", step.Trips, "turning", step.Turning, "length", 2*step.House, "total", step.Total)
				if !yield(line) {
					return
				}
			}
		},
	}
	if last.Trips > 0 {
		working.Opening = v.Say("delivery.opening", "cap", in.Cap)
		working.Why = v.Say("delivery.why", "cap", in.Cap, "count", last.Trips, "total", last.Total)
		working.Picture = w.trips(v, in, last)
	}
	return working
}

func pose(v *locale.Voice, in delivery.Input) string {
	houses, deliveries, pickups := "#", "D", "P"
	for i := range in.Houses {
		houses += fmt.Sprintf("%3d", i+1)
		deliveries += fmt.Sprintf("%3d", in.Deliveries[i])
		pickups += fmt.Sprintf("%3d", in.Pickups[i])
	}
	return chat.Lines(v.Say("delivery.pose", "cap", in.Cap), chat.Block(houses, deliveries, pickups))
}
