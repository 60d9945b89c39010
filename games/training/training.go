// Package training finds the quickest way to raise two skills until every problem can be solved.
// It is Programmers problem 118668.
package training

import (
	"math"
	"slices"
)

// Input is the arguments of solution(…).
// A problem is the alp and the cop that it needs, the alp and the cop that it gives, and its time.
type Input struct {
	Alp      int     `json:"alp"`
	Cop      int     `json:"cop"`
	Problems [][]int `json:"problems"`
}

// Skills is a square of the grid, or a jump across it.
type Skills struct{ Alp, Cop int }

func (s Skills) clippedTo(goal Skills) Skills {
	return Skills{min(s.Alp, goal.Alp), min(s.Cop, goal.Cop)}
}

// What a Move's Problem is when no problem is solved.
const (
	Start    = -1
	StudyAlp = -2
	StudyCop = -3
)

// Move is a way to gain skills.
type Move struct {
	Problem      int // an index of the input's problems, or Start, StudyAlp or StudyCop
	Needs, Gains Skills
	Time         int
}

// Step is one square of the grid, and the last move of a quickest way to it.
type Step struct {
	Skills    Skills
	Time      int // the least that reaches this square
	Move      Move
	Previous  int  // the index of the step that the move is made from; 0 for the start itself
	IsClipped bool // the move, or the start, went beyond the goal in a skill
}

// Steps sweeps the grid of a valid input, by rising alp and within that by rising cop.
// The first step is the start, and the last is the goal.
func Steps(in Input) []Step {
	moves, goal := in.movesAndGoal()
	given := Skills{in.Alp, in.Cop}
	start := given.clippedTo(goal)
	width := goal.Cop - start.Cop + 1
	steps := make([]Step, (goal.Alp-start.Alp+1)*width)
	for i := range steps {
		steps[i].Time = math.MaxInt
	}
	steps[0] = Step{Skills: start, Move: Move{Problem: Start}, IsClipped: start != given}
	// No move goes backwards, so a square's time is final when the sweep comes to it.
	for i := range steps {
		from := steps[i].Skills
		for _, move := range moves {
			if from.Alp < move.Needs.Alp || from.Cop < move.Needs.Cop {
				continue
			}
			reached := Skills{from.Alp + move.Gains.Alp, from.Cop + move.Gains.Cop}
			to := reached.clippedTo(goal)
			square := &steps[(to.Alp-start.Alp)*width+to.Cop-start.Cop]
			if time := steps[i].Time + move.Time; time < square.Time {
				*square = Step{Skills: to, Time: time, Move: move, Previous: i, IsClipped: to != reached}
			}
		}
	}
	return steps
}

func (in Input) movesAndGoal() (moves []Move, goal Skills) {
	moves = []Move{
		{Problem: StudyAlp, Gains: Skills{Alp: 1}, Time: 1},
		{Problem: StudyCop, Gains: Skills{Cop: 1}, Time: 1},
	}
	for i, row := range in.Problems {
		needs := Skills{row[0], row[1]}
		moves = append(moves, Move{Problem: i, Needs: needs, Gains: Skills{row[2], row[3]}, Time: row[4]})
		goal = Skills{max(goal.Alp, needs.Alp), max(goal.Cop, needs.Cop)}
	}
	return moves, goal
}

// Path picks from all the Steps those of a quickest way, from the start to the goal.
func Path(steps []Step) []Step {
	var path []Step
	for at := len(steps) - 1; at > 0; at = steps[at].Previous {
		path = append(path, steps[at])
	}
	path = append(path, steps[0])
	slices.Reverse(path)
	return path
}

// Solve returns the least time for a valid input.
func Solve(in Input) int {
	steps := Steps(in)
	return steps[len(steps)-1].Time
}
