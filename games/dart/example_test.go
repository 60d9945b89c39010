package dart_test

import (
	"fmt"

	"github.com/starshot/starshot/games/dart"
)

func Example() {
	game, err := dart.Parse("1S2D*3T")
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, step := range game.Steps() {
		fmt.Println(step.Throw, "scores", step.Points)
	}
	fmt.Println(game.Total())
	// Output:
	// 1S scores 2
	// 2D* scores 8
	// 3T scores 27
	// 37
}
