package secretmap

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/secretmap"
)

// generate makes rows that are empty, full, short or alike in both maps, and at times leaves the outer columns open.
func generate(random *rand.Rand, side int) (in secretmap.Input) {
	in.N = side
	if side < secretmap.MaxSide {
		in.N = puzzle.Between(random, max(1, side-3), side)
	}
	full := 1<<in.N - 1
	mask := puzzle.OneOf(random, full, full, full, full>>1, full>>random.IntN(in.N+1), full-1)
	row := func() int {
		some, one := random.IntN(full+1), 1<<random.IntN(in.N)
		return puzzle.OneOf(random, some, some, some>>random.IntN(in.N), 0, full, one, one-1, full-one)
	}
	for range in.N {
		first := row()
		second := puzzle.OneOf(random, row(), row(), row(), 0, first, full-first)
		in.Arr1, in.Arr2 = append(in.Arr1, first&mask), append(in.Arr2, second&mask)
	}
	return in
}

// question never puts two open cells side by side, since such spaces cannot be counted on a button.
func question(random *rand.Rand) (in secretmap.Input) {
	in.N = puzzle.OneOf(random, 3, 3, 4)
	for len(in.Arr1) < in.N {
		first, second := random.IntN(1<<in.N), random.IntN(1<<in.N)
		if !strings.Contains(padded(in.N, drawn(first|second)), "  ") {
			in.Arr1, in.Arr2 = append(in.Arr1, first), append(in.Arr2, second)
		}
	}
	return in
}

// cuts opens some rows of both maps, or takes a row and a column out of them.
func cuts(in secretmap.Input) iter.Seq[secretmap.Input] {
	return func(yield func(secretmap.Input) bool) {
		for from, to := range puzzle.Spans(in.N) {
			opened := secretmap.Input{N: in.N, Arr1: slices.Clone(in.Arr1), Arr2: slices.Clone(in.Arr2)}
			clear(opened.Arr1[from:to])
			clear(opened.Arr2[from:to])
			if !yield(opened) {
				return
			}
		}
		for row := range in.N {
			for _, digit := range []int{in.N - 1, 0, in.N / 2} {
				if !yield(secretmap.Input{N: in.N - 1, Arr1: without(in.Arr1, row, digit), Arr2: without(in.Arr2, row, digit)}) {
					return
				}
			}
		}
	}
}

func without(rows []int, row, digit int) []int {
	rows = puzzle.Without(rows, row, row+1)
	for i, number := range rows {
		rows[i] = number>>(digit+1)<<digit | number&(1<<digit-1)
	}
	return rows
}
