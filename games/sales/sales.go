// Package sales sends someone from every team to a workshop, losing the least in sales.
// It is Programmers problem 72416.
package sales

import (
	"iter"
	"slices"
)

const ceo = 1

// Input is the arguments of solution(…). Employees count from 1, and a link is a leader and a member.
type Input struct {
	Sales []int   `json:"sales"`
	Links [][]int `json:"links"`
}

// Person is an employee, with the least cost of all the teams from there downwards.
type Person struct {
	Employee    int
	Goes, Stays int  // the cost if this employee goes, and if not
	IsChosen    bool // the employee goes in the best plan, which is read off from the top afterwards
}

func (p Person) cheaper() int { return min(p.Goes, p.Stays) }

// Extra is what it adds to make this employee go.
func (p Person) Extra() int { return p.Goes - p.cheaper() }

// Step works out one employee's two costs: Goes is Base plus Sales, and Stays is Base plus Extra.
type Step struct {
	Person
	Sales   int
	Members []Person // as the links list them; none if the employee leads nobody
	Base    int      // the sum of each member's cheaper cost
	Extra   int      // the least that it adds to make a member go
	Sent    int      // the first member who adds so little, or 0 if there are none
}

// Steps fills in the costs of a valid input from the deepest level up, so that the CEO comes last.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		c := newChart(in)
		c.fill()
		c.choose()
		for at := range slices.Backward(c.people) {
			if !yield(c.step(at)) {
				return
			}
		}
	}
}

// Solve returns the least sales that a valid input can lose.
func Solve(in Input) int {
	c := newChart(in)
	c.fill()
	return c.people[0].cheaper()
}

// chart is the company in breadth-first order, which keeps each team's members together.
type chart struct {
	sales  []int
	people []Person
	starts []int // the members of people[at] are people[starts[at]:starts[at+1]]
}

func newChart(in Input) chart {
	count := len(in.Sales)
	firstMember := make([]int32, count+1)
	nextMember := make([]int32, count+1)
	for _, link := range slices.Backward(in.Links) {
		leader, member := link[0], link[1]
		nextMember[member] = firstMember[leader]
		firstMember[leader] = int32(member)
	}
	people := append(make([]Person, 0, count), Person{Employee: ceo})
	starts := make([]int, count+1)
	for at := range count {
		starts[at] = len(people)
		for member := firstMember[people[at].Employee]; member != 0; member = nextMember[member] {
			people = append(people, Person{Employee: int(member)})
		}
	}
	starts[count] = count
	return chart{in.Sales, people, starts}
}

// step needs the costs of the members to be filled in.
func (c chart) step(at int) Step {
	step := Step{Person: c.people[at], Members: slices.Clip(c.people[c.starts[at]:c.starts[at+1]])}
	step.Sales = c.sales[step.Employee-1]
	for i, member := range step.Members {
		step.Base += member.cheaper()
		if i == 0 || member.Extra() < step.Extra {
			step.Extra = member.Extra()
			step.Sent = member.Employee
		}
	}
	step.Goes = step.Base + step.Sales
	step.Stays = step.Base + step.Extra
	return step
}

func (c chart) fill() {
	for at := range slices.Backward(c.people) {
		c.people[at] = c.step(at).Person
	}
}

// choose lets people stay on a tie, unless their team needs them.
func (c chart) choose() {
	c.people[0].IsChosen = c.people[0].Goes < c.people[0].Stays
	for at := range c.people {
		leader := c.step(at)
		for i, member := range leader.Members {
			isNeeded := !leader.IsChosen && member.Employee == leader.Sent
			leader.Members[i].IsChosen = isNeeded || member.Goes < member.Stays
		}
	}
}
