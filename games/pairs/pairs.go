// Package pairs clears a board of matching cards in the fewest key presses. It is Programmers problem 72415.
package pairs

import "slices"

// Enters is how often Enter is pressed for one pair.
const Enters = 2

// Input is the arguments of solution(…). A cell of 0 is empty, and the cursor starts in row R and column C.
type Input struct {
	Board [][]int `json:"board"`
	R     int     `json:"r"`
	C     int     `json:"c"`
}

// Choice is a pair that could go next, and which of its cards would be turned up first.
type Choice struct {
	Picture       int
	First, Second Cell
	Presses       int // to reach both cards and turn them up
	Rest          int // the fewest presses that then clear the other pairs
}

// Step is the removal of one pair.
type Step struct {
	Board             Grid // the pictures beforehand
	Cursor            Cell
	Choices           []Choice // by picture, two for each
	Taken             Choice   // the first choice with the least sum of Presses and Rest
	ToFirst, ToSecond []Move   // shortest ways; ToFirst is empty if the cursor is on that card
	Total             int      // the presses so far, with this pair's
}

// Steps clears the board of a valid input by a best plan.
func Steps(in Input) []Step {
	now := position{cursor: Cell{in.R, in.C}}
	for row, pictures := range in.Board {
		copy(now.board[row][:], pictures)
	}
	plans := planner{fewest: map[position]int{}, floods: map[position]*flood{}}
	var steps []Step
	for total := 0; now.board != (Grid{}); {
		choices := plans.choices(now)
		taken := best(choices)
		total += taken.Presses
		steps = append(steps, Step{
			Board:    now.board,
			Cursor:   now.cursor,
			Choices:  choices,
			Taken:    taken,
			ToFirst:  plans.floodFrom(now).walkTo(taken.First),
			ToSecond: plans.floodFrom(position{now.board, taken.First}).walkTo(taken.Second),
			Total:    total,
		})
		now = now.after(taken)
	}
	return steps
}

// Solve returns the fewest presses that clear the board of a valid input.
func Solve(in Input) (presses int) {
	for _, step := range Steps(in) {
		presses = step.Total
	}
	return presses
}

// position is all that the rest of a game depends on.
type position struct {
	board  Grid
	cursor Cell
}

func (p position) after(choice Choice) position {
	*p.board.at(choice.First) = 0
	*p.board.at(choice.Second) = 0
	return position{p.board, choice.Second}
}

// planner remembers both searches, since many plans pass through the same position.
type planner struct {
	fewest map[position]int
	floods map[position]*flood
}

func (p planner) choices(now position) (choices []Choice) {
	var cards [MaxPicture + 1][]Cell
	for row, pictures := range now.board {
		for column, picture := range pictures {
			cards[picture] = append(cards[picture], Cell{row, column})
		}
	}
	for picture := 1; picture <= MaxPicture; picture++ {
		for i, first := range cards[picture] {
			choice := Choice{Picture: picture, First: first, Second: cards[picture][1-i]}
			toFirst := *p.floodFrom(now).distances.at(first)
			toSecond := *p.floodFrom(position{now.board, first}).distances.at(choice.Second)
			choice.Presses = toFirst + toSecond + Enters
			choice.Rest = p.fewestFrom(now.after(choice))
			choices = append(choices, choice)
		}
	}
	return choices
}

func (p planner) fewestFrom(now position) int {
	presses, isKnown := p.fewest[now]
	if !isKnown && now.board != (Grid{}) {
		presses = best(p.choices(now)).sum()
		p.fewest[now] = presses
	}
	return presses
}

func (p planner) floodFrom(now position) *flood {
	if p.floods[now] == nil {
		p.floods[now] = newFlood(now.board, now.cursor)
	}
	return p.floods[now]
}

func (c Choice) sum() int { return c.Presses + c.Rest }

func best(choices []Choice) Choice {
	return slices.MinFunc(choices, func(a, b Choice) int { return a.sum() - b.sum() })
}
