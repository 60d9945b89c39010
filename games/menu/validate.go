package menu

import (
	"cmp"
	"math/bits"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinOrders = 2
	MaxOrders = 20
	MinDishes = 2  // of an order, and of a set
	MaxDishes = 10 // of an order, and of a set
	MaxSizes  = 10
)

// The faults of a menu's input.
const (
	RepeatedDish  games.Kind = "menu.repeated_dish"  // an order has the dish Text twice
	NotAscending  games.Kind = "menu.not_ascending"  // the size Got follows the size Want
	NothingChosen games.Kind = "menu.nothing_chosen" // no two orders share Want dishes, the smallest size
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("orders").Entries(len(in.Orders), MinOrders, MaxOrders); err != nil {
		return err
	}
	var sets [MaxOrders]uint32
	mostShared := 0
	for i, order := range in.Orders {
		place := limit.Of("orders", i)
		if err := place.Text(order, MinDishes, MaxDishes, "A-Z"); err != nil {
			return err
		}
		for _, dish := range order {
			bit := uint32(1) << (dish - 'A')
			if sets[i]&bit != 0 {
				return place.Broken(games.InputError{Kind: RepeatedDish, Text: string(dish)})
			}
			sets[i] |= bit
		}
		for _, earlier := range sets[:i] {
			mostShared = max(mostShared, bits.OnesCount32(sets[i]&earlier))
		}
	}
	err := checkCourse(in.Course)
	if err == nil && mostShared < in.Course[0] {
		return limit.Of("orders").Broken(games.InputError{Kind: NothingChosen, Want: in.Course[0]})
	}
	return err
}

func checkCourse(sizes []int) error {
	err := cmp.Or(
		limit.Of("course").Entries(len(sizes), 1, MaxSizes),
		limit.Of("course").Numbers(sizes, MinDishes, MaxDishes))
	for i := 1; err == nil && i < len(sizes); i++ {
		if sizes[i] <= sizes[i-1] {
			fault := games.InputError{Kind: NotAscending, Got: sizes[i], Want: sizes[i-1]}
			err = limit.Of("course", i).Broken(fault)
		}
	}
	return err
}
