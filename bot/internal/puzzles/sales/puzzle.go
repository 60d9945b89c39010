// Package sales is the lesson of the lost sales puzzle.
package sales

import (
	"embed"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/sales"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[sales.Input, int]{
		Files:    files,
		Solve:    sales.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		// The statement promises a natural number, which may rule out 0.
		IsFair: func(in sales.Input) bool { return sales.Solve(in) > 0 },
		Quiz:   &lesson.Quiz[sales.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in sales.Input) lesson.Working {
	var ceo sales.Step
	var chosen []int
	for step := range sales.Steps(in) {
		ceo = step
		if step.IsChosen {
			chosen = append(chosen, step.Employee)
		}
	}
	slices.Sort(chosen)
	people := some(v, chosen, func(employee int) string { return name(v, employee) })
	return lesson.Working{
		Opening: v.Say("sales.opening"),
		Steps:   lesson.EachOf(sales.Steps(in), func(_ int, step sales.Step) string { return stepLines(v, step) }),
		Why:     v.Say("sales.why", "goes", ceo.Goes, "stays", ceo.Stays, "people", people),
		Figure:  costs(v, in, people),
	}
}

func name(v *locale.Voice, employee int) string { return v.Say("sales.person", "number", employee) }

// some writes the first people of a list, and counts the rest.
func some[T sales.Person | int](v *locale.Voice, people []T, write func(T) string) string {
	const most = 6
	text := strings.Join(slices.Collect(lesson.Each(people[:min(len(people), most)],
		func(_ int, person T) string { return write(person) })), ", ")
	if len(people) > most {
		text += " " + v.Say("sales.more", "count", len(people)-most)
	}
	return text
}

func stepLines(v *locale.Voice, step sales.Step) string {
	person := name(v, step.Employee)
	if len(step.Members) == 0 {
		return v.Say("sales.step.lone", "person", person, "goes", step.Goes)
	}
	// The member who adds the least comes first, so as to be shown however large the team is.
	members := slices.Clone(step.Members)
	slices.SortStableFunc(members, func(a, b sales.Person) int { return a.Extra() - b.Extra() })
	extras := some(v, members, func(member sales.Person) string {
		return fmt.Sprintf("%s +%d", name(v, member.Employee), member.Extra())
	})
	return chat.Lines(
		v.Say("sales.step.leader", "person", person, "base", step.Base, "extras", extras),
		v.Say("sales.step.costs",
			"base", step.Base, "sales", step.Sales, "goes", step.Goes, "extra", step.Extra, "stays", step.Stays))
}

// generate mostly has low sales, which tie. The largest company is often a long chain that ends in one huge team.
// The smaller ones are shallow enough for any recursion, which the judge is known to pass.
func generate(g *gen.Gen, people int) sales.Input {
	edges := g.Tree(people, gen.OneOf(g, people, 2, 3))
	if people == sales.MaxEmployees && g.OneIn(2) {
		for i := range edges {
			edges[i].From = min(i, people/2)
		}
	}
	amounts := gen.OneOf(g, [][2]int{{1, 4}, {0, 3}, {1, 9}, {1, 30}, {0, sales.MaxSales}, {9990, sales.MaxSales}}...)
	in := sales.Input{Sales: g.Numbers(people, amounts[0], amounts[1]), Links: g.Scrambled(edges, people, 1)}
	if sales.Solve(in) == 0 {
		for i, amount := range in.Sales {
			in.Sales[i] = max(amount, 1)
		}
	}
	return in
}

// question has two or three teams. Its leaders sell more, so that sending one for two teams is a close call.
func question(g *gen.Gen) sales.Input {
	leaders := gen.OneOf(g, []int{1, 1, 2, 2}, []int{1, 1, 2, 3}, []int{1, 1, 2, 2, 3}, []int{1, 2, 2, 3})
	in := sales.Input{Sales: g.Numbers(len(leaders)+1, 1, 6)}
	for i, leader := range leaders {
		in.Links = append(in.Links, []int{leader, i + 2})
		in.Sales[leader-1] = g.Between(4, 9)
	}
	return in
}

// teamsOf lists the teams from the top down, each with its leader first.
func teamsOf(in sales.Input) (teams [][]int) {
	for step := range sales.Steps(in) {
		team := []int{step.Employee}
		for _, member := range step.Members {
			team = append(team, member.Employee)
		}
		if len(team) > 1 {
			teams = append(teams, team)
		}
	}
	slices.Reverse(teams)
	return teams
}

func pose(v *locale.Voice, in sales.Input) lesson.Posed {
	var rows []string
	for _, team := range teamsOf(in) {
		people := make([]string, len(team))
		for i, employee := range team {
			people[i] = fmt.Sprintf("#%d($%d)", employee, in.Sales[employee-1])
		}
		rows = append(rows, people[0]+" > "+strings.Join(people[1:], " "))
	}
	figure := drawChart(in, func(c *picture.Canvas, at picture.Point, step sales.Step) {
		c.Node(at, "#"+strconv.Itoa(step.Employee), picture.Faint)
		c.Note(picture.Below(at), "$"+strconv.Itoa(step.Sales), picture.Gold)
	})
	figure.Key = v.Say("sales.chart_key")
	figure.Alt = v.Say("sales.chart_alt", "teams", strings.Join(rows, "; "))
	return lesson.Posed{Text: v.Say("sales.pose", "count", len(rows)), Figure: figure, Diagram: chat.Block(rows...)}
}

// isPossible is true of the sales of some people, who are no more than the teams.
func isPossible(in sales.Input, total int) bool {
	teams := len(teamsOf(in))
	for chosen := uint(1); chosen < 1<<len(in.Sales); chosen++ {
		sum := 0
		for i, amount := range in.Sales {
			sum += amount * int(chosen>>i&1)
		}
		if sum == total && bits.OnesCount(chosen) <= teams {
			return true
		}
	}
	return false
}
