package sales

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/sales"
)

func mistakes() []lesson.Mistake[sales.Input, int] {
	return []lesson.Mistake[sales.Input, int]{
		lesson.Wrong("greedy_per_team", func(in sales.Input) int { return greedy(in, teamsOf(in)) },
			func(in sales.Input) int {
				teams := teamsOf(in)
				slices.Reverse(teams)
				return greedy(in, teams)
			}),
		lesson.Wrong("forced_by_sales", staying(func(members []member) int {
			if slices.MinFunc(members, byGap).gap <= 0 {
				return 0
			}
			return slices.MinFunc(members, func(a, b member) int { return a.sales - b.sales }).gap
		})),
		lesson.Wrong("negative_extra", staying(func(members []member) int { return slices.MinFunc(members, byGap).gap })),
		lesson.Wrong("every_member_forced", staying(func(members []member) (extra int) {
			for _, m := range members {
				extra += max(m.gap, 0)
			}
			return extra
		})),
		lesson.Wrong("lone_member_is_a_team", sendsTheLone),
	}
}

// greedy sends the cheapest of each team that has nobody going yet.
func greedy(in sales.Input, teams [][]int) (total int) {
	goes := make([]bool, len(in.Sales)+1)
	for _, team := range teams {
		if !slices.ContainsFunc(team, func(employee int) bool { return goes[employee] }) {
			cheapest := slices.MinFunc(team, func(a, b int) int { return in.Sales[a-1] - in.Sales[b-1] })
			goes[cheapest] = true
			total += in.Sales[cheapest-1]
		}
	}
	return total
}

// member is an employee whose costs are known. The gap is the cost of going less that of staying.
type member struct{ sales, cheaper, gap int }

func byGap(a, b member) int { return a.gap - b.gap }

// staying has its own idea of what it adds when a leader stays.
func staying(extraFor func([]member) int) func(sales.Input) int {
	return func(in sales.Input) int {
		known := make([]member, len(in.Sales)+1)
		for step := range sales.Steps(in) {
			var members []member
			base, extra := 0, 0
			for _, person := range step.Members {
				members = append(members, known[person.Employee])
				base += known[person.Employee].cheaper
			}
			if members != nil {
				extra = extraFor(members)
			}
			known[step.Employee] = member{step.Sales, base + min(step.Sales, extra), step.Sales - extra}
		}
		return known[1].cheaper
	}
}

// sendsTheLone pays for everybody who leads nobody, who then cover their teams for nothing more.
func sendsTheLone(in sales.Input) (total int) {
	rest := sales.Input{Sales: slices.Clone(in.Sales), Links: in.Links}
	for step := range sales.Steps(in) {
		if len(step.Members) == 0 {
			total += step.Sales
			rest.Sales[step.Employee-1] = 0
		}
	}
	return total + sales.Solve(rest)
}
