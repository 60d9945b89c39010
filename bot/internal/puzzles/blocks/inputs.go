package blocks

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/blocks"
)

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// generate makes boards of any shape: long chains, or a scatter of few kinds, whose squares overlap and touch.
func generate(random *rand.Rand, side int) blocks.Input {
	length := func() int { return puzzle.OneOf(random, side, puzzle.Edgy(random, blocks.MinSide, side)) }
	m, n := length(), length()
	kinds := puzzle.Word(random, 2, letters) + puzzle.Word(random, 1, "AOXZ")
	if random.IntN(2) == 0 {
		return chained(random, m, n, m*n, puzzle.OneOf(random, kinds, letters))
	}
	kinds = puzzle.OneOf(random, kinds, kinds[1:], kinds[1:], kinds[1:]+kinds[2:], kinds+kinds[2:]+kinds[2:], kinds[2:])
	return chained(random, m, n, 0, kinds)
}

// chained plays backwards: it tries so many times to push a square in where that breaks the last one.
// It fills what room is left at random.
func chained(random *rand.Rand, m, n, tries int, kinds string) blocks.Input {
	columns := make([]string, n) // each from the floor
	left, height := random.IntN(n-1), 0
	for range tries {
		next := min(max(left+puzzle.Between(random, -1, 1), 0), n-2)
		one, other := len(columns[next]), len(columns[next+1])
		if max(one, other)+2 <= m {
			height = min(height+1, one, other)
			if next != left {
				height = puzzle.Edgy(random, 0, height)
			}
			pair := strings.Repeat(puzzle.Word(random, 1, kinds), 2)
			for _, i := range []int{next, next + 1} {
				columns[i] = columns[i][:height] + pair + columns[i][height:]
			}
		}
		left = next
	}
	in := blocks.Input{M: m, N: n, Board: make([]string, m)}
	for _, column := range columns {
		for i, block := range column + puzzle.Word(random, m-len(column), kinds) {
			in.Board[m-1-i] += string(block)
		}
	}
	return in
}

func question(random *rand.Rand) blocks.Input {
	for {
		in := chained(random, puzzle.Between(random, 4, 5), 4, random.IntN(3), "AABBC")
		if rounds := len(blocks.Steps(in)); rounds == 1 || rounds == 2 {
			return in
		}
	}
}

// cuts takes out rows or columns, or gives a kind the first letter that is free.
func cuts(in blocks.Input) iter.Seq[blocks.Input] {
	var smaller []blocks.Input
	add := func(board []string) {
		if len(board) > 0 {
			smaller = append(smaller, blocks.Input{M: len(board), N: len(board[0]), Board: board})
		}
	}
	for from, to := range puzzle.Spans(in.M) {
		add(puzzle.Without(in.Board, from, to))
	}
	for from, to := range puzzle.Spans(in.N) {
		add(changed(in.Board, func(row string) string { return row[:from] + row[to:] }))
	}
	kinds := kindsOf(in.Board)
	if free := strings.TrimLeft(letters, kinds); free != "" {
		for _, kind := range kinds {
			add(changed(in.Board, func(row string) string { return strings.ReplaceAll(row, string(kind), free[:1]) }))
		}
	}
	return slices.Values(smaller)
}

func changed(board []string, change func(row string) string) []string {
	next := make([]string, len(board))
	for i, row := range board {
		next[i] = change(row)
	}
	return next
}
