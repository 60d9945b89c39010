// Package distancing checks that the people in waiting rooms sit far enough apart. It is Programmers problem 81302.
package distancing

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/games/internal/limit"
)

// An input has so many rooms, each a square of this side.
const (
	Rooms = 5
	Side  = 5
)

// What a cell can hold.
const (
	Person    = 'P'
	Table     = 'O'
	Partition = 'X'
)

// Input is the arguments of solution(…). Each room is its rows.
type Input struct {
	Places [][]string `json:"places"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := limit.Of("places").Entries(len(in.Places), Rooms, Rooms)
	for i, room := range in.Places {
		err = cmp.Or(err, limit.Of("places", i).Entries(len(room), Side, Side))
		for row := 0; err == nil && row < Side; row++ {
			err = limit.Of("places", i, row).Text(room[row], Side, Side, "P O X")
		}
	}
	return err
}

// Cell is a place in a room, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// Pair is two people at a distance of 1 or 2.
type Pair struct {
	First, Second Cell
	// The cells between them: none for neighbours, one in a line, and two across a diagonal. Cut are the partitions.
	Open, Cut []Cell
}

// IsTooClose reports whether the two break the rule.
func (p Pair) IsTooClose() bool { return len(p.Open) > 0 || len(p.Cut) == 0 }

// Pairs lists those of a valid room, in reading order of their first person.
func Pairs(room []string) (pairs []Pair) {
	var people []Cell
	for row, cells := range room {
		for column, cell := range cells {
			if cell == Person {
				people = append(people, Cell{row, column})
			}
		}
	}
	for i, first := range people {
		for _, second := range people[i+1:] {
			if distance(first, second) <= 2 {
				pairs = append(pairs, pairOf(room, first, second))
			}
		}
	}
	return pairs
}

func pairOf(room []string, first, second Cell) Pair {
	pair := Pair{First: first, Second: second}
	// The second comes later in reading order, so no way to it leads up.
	for _, step := range []Cell{{0, -1}, {0, 1}, {1, 0}} {
		next := Cell{first.Row + step.Row, first.Column + step.Column}
		switch {
		case distance(next, second) != 1:
		case room[next.Row][next.Column] == Partition:
			pair.Cut = append(pair.Cut, next)
		default:
			pair.Open = append(pair.Open, next)
		}
	}
	return pair
}

func distance(a, b Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Column-b.Column, b.Column-a.Column)
}

// Solve returns, for each room of a valid input, 1 if no pair is too close and 0 otherwise.
func Solve(in Input) []int {
	verdicts := make([]int, len(in.Places))
	for i, room := range in.Places {
		if !slices.ContainsFunc(Pairs(room), Pair.IsTooClose) {
			verdicts[i] = 1
		}
	}
	return verdicts
}
