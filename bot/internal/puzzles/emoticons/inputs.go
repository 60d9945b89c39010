package emoticons

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/emoticons"
)

const unit, step = emoticons.Unit, emoticons.DiscountStep

// amount rounds down to a valid price or limit.
func amount(value int) int { return min(max(value/unit*unit, unit), emoticons.MaxAmount) }

func anyDiscount(random *rand.Rand) int {
	return step * puzzle.Between(random, 1, emoticons.MaxDiscount/step)
}

// generate repeats prices and users, puts rates at and around the discounts, and limits at and around real baskets.
func generate(random *rand.Rand, users int) (in emoticons.Input) {
	count := min(users+random.IntN(2), emoticons.MaxEmoticons)
	// With prices in thousands a basket can equal a limit exactly. The dearest scales make sales of tens of millions.
	scale := puzzle.OneOf(random, unit, unit, 5*unit, 10*unit, 10*unit, 110*unit, 137*unit, 1000*unit)
	for range count {
		price := amount(scale * puzzle.Edgy(random, 1, 15))
		if len(in.Prices) > 0 && random.IntN(4) == 0 {
			price = puzzle.OneOf(random, in.Prices...)
		}
		in.Prices = append(in.Prices, price)
	}
	discounts, thrifty := make([]int, count), puzzle.OneOf(random, 0, 1, 1, 7)
	for range users {
		if len(in.Users) > 0 && random.IntN(8) == 0 {
			in.Users = append(in.Users, puzzle.OneOf(random, in.Users...))
			continue
		}
		rate := anyDiscount(random) - puzzle.OneOf(random, 0, 0, 1, step-1, random.IntN(step))
		for i := range discounts {
			discounts[i] = anyDiscount(random)
		}
		limit := amount(emoticons.Basket(in.Prices, discounts, rate) + puzzle.OneOf(random, 0, 0, unit))
		if random.IntN(8) < thrifty {
			limit = emoticons.MaxAmount
		}
		in.Users = append(in.Users, []int{rate, limit})
	}
	return in
}

// question has one emoticon, and so four plans. Its best has both subscribers and sales.
func question(random *rand.Rand) emoticons.Input {
	for {
		price := 1000 * puzzle.OneOf(random, 1, 1, 2, 5)
		in := emoticons.Input{Prices: []int{price}}
		for range 3 {
			rate := anyDiscount(random) - puzzle.OneOf(random, 0, 0, 5)
			in.Users = append(in.Users, []int{rate, price / 10 * puzzle.Between(random, 6, 10)})
		}
		if !slices.Contains(emoticons.Solve(in), 0) {
			return in
		}
	}
}

// cuts lowers amounts in whole units, which the generic cuts seldom hit: all in proportion, or one alone.
// That waits until the lists are short, since the generic cuts that shorten them are tried only afterwards.
func cuts(in emoticons.Input) iter.Seq[emoticons.Input] {
	const mostAmounts = 10
	return func(yield func(emoticons.Input) bool) {
		amounts := slices.Clone(in.Prices)
		for _, user := range in.Users {
			amounts = append(amounts, user[1])
		}
		if len(amounts) > mostAmounts {
			return
		}
		for _, divisor := range []int{1000, 100, 10, 7, 5, 3, 2} {
			scaled := slices.Clone(amounts)
			for i := range scaled {
				scaled[i] = amount(scaled[i] / divisor)
			}
			if !yield(withAmounts(in, scaled)) {
				return
			}
		}
		for i, value := range amounts {
			for less := value - unit; less >= unit; less /= 2 {
				lowered := slices.Clone(amounts)
				lowered[i] -= amount(less)
				if !yield(withAmounts(in, lowered)) {
					return
				}
			}
		}
	}
}

// withAmounts returns an input like another, given its prices and then its limits.
func withAmounts(in emoticons.Input, amounts []int) emoticons.Input {
	next := emoticons.Input{Prices: amounts[:len(in.Prices)]}
	for i, limit := range amounts[len(in.Prices):] {
		next.Users = append(next.Users, []int{in.Users[i][0], limit})
	}
	return next
}
