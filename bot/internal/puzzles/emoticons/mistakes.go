package emoticons

import (
	"cmp"
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/emoticons"
)

type variant = func(emoticons.Input) []int

func mistakes() []lesson.Mistake[emoticons.Input, []int] {
	return []lesson.Mistake[emoticons.Input, []int]{
		lesson.Wrong("float_prices",
			till{add: func(basket, price float64) float64 { return basket + math.Trunc(price) }}.solve,
			till{add: func(basket, price float64) float64 { return math.Trunc(basket + price) }}.solve,
			till{add: func(basket, price float64) float64 { return basket + price }}.solve).Accepted(),
		lesson.Wrong("strict_limit", withUsers(func(rate, limit int) []int { return []int{rate, limit + 1} })),
		lesson.Wrong("strict_rate", withUsers(func(rate, limit int) []int { return []int{rate + 1, limit} })),
		lesson.Wrong("separate_maxima", keeping(0, bothMaxima), keeping(0, salesNotReset)),
		lesson.Wrong("equal_prices_merged", merged(false), merged(true)).Accepted(),
		lesson.Wrong("no_sales_tiebreak", keeping(-1, firstWithMost), keeping(0, firstWithMost), keeping(0, lastWithMost)),
		lesson.Wrong("subscribers_still_pay",
			till{add: exactSum, subscriberPays: func(running []float64, _ float64) float64 {
				return running[len(running)-1]
			}}.solve,
			till{add: exactSum, subscriberPays: func(running []float64, limit float64) float64 {
				return running[slices.IndexFunc(running, func(cost float64) bool { return cost >= limit })-1]
			}}.solve),
	}
}

// withUsers solves for other users. One whom no discount can tempt is left out.
func withUsers(change func(rate, limit int) []int) variant {
	return func(in emoticons.Input) []int {
		changed := emoticons.Input{Prices: in.Prices}
		for _, user := range in.Users {
			if user = change(user[0], user[1]); user[0] <= emoticons.MaxDiscount {
				changed.Users = append(changed.Users, user)
			}
		}
		return emoticons.Solve(changed)
	}
}

// merged makes one emoticon of those with the same price. They share a discount if it sells all, or else are lost.
func merged(sellsAll bool) variant {
	return func(in emoticons.Input) []int {
		var prices []int
		sorted := slices.Sorted(slices.Values(in.Prices))
		for i, price := range sorted {
			if i == 0 || price != sorted[i-1] {
				prices = append(prices, price)
			} else if sellsAll {
				prices[len(prices)-1] += price
			}
		}
		return emoticons.Solve(emoticons.Input{Users: in.Users, Prices: prices})
	}
}

// keeping works out each plan rightly, and has its own way to keep the best, from so many subscribers at the start.
func keeping(start int, keep func(best, next emoticons.Plan) emoticons.Plan) variant {
	return func(in emoticons.Input) []int {
		best := emoticons.Plan{Subscribers: start}
		for plan := range emoticons.Plans(in) {
			best = keep(best, plan)
		}
		return []int{best.Subscribers, best.Sales}
	}
}

func bothMaxima(best, next emoticons.Plan) emoticons.Plan {
	return emoticons.Plan{Subscribers: max(best.Subscribers, next.Subscribers), Sales: max(best.Sales, next.Sales)}
}

func salesNotReset(best, next emoticons.Plan) emoticons.Plan {
	if next.Subscribers >= best.Subscribers {
		return bothMaxima(best, next)
	}
	return best
}

func firstWithMost(best, next emoticons.Plan) emoticons.Plan {
	if next.Subscribers > best.Subscribers {
		return next
	}
	return best
}

func lastWithMost(best, next emoticons.Plan) emoticons.Plan { return firstWithMost(next, best) }

func exactSum(basket, price float64) float64 { return basket + math.Round(price) }

// till imitates wrong solutions that total a user's purchases in floating point, or count a subscriber's as sales.
type till struct {
	add func(basket, price float64) float64
	// subscriberPays is given the cost of a basket before the first emoticon, and after each.
	subscriberPays func(running []float64, limit float64) float64
}

func (t till) solve(in emoticons.Input) []int {
	var most, sales float64
	var running [emoticons.MaxDiscount / step][emoticons.MaxEmoticons + 1]float64 // for the rates up to each discount
	for plan := range emoticons.Plans(emoticons.Input{Prices: in.Prices}) {
		for i, discount := range plan.Discounts {
			// The outer conversion keeps a processor from fusing this product with the sum.
			price := float64(float64(in.Prices[i]) * (float64(100-discount) / 100))
			for tier := range running {
				running[tier][i+1] = running[tier][i]
				if discount > tier*step {
					running[tier][i+1] = t.add(running[tier][i], price)
				}
			}
		}
		var subscribers, takings float64
		for _, user := range in.Users {
			costs := running[(user[0]-1)/step][:len(in.Prices)+1]
			limit := float64(user[1])
			if basket := costs[len(in.Prices)]; basket < limit {
				takings += basket
				continue
			}
			subscribers++
			if t.subscriberPays != nil {
				takings += t.subscriberPays(costs, limit)
			}
		}
		if cmp.Or(subscribers-most, takings-sales) > 0 {
			most = subscribers
			sales = takings
		}
	}
	return []int{int(most), int(sales)}
}
