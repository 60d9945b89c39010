// Package emoticons finds the discounts that win the most subscribers, and then the most sales.
// It is Programmers problem 150368.
package emoticons

import (
	"cmp"
	"iter"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits. An amount is a price or a user's limit, and is a multiple of Unit.
const (
	MaxUsers     = 100
	MaxEmoticons = 7
	Unit         = 100
	MaxAmount    = 1_000_000
)

// A discount, in percent, is a multiple of DiscountStep up to MaxDiscount, which also bounds the rate of a user.
const (
	DiscountStep = 10
	MaxDiscount  = 40
)

// Uneven is the fault of an amount, Got, that is no multiple of Want.
const Uneven games.Kind = "emoticons.uneven"

// Input is the arguments of solution(…). A user is the least discount that they buy at, and their limit.
type Input struct {
	Users  [][]int `json:"users"`
	Prices []int   `json:"emoticons"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := limit.Of("users").Entries(len(in.Users), 1, MaxUsers)
	for i, user := range in.Users {
		if err = cmp.Or(err, limit.Of("users", i).Entries(len(user), 2, 2)); err != nil {
			return err
		}
		err = cmp.Or(limit.Of("users", i, 0).Number(user[0], 1, MaxDiscount), checkAmount(limit.Of("users", i, 1), user[1]))
	}
	err = cmp.Or(err, limit.Of("emoticons").Entries(len(in.Prices), 1, MaxEmoticons))
	for i := 0; err == nil && i < len(in.Prices); i++ {
		err = checkAmount(limit.Of("emoticons", i), in.Prices[i])
	}
	return err
}

func checkAmount(place limit.Place, amount int) error {
	err := place.Number(amount, Unit, MaxAmount)
	if err == nil && amount%Unit != 0 {
		return place.Broken(games.InputError{Kind: Uneven, Got: amount, Want: Unit})
	}
	return err
}

// SalePrice is what an emoticon costs at a discount.
func SalePrice(price, discount int) int { return price / 100 * (100 - discount) }

// Basket is the cost of all the emoticons whose discount is at least a rate.
func Basket(prices, discounts []int, rate int) (cost int) {
	for i, price := range prices {
		if discounts[i] >= rate {
			cost += SalePrice(price, discounts[i])
		}
	}
	return cost
}

// Plan is a discount for each emoticon, and what comes of them.
type Plan struct {
	Discounts          []int
	Subscribers, Sales int
}

// Plans lists every plan for a valid input, from the lowest discounts up. Each overwrites the Discounts of the last.
func Plans(in Input) iter.Seq[Plan] {
	return func(yield func(Plan) bool) {
		discounts := slices.Repeat([]int{DiscountStep}, len(in.Prices))
		for more := true; more; {
			more = yield(planOf(in, discounts)) && advance(discounts)
		}
	}
}

func planOf(in Input, discounts []int) Plan {
	// Rates that round up to the same discount fill the same basket.
	var baskets [MaxDiscount / DiscountStep]int
	for i := range baskets {
		baskets[i] = Basket(in.Prices, discounts, (i+1)*DiscountStep)
	}
	plan := Plan{Discounts: discounts}
	for _, user := range in.Users {
		if basket := baskets[(user[0]-1)/DiscountStep]; basket >= user[1] {
			plan.Subscribers++
		} else {
			plan.Sales += basket
		}
	}
	return plan
}

// advance turns the discounts on like an odometer, and reports false once they have gone all the way round.
func advance(discounts []int) bool {
	for i := range slices.Backward(discounts) {
		if discounts[i] < MaxDiscount {
			discounts[i] += DiscountStep
			return true
		}
		discounts[i] = DiscountStep
	}
	return false
}

// Best returns the first of the best plans for a valid input.
func Best(in Input) Plan {
	best := Plan{Subscribers: -1}
	for plan := range Plans(in) {
		if cmp.Or(plan.Subscribers-best.Subscribers, plan.Sales-best.Sales) > 0 {
			best = Plan{slices.Clone(plan.Discounts), plan.Subscribers, plan.Sales}
		}
	}
	return best
}

// Solve returns the subscribers and the sales of the best plan for a valid input.
func Solve(in Input) []int {
	best := Best(in)
	return []int{best.Subscribers, best.Sales}
}
