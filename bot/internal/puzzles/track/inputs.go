package track

import (
	"iter"
	"math/rand/v2"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/track"
)

// largestQuick is the side of the last boards on which even trying every route must be fast.
const largestQuick = 9

func generate(random *rand.Rand, side int) track.Input {
	if side < track.MaxSide {
		side = puzzle.OneOf(random, side, puzzle.Between(random, max(track.MinSide, side*3/4), side))
	}
	for {
		in := puzzle.OneOf(random, scattered, scattered, sparse, winding, roads, contested)(random, side)
		if in.Validate() == nil && (side > largestQuick || !hasManyRoutes(in)) {
			return in
		}
	}
}

// walled makes a board whose two ends are free.
func walled(side int, isWall func(row, column int) bool) track.Input {
	board := make([][]int, side)
	for row := range board {
		board[row] = make([]int, side)
		for column := range side {
			if isWall(row, column) {
				board[row][column] = track.Wall
			}
		}
	}
	board[0][0], board[side-1][side-1] = track.Free, track.Free
	return track.Input{Board: board}
}

func scattered(random *rand.Rand, side int) track.Input {
	percent := puzzle.Between(random, 15, 40)
	return walled(side, func(_, _ int) bool { return random.IntN(100) < percent })
}

// sparse has the most routes, and the most ties.
func sparse(random *rand.Rand, side int) track.Input {
	percent := puzzle.OneOf(random, 0, 3, 10)
	return walled(side, func(_, _ int) bool { return random.IntN(100) < percent })
}

// winding has walls right across, open at alternate ends. Along rows or columns they make the longest tracks,
// and along diagonals the dearest. A few holes may offer short cuts.
func winding(random *rand.Rand, side int) track.Input {
	holes, slant, isTurned := puzzle.OneOf(random, 0, 0, 2), random.IntN(2), random.IntN(2) == 0
	return walled(side, func(row, column int) bool {
		if isTurned {
			row, column = column, row
		}
		line, period := row+slant*column, 2+slant
		isGap := column == side-1 || slant == 1 && row == 0
		if line/period%2 == 1 {
			isGap = column == 0 || slant == 1 && row == side-1
		}
		return line%period == period-1 && !isGap && random.IntN(side*side/2) >= holes
	})
}

// roads lays a few of them through solid wall, in all four directions, so that they part and meet.
func roads(random *rand.Rand, side int) track.Input {
	in := walled(side, func(_, _ int) bool { return true })
	for range puzzle.Between(random, 2, 3) {
		var at [2]int
		longest := puzzle.OneOf(random, 2, 3, side)
		for axis := random.IntN(2); at != [2]int{side - 1, side - 1}; axis = 1 - axis {
			way := puzzle.OneOf(random, 1, 1, 1, 1, -1)
			for range puzzle.Between(random, 1, longest) {
				at[axis] = min(max(at[axis]+way, 0), side-1)
				in.Board[at[0]][at[1]] = track.Free
			}
		}
	}
	return in
}

// question has a choice of routes, all of which turn more than once.
func question(random *rand.Rand) track.Input {
	side := puzzle.OneOf(random, 4, 5, 5)
	for {
		if in := scattered(random, side); in.Validate() == nil && len(legsOf(track.Steps(in))) > 2 {
			return in
		}
	}
}

// cuts takes out a row and a column.
func cuts(in track.Input) iter.Seq[track.Input] {
	return func(yield func(track.Input) bool) {
		for row := range in.Board {
			for column := range in.Board {
				var cut track.Input
				for _, cells := range puzzle.Without(in.Board, row, row+1) {
					cut.Board = append(cut.Board, puzzle.Without(cells, column, column+1))
				}
				if !yield(cut) {
					return
				}
			}
		}
	}
}
