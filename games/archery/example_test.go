package archery_test

import (
	"fmt"

	"github.com/starshot/starshot/games/archery"
)

func Example() {
	apeach, err := archery.Parse("5, [2,1,1,1,0,0,0,0,0,0,0]")
	if err != nil {
		fmt.Println(err)
		return
	}
	ryan, wins := archery.Solve(apeach)
	fmt.Println(ryan, wins, archery.Score(apeach, ryan))
	fmt.Println("from the top down:", archery.Score(apeach, archery.TopDown(apeach)))
	// Output:
	// [0,2,2,0,1,0,0,0,0,0,0] true {23 17}
	// from the top down: {19 15}
}
