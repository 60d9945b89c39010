// Package emoticons is the lesson of the emoticon sale.
package emoticons

import (
	"embed"
	"iter"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/emoticons"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[emoticons.Input, []int]{
		Files:    files,
		Solve:    emoticons.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[emoticons.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// explain scores the best choice in full, and then shows how the search comes to it.
func explain(v *locale.Voice, in emoticons.Input) lesson.Working {
	best := emoticons.Best(in)
	richest := best
	plans := 0
	for plan := range emoticons.Plans(in) {
		plans++
		if plan.Sales > richest.Sales {
			richest = plan
		}
	}
	why := v.Say("emoticons.why", "plans", plans, "count", best.Subscribers, "sales", best.Sales)
	if richest.Sales > best.Sales {
		why += " " + v.Say("emoticons.why.richer", "count", richest.Subscribers, "sales", richest.Sales)
	}
	prices := lesson.Each(in.Prices, func(i, price int) string {
		off := best.Discounts[i]
		return v.Say("emoticons.price", "price", price, "discount", off, "sale", emoticons.SalePrice(price, off))
	})
	baskets := lesson.Each(in.Users, func(i int, user []int) string {
		return basketLine(v, i+1, user, emoticons.Basket(in.Prices, best.Discounts, user[0]))
	})
	return lesson.Working{
		Opening: v.Say("emoticons.opening"),
		Steps:   lesson.Then(prices, lesson.Lines(v.Say("emoticons.baskets")), baskets, search(v, in, plans)),
		Why:     why,
	}
}

func basketLine(v *locale.Voice, number int, user []int, basket int) string {
	key := "emoticons.step.pays"
	if basket >= user[1] {
		key = "emoticons.step.subscribes"
	} else if basket == 0 {
		key = "emoticons.step.empty"
	}
	return v.Say(key, "user", number, "rate", user[0], "basket", basket, "limit", user[1])
}

// search lists the plans that beat all before them, and the others too if they are few.
func search(v *locale.Voice, in emoticons.Input, plans int) iter.Seq[string] {
	const mostListed = 16
	return func(yield func(string) bool) {
		isWhole := plans <= mostListed
		if !yield(v.Say("emoticons.search", "plans", plans, "isWhole", isWhole)) {
			return
		}
		var best []int
		for plan := range emoticons.Plans(in) {
			score := []int{plan.Subscribers, plan.Sales}
			line := chat.Code(format.Numbers(plan.Discounts, " ")) + " → [" + format.Numbers(score, ", ") + "]"
			if slices.Compare(score, best) > 0 {
				best = score
				line += " ⭐"
			} else if !isWhole {
				continue
			}
			if !yield(line) {
				return
			}
		}
	}
}

// refute tells a plan that is not the best from figures that no plan gives.
func refute(v *locale.Voice, in emoticons.Input, claim []int) string {
	if len(claim) != 2 {
		return v.Say("emoticons.wrong.shape")
	}
	key := "emoticons.wrong.sales"
	if claim[0] < emoticons.Best(in).Subscribers {
		key = "emoticons.wrong.subscribers"
	}
	for plan := range emoticons.Plans(in) {
		if slices.Equal(claim, []int{plan.Subscribers, plan.Sales}) {
			return v.Say(key, "discounts", format.Numbers(plan.Discounts, "%, ")+"%")
		}
	}
	return v.Say("emoticons.wrong.impossible")
}

const unit, step = emoticons.Unit, emoticons.DiscountStep

// amount rounds down to a valid price or limit.
func amount(value int) int { return min(max(value/unit*unit, unit), emoticons.MaxAmount) }

func anyDiscount(g *gen.Gen) int { return step * g.Between(1, emoticons.MaxDiscount/step) }

// generate repeats prices and users, puts rates at and around the discounts, and limits at and around real baskets.
func generate(g *gen.Gen, users int) (in emoticons.Input) {
	// With prices in thousands a basket can equal a limit exactly. The dearest make sales of tens of millions.
	scale := unit * gen.OneOf(g, 1, 1, 5, 10, 10, 110, 137, 1000)
	for range min(users+g.Below(2), emoticons.MaxEmoticons) {
		price := amount(scale * g.Edgy(1, 15))
		if len(in.Prices) > 0 && g.OneIn(4) {
			price = gen.OneOf(g, in.Prices...)
		}
		in.Prices = append(in.Prices, price)
	}
	thriftyInEight := gen.OneOf(g, 0, 1, 1, 7)
	for range users {
		rate := anyDiscount(g) - gen.OneOf(g, 0, 0, 1, step-1, g.Below(step))
		discounts := gen.List(len(in.Prices), func() int { return anyDiscount(g) })
		user := []int{rate, amount(emoticons.Basket(in.Prices, discounts, rate) + gen.OneOf(g, 0, 0, unit))}
		if len(in.Users) > 0 && g.OneIn(8) {
			user = gen.OneOf(g, in.Users...)
		} else if g.Below(8) < thriftyInEight {
			user[1] = emoticons.MaxAmount
		}
		in.Users = append(in.Users, user)
	}
	return in
}

// question has one emoticon, and so four plans. One user can be won, one always pays, and one may do anything.
func question(g *gen.Gen) emoticons.Input {
	price := 1000 * gen.OneOf(g, 1, 1, 2, 5)
	winning := anyDiscount(g)
	return emoticons.Input{Prices: []int{price}, Users: gen.Shuffled(g, [][]int{
		{winning - gen.OneOf(g, 0, 0, 5), emoticons.SalePrice(price, winning+gen.OneOf(g, 0, step))},
		{gen.OneOf(g, 5, step), price},
		{anyDiscount(g) - gen.OneOf(g, 0, 0, 5), price / 10 * g.Between(6, 10)},
	})}
}

func pose(v *locale.Voice, in emoticons.Input) lesson.Posed {
	lines := []string{v.Say("emoticons.pose", "prices", format.Numbers(in.Prices, ", "))}
	for _, user := range in.Users {
		lines = append(lines, v.Say("emoticons.pose.user", "rate", user[0], "limit", user[1]))
	}
	return lesson.Posed{Text: chat.Lines(lines...)}
}

// isPossible is true of sales that some of those who do not subscribe could make, at one sale price.
func isPossible(in emoticons.Input, claim []int) bool {
	for discount := step; len(claim) == 2 && discount <= emoticons.MaxDiscount; discount += step {
		price := emoticons.SalePrice(in.Prices[0], discount)
		if claim[1]%price == 0 && claim[0]+claim[1]/price <= len(in.Users) {
			return true
		}
	}
	return false
}
