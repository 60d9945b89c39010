// Package emoticons shows the emoticon sale.
package emoticons

import (
	"embed"
	"encoding/json"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/emoticons"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[emoticons.Input, []int]{
		Name: "emoticons", Files: files,
		Source: puzzle.Source{
			Number: 150368, Level: 2,
		},
		Validate: emoticons.Input.Validate, Solve: emoticons.Solve, Explain: explain, Refute: refute,
		Examples: []puzzle.Example{
			{Input: "[[40,10000],[25,10000]] [7000,9000]", Answer: "[1,5400]"},
			{
				Input:  "[[40,2900],[23,10000],[11,5200],[5,5900],[40,3100],[27,9200],[32,6900]] [1300,1500,1600,4900]",
				Answer: "[4,13860]",
			},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{1, 2, 3, 4, 10, emoticons.MaxUsers}, Quick: 4, Cuts: cuts,
		Quiz: &puzzle.Quiz[emoticons.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

func explain(v *locale.Voice, in emoticons.Input) puzzle.Working {
	best := emoticons.Best(in)
	plans, richest := 0, best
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
	opening := []string{v.Say("emoticons.opening")}
	for i, price := range in.Prices {
		discount := best.Discounts[i]
		opening = append(opening,
			v.Say("emoticons.price", "price", price, "discount", discount, "sale", emoticons.SalePrice(price, discount)))
	}
	return puzzle.Working{
		Opening: chat.Lines(append(opening, v.Say("emoticons.baskets"))...), Why: why,
		Steps: puzzle.Each(in.Users, func(i int, user []int) string {
			return basketLine(v, i+1, user, emoticons.Basket(in.Prices, best.Discounts, user[0]))
		}),
	}
}

// basketLine draws a basket as a bar, which is full only at the user's limit.
func basketLine(v *locale.Voice, number int, user []int, basket int) string {
	const cells = 5
	rate, limit := user[0], user[1]
	key, filled := "emoticons.step.pays", max(1, cells*basket/limit)
	if basket >= limit {
		key, filled = "emoticons.step.subscribes", cells
	} else if basket == 0 {
		key, filled = "emoticons.step.empty", 0
	}
	bar := strings.Repeat("▰", filled) + strings.Repeat("▱", cells-filled)
	return v.Say(key, "user", number, "rate", rate, "bar", bar, "basket", basket, "limit", limit)
}

// refute tells a plan that is not the best from figures that no plan gives.
func refute(v *locale.Voice, in emoticons.Input, wrong puzzle.Answer) string {
	var claim []int
	if json.Unmarshal([]byte(wrong), &claim) != nil || len(claim) != 2 {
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

func pose(v *locale.Voice, in emoticons.Input) string {
	lines := []string{v.Say("emoticons.pose", "prices", format.Numbers(in.Prices, ", "))}
	for _, user := range in.Users {
		lines = append(lines, v.Say("emoticons.pose.user", "rate", user[0], "limit", user[1]))
	}
	return chat.Lines(lines...)
}
