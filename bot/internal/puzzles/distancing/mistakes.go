package distancing

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/distancing"
)

func mistakes() []lesson.Mistake[distancing.Input, []int] {
	return []lesson.Mistake[distancing.Input, []int]{
		lesson.Wrong("misses_diagonals", excusing(func(p distancing.Pair) bool { return len(p.Open)+len(p.Cut) == 2 })),
		lesson.Wrong("misses_anti_diagonal",
			excusing(func(p distancing.Pair) bool { return p.Second.Column < p.First.Column })),
		lesson.Wrong("one_partition_is_enough", excusing(func(p distancing.Pair) bool { return p.Cut != nil })),
		lesson.Wrong("misses_adjacent", excusing(func(p distancing.Pair) bool { return p.Open == nil })),
		lesson.Wrong("shared_visited", search{steps: 2, forgets: perRoom}.solve, search{steps: 2, forgets: never}.solve),
		lesson.Wrong("searches_too_far", search{steps: 3}.solve),
		lesson.Wrong("negative_index_wraps", search{steps: 2, edge: wraps}.solve, search{steps: 2, edge: throws}.solve,
			countsAcrossEdges),
	}
}

// excusing overlooks some pairs.
func excusing(isExcused func(distancing.Pair) bool) func(distancing.Input) []int {
	return func(in distancing.Input) []int {
		verdicts := make([]int, len(in.Places))
		for i, room := range in.Places {
			if !slices.ContainsFunc(slices.DeleteFunc(distancing.Pairs(room), isExcused), distancing.Pair.IsTooClose) {
				verdicts[i] = 1
			}
		}
		return verdicts
	}
}

// countsAcrossEdges counts the people beside each cell, where index -1 is the last.
func countsAcrossEdges(in distancing.Input) []int {
	verdicts := slices.Repeat([]int{1}, len(in.Places))
	for i, room := range in.Places {
		for at := range side * side {
			people := 0
			for _, next := range neighbours([]distancing.Cell{{Row: at / side, Column: at % side}}) {
				if max(next.Row, next.Column) < side && wrapped(room, next) == distancing.Person {
					people++
				}
			}
			cell := room[at/side][at%side]
			if cell == distancing.Person && people > 0 || cell == distancing.Table && people > 1 {
				verdicts[i] = 0
			}
		}
	}
	return verdicts
}

func wrapped(room []string, cell distancing.Cell) byte {
	return room[(cell.Row+side)%side][(cell.Column+side)%side]
}

// forgetting is when a search clears its table of visited cells.
type forgetting int

const (
	perPerson forgetting = iota
	perRoom
	never
)

// edge is what a negative index does.
type edge int

const (
	stops edge = iota
	wraps
	throws
)

// search spreads from each person, breadth first.
type search struct {
	steps   int
	forgets forgetting
	edge    edge
}

func (s search) solve(in distancing.Input) []int {
	verdicts := slices.Repeat([]int{1}, len(in.Places))
	visited := map[distancing.Cell]bool{}
	for i, room := range in.Places {
		if s.forgets == perRoom {
			clear(visited)
		}
		for at := 0; at < side*side && verdicts[i] == 1; at++ {
			if room[at/side][at%side] != distancing.Person {
				continue
			} else if s.forgets == perPerson {
				clear(visited)
			}
			if s.meets(room, distancing.Cell{Row: at / side, Column: at % side}, visited) {
				verdicts[i] = 0
			}
		}
	}
	return verdicts
}

func (s search) meets(room []string, start distancing.Cell, visited map[distancing.Cell]bool) bool {
	visited[start] = true
	reached := []distancing.Cell{start}
	for range s.steps {
		around := neighbours(reached)
		reached = nil
		for _, next := range around {
			isNegative := min(next.Row, next.Column) < 0
			if max(next.Row, next.Column) >= side || isNegative && s.edge == stops || visited[next] {
				continue
			}
			lesson.CrashIf(isNegative && s.edge == throws)
			switch wrapped(room, next) {
			case distancing.Person:
				return true
			case distancing.Table:
				visited[next] = true
				reached = append(reached, next)
			}
		}
	}
	return false
}

func neighbours(cells []distancing.Cell) (around []distancing.Cell) {
	for _, cell := range cells {
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			around = append(around, distancing.Cell{Row: cell.Row + step[0], Column: cell.Column + step[1]})
		}
	}
	return around
}
