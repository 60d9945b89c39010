package cards_test

import (
	"fmt"

	"github.com/starshot/starshot/games/cards"
)

func Example() {
	game, err := cards.Parse("4, [3, 6, 7, 2, 1, 10, 5, 9, 8, 12, 11, 4]")
	if err != nil {
		fmt.Println(err)
		return
	}
	run := cards.Solve(game)
	for _, step := range run.Steps() {
		fmt.Println("draw", step.Drawn, "pay", step.Choice.Cost(), "play", step.Played)
	}
	fmt.Println("round", run.Round())
	// Output:
	// draw [1 10] pay 1 play [6 7]
	// draw [5 9] pay 1 play [3 10]
	// draw [8 12] pay 1 play [5 8]
	// draw [11 4] pay 1 play [2 11]
	// round 5
}
