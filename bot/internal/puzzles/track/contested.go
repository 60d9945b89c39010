package track

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/track"
)

// contested makes a board whose best track must enter some cell at more than its least cost.
// Chance seldom gives one, so it stretches and changes a seed for as long as that stays so.
func contested(random *rand.Rand, side int) track.Input {
	// In the first the two tracks part at the start. In the others they part later, so a search for each start fails too.
	seeds := slices.DeleteFunc([]string{
		"..... .###. ..#.. #...# ###..",
		"...... #...#. ...... ...#.. ...#.# ..#...",
		".#..... .#...#. .#.#... ...#... .#...#. ..#.... ...#.#.",
		"........ #..###.# .#...... ..#.##.# #....#.. .#.....# ...####. .#......",
	}, func(seed string) bool { return len(strings.Fields(seed)) > side })
	if len(seeds) == 0 {
		return roads(random, side)
	}
	rows, isTurned := strings.Fields(puzzle.OneOf(random, seeds...)), random.IntN(2) == 0
	in := walled(len(rows), func(row, column int) bool {
		if isTurned {
			row, column = column, row
		}
		return rows[row][column] == '#'
	})
	const stretchTries = 6
	for tries := 1; len(in.Board) < side; tries++ {
		if next := stretched(random, in); tries >= stretchTries || isContested(next) {
			in, tries = next, 0
		}
	}
	for range random.IntN(2 * side) {
		if next := flipped(random, in); isContested(next) {
			in = next
		}
	}
	return in
}

func isContested(in track.Input) bool { return slices.ContainsFunc(track.Steps(in), gainsByFacing) }

// stretched doubles a row and a column.
func stretched(random *rand.Rand, in track.Input) track.Input {
	side := len(in.Board)
	doubledRow, doubledColumn := random.IntN(side), random.IntN(side)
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
func flipped(random *rand.Rand, in track.Input) track.Input {
	side := len(in.Board)
	at := random.IntN(side * side)
	return walled(side, func(row, column int) bool {
		return (in.Board[row][column] == track.Wall) != (row*side+column == at)
	})
}
