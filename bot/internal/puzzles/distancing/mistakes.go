package distancing

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/distancing"
)

func mistakes() []puzzle.Mistake[distancing.Input] {
	return []puzzle.Mistake[distancing.Input]{
		puzzle.Wrong("misses_diagonals", excusing(func(p distancing.Pair) bool { return len(p.Open)+len(p.Cut) == 2 })),
		puzzle.Wrong("misses_anti_diagonal",
			excusing(func(p distancing.Pair) bool { return p.Second.Column < p.First.Column })),
		puzzle.Wrong("one_partition_is_enough", excusing(func(p distancing.Pair) bool { return p.Cut != nil })),
		puzzle.Wrong("misses_adjacent", excusing(func(p distancing.Pair) bool { return p.Open == nil })),
		puzzle.Wrong("shared_visited", search{steps: 2, forgets: perRoom}.solve, search{steps: 2, forgets: never}.solve),
		puzzle.Wrong("searches_too_far", search{steps: 3}.solve),
		puzzle.Wrong("negative_index_wraps", search{steps: 2, edge: wraps}.solve, search{steps: 2, edge: throws}.solve,
			countsAcrossEdges),
	}
}

// excusing overlooks some pairs.
func excusing(isExcused func(distancing.Pair) bool) func(distancing.Input) coach.Result {
	return func(in distancing.Input) coach.Result {
		verdicts := make([]int, len(in.Places))
		for i, room := range in.Places {
			if !slices.ContainsFunc(slices.DeleteFunc(distancing.Pairs(room), isExcused), distancing.Pair.IsTooClose) {
				verdicts[i] = 1
			}
		}
		return coach.Returned(verdicts)
	}
}

// countsAcrossEdges counts the people beside each cell, where index -1 is the last.
func countsAcrossEdges(in distancing.Input) coach.Result {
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
	return coach.Returned(verdicts)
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

func (s search) solve(in distancing.Input) coach.Result {
	verdicts, visited := slices.Repeat([]int{1}, len(in.Places)), map[distancing.Cell]bool{}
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
			meets, hasThrown := s.from(room, distancing.Cell{Row: at / side, Column: at % side}, visited)
			if hasThrown {
				return coach.Crash()
			} else if meets {
				verdicts[i] = 0
			}
		}
	}
	return coach.Returned(verdicts)
}

func (s search) from(room []string, start distancing.Cell, visited map[distancing.Cell]bool) (meets, hasThrown bool) {
	visited[start] = true
	reached := []distancing.Cell{start}
	for range s.steps {
		around := neighbours(reached)
		reached = nil
		for _, next := range around {
			isNegative := min(next.Row, next.Column) < 0
			if max(next.Row, next.Column) >= side || isNegative && s.edge == stops || visited[next] {
				continue
			} else if isNegative && s.edge == throws {
				return false, true
			}
			switch wrapped(room, next) {
			case distancing.Person:
				return true, false
			case distancing.Table:
				visited[next], reached = true, append(reached, next)
			}
		}
	}
	return false, false
}

func neighbours(cells []distancing.Cell) (around []distancing.Cell) {
	for _, cell := range cells {
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			around = append(around, distancing.Cell{Row: cell.Row + step[0], Column: cell.Column + step[1]})
		}
	}
	return around
}
