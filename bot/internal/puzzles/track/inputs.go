package track

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/games/track"
)

// largestQuick is the side of the last boards on which even trying every route must be fast.
const largestQuick = 9

func generate(g *gen.Gen, side int) track.Input {
	if side < track.MaxSide {
		side = gen.OneOf(g, side, g.Between(max(track.MinSide, side*3/4), side))
	}
	for {
		in := gen.OneOf(g, scattered, scattered, scattered, winding, roads, contested)(g, side)
		if in.Validate() == nil && (side > largestQuick || !hasManyRoutes(in)) {
			return in
		}
	}
}

// hasManyRoutes counts the cells where two ways meet, each of which may double the routes.
func hasManyRoutes(in track.Input) bool {
	const inOpenFiveByFive = 16
	meetings := 0
	for row := 1; row < len(in.Board); row++ {
		for column := 1; column < len(in.Board); column++ {
			if in.Board[row][column]+in.Board[row-1][column]+in.Board[row][column-1] == track.Free {
				meetings++
			}
		}
	}
	return meetings > inOpenFiveByFive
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

// scattered has the most routes, and the most ties, when its walls are few.
func scattered(g *gen.Gen, side int) track.Input {
	percent := gen.OneOf(g, g.Between(15, 40), g.Between(15, 40), gen.OneOf(g, 0, 3, 10))
	return walled(side, func(_, _ int) bool { return g.Below(100) >= 100-percent })
}

// winding has walls right across, open at alternate ends. Along rows or columns they make the longest tracks,
// and along diagonals the dearest. A few holes may offer short cuts.
func winding(g *gen.Gen, side int) track.Input {
	holes := gen.OneOf(g, 0, 0, 2)
	slant := g.Below(2)
	isTurned := g.OneIn(2)
	return walled(side, func(row, column int) bool {
		if isTurned {
			row, column = column, row
		}
		line := row + slant*column
		period := 2 + slant
		isGap := column == side-1 || slant == 1 && row == 0
		if line/period%2 == 1 {
			isGap = column == 0 || slant == 1 && row == side-1
		}
		return line%period == period-1 && !isGap && g.Below(side*side/2) >= holes
	})
}

// roads lays a few of them through solid wall, in all four directions, so that they part and meet.
func roads(g *gen.Gen, side int) track.Input {
	in := walled(side, func(_, _ int) bool { return true })
	for range g.Between(2, 3) {
		var at [2]int
		longest := gen.OneOf(g, 2, 3, side)
		for axis := g.Below(2); at != [2]int{side - 1, side - 1}; axis = 1 - axis {
			way := gen.OneOf(g, 1, 1, 1, 1, -1)
			for range g.Between(1, longest) {
				at[axis] = min(max(at[axis]+way, 0), side-1)
				in.Board[at[0]][at[1]] = track.Free
			}
		}
	}
	return in
}

// question blocks both tracks along the edges, so that every track turns more than once.
func question(g *gen.Gen) track.Input {
	side := gen.OneOf(g, 4, 5, 5)
	in := walled(side, func(_, _ int) bool { return g.OneIn(6) })
	upper, lower := g.Between(1, 2*side-3), g.Between(1, 2*side-3)
	in.Board[max(upper-side+1, 0)][min(upper, side-1)] = track.Wall
	in.Board[min(lower, side-1)][max(lower-side+1, 0)] = track.Wall
	return in
}

// contested makes a board whose best track must enter some cell at more than its least cost.
// Chance seldom gives one, so it stretches and changes a seed for as long as that stays so.
func contested(g *gen.Gen, side int) track.Input {
	// In the first the two tracks part at the start. In the others they part later, so a search for each start fails too.
	seeds := slices.DeleteFunc([]string{
		"..... .###. ..#.. #...# ###..",
		"...... #...#. ...... ...#.. ...#.# ..#...",
		".#..... .#...#. .#.#... ...#... .#...#. ..#.... ...#.#.",
		"........ #..###.# .#...... ..#.##.# #....#.. .#.....# ...####. .#......",
	}, func(seed string) bool { return len(strings.Fields(seed)) > side })
	if len(seeds) == 0 {
		return roads(g, side)
	}
	rows := strings.Fields(gen.OneOf(g, seeds...))
	isTurned := g.OneIn(2)
	in := walled(len(rows), func(row, column int) bool {
		if isTurned {
			row, column = column, row
		}
		return rows[row][column] == '#'
	})
	const stretchTries = 6
	for tries := 1; len(in.Board) < side; tries++ {
		if next := stretched(g, in); tries >= stretchTries || isContested(next) {
			in = next
			tries = 0
		}
	}
	for range g.Below(2 * side) {
		if next := flipped(g, in); isContested(next) {
			in = next
		}
	}
	return in
}

func isContested(in track.Input) bool { return slices.ContainsFunc(track.Steps(in), gainsByFacing) }

// stretched doubles a row and a column.
func stretched(g *gen.Gen, in track.Input) track.Input {
	side := len(in.Board)
	doubledRow, doubledColumn := g.Below(side), g.Below(side)
	return walled(side+1, func(row, column int) bool {
		if row > doubledRow {
			row--
		}
		if column > doubledColumn {
			column--
		}
		return in.Board[row][column] == track.Wall
	})
}

// flipped adds or removes a wall.
func flipped(g *gen.Gen, in track.Input) track.Input {
	side := len(in.Board)
	at := g.Below(side * side)
	return walled(side, func(row, column int) bool {
		return (in.Board[row][column] == track.Wall) != (row*side+column == at)
	})
}
