package robot

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/robot"
)

func mistakes() []lesson.Mistake[robot.Input, int] {
	return []lesson.Mistake[robot.Input, int]{
		lesson.Wrong("corner_not_checked", search{sweepsWalls: true}.solve),
		lesson.Wrong("one_pivot_only", search{hasOnePivot: true}.solve, search{hasOnePivot: true}.solveOrZero),
		lesson.Wrong("direction_not_remembered", search{marksCells: true}.solve, search{marksCells: true}.solveOrZero),
		lesson.Wrong("no_sideways_step", search{stepsOnlyAlong: true}.solve),
		lesson.Wrong("flat_finish_only", search{endsFlat: true}.solve, search{endsFlat: true}.solveOrZero,
			search{endsUpright: true}.solve),
		lesson.Wrong("depth_first", search{takesNewest: true}.solve),
	}
}

// search is a way to look for the goal. The zero value is the right one.
type search struct {
	sweepsWalls, hasOnePivot, stepsOnlyAlong bool
	marksCells, takesNewest                  bool
	endsFlat, endsUpright                    bool
}

// solve returns nothing if the queue runs out, as Python does.
func (s search) solve(in robot.Input) int {
	seconds := s.solveOrZero(in)
	lesson.CrashIf(seconds == 0)
	return seconds
}

func (s search) solveOrZero(in robot.Input) int {
	goal := robot.Cell{Row: len(in.Board) - 1, Column: len(in.Board) - 1}
	seconds := map[robot.Pose]int{{}: 0}
	for queue := []robot.Pose{{}}; len(queue) > 0; {
		at := 0
		if s.takesNewest {
			at = len(queue) - 1
		}
		pose := queue[at]
		queue = slices.Delete(queue, at, at+1)
		isOverlooked := s.endsFlat && pose.IsUpright || s.endsUpright && !pose.IsUpright
		if pose.Second() == goal && !isOverlooked {
			return seconds[s.mark(pose)]
		}
		for _, next := range s.moves(in.Board, pose) {
			if _, isSeen := seconds[s.mark(next)]; !isSeen {
				seconds[s.mark(next)] = seconds[s.mark(pose)] + 1
				queue = append(queue, next)
			}
		}
	}
	return 0
}

// mark is what a search remembers of a pose.
func (s search) mark(pose robot.Pose) robot.Pose {
	pose.IsUpright = pose.IsUpright && !s.marksCells
	return pose
}

func (s search) moves(board [][]int, from robot.Pose) (poses []robot.Pose) {
	isFree := func(c robot.Cell) bool {
		return min(c.Row, c.Column) >= 0 && max(c.Row, c.Column) < len(board) && board[c.Row][c.Column] == 0
	}
	for _, way := range []robot.Cell{{Row: -1}, {Row: 1}, {Column: -1}, {Column: 1}} {
		shifted := func(c robot.Cell) robot.Cell { return robot.Cell{Row: c.Row + way.Row, Column: c.Column + way.Column} }
		isOpen := isFree(shifted(from.First)) && isFree(shifted(from.Second()))
		isAlong := from.IsUpright == (way.Column == 0)
		if isOpen && (isAlong || !s.stepsOnlyAlong) {
			poses = append(poses, robot.Pose{First: shifted(from.First), IsUpright: from.IsUpright})
		}
		for _, pivot := range []robot.Cell{from.First, from.Second()} {
			landing := shifted(pivot)
			isTried := !isAlong && (pivot == from.First || !s.hasOnePivot)
			if isTried && (isOpen || s.sweepsWalls && isFree(landing)) {
				first := robot.Cell{Row: min(pivot.Row, landing.Row), Column: min(pivot.Column, landing.Column)}
				poses = append(poses, robot.Pose{First: first, IsUpright: !from.IsUpright})
			}
		}
	}
	return poses
}
