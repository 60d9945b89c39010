package operators

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/operators"
)

const mostOperators = (operators.MaxLength - 1) / 2

// isFair is false of leading zeros, on which Python's eval crashes, and of values that JavaScript's doubles round.
func isFair(in operators.Input) bool {
	const exactInADouble = 1 << 53
	return inputOf(operators.Read(in)) == in &&
		!slices.ContainsFunc(operators.Steps(in), func(step operators.Step) bool { return step.Peak > exactInADouble })
}

func inputOf(row operators.Row) operators.Input { return operators.Input{Expression: write(row, "")} }

// generate mixes one to three kinds of operator, with numbers that are small, equal or at the limits.
// It gives up one product at a time until the input is fair, which leaves many values far past 32 bits.
func generate(random *rand.Rand, most int) operators.Input {
	count := puzzle.OneOf(random, most, most, most-1)
	kinds := puzzle.OneOf(random, "+-*", "+-*", "+-*", "+--*", "+-***", "+-", "-*", "+*", puzzle.Word(random, 1, "+-*"))
	span := puzzle.OneOf(random, [2]int{0, 9}, [2]int{1, 9}, [2]int{2, 30}, [2]int{0, 999}, [2]int{100, 999})
	row := operators.Row{Operators: puzzle.Word(random, count, kinds)}
	for range count + 1 {
		row.Numbers = append(row.Numbers, int64(puzzle.Edgy(random, span[0], span[1])))
	}
	for {
		in, at := inputOf(row), random.IntN(count)
		switch {
		case len(in.Expression) > operators.MaxLength:
			if at := random.IntN(count + 1); row.Numbers[at] > 9 {
				row.Numbers[at] /= 10
			}
		case in.Validate() == nil && isFair(in):
			return in
		default:
			row.Operators = row.Operators[:at] + strings.Replace(row.Operators[at:], "*", puzzle.Word(random, 1, "+-"), 1)
		}
	}
}

// question mostly has two kinds of operator, and so only two rankings to work out.
func question(random *rand.Rand) operators.Input {
	row := operators.Row{
		Operators: puzzle.OneOf(random, "-*-", "--*", "*--", "-**", "*-*", "-+-", "--+", "-*+", "+*-"),
	}
	for range len(row.Operators) + 1 {
		row.Numbers = append(row.Numbers, int64(puzzle.Between(random, 1, 7)))
	}
	return inputOf(row)
}

// cuts drops numbers with the operators before or after them, and lowers numbers.
func cuts(in operators.Input) iter.Seq[operators.Input] {
	row := operators.Read(in)
	var smaller []operators.Input
	for from, to := range puzzle.Spans(len(row.Operators)) {
		kept := row.Operators[:from] + row.Operators[to:]
		smaller = append(smaller,
			inputOf(operators.Row{Numbers: puzzle.Without(row.Numbers, from+1, to+1), Operators: kept}),
			inputOf(operators.Row{Numbers: puzzle.Without(row.Numbers, from, to), Operators: kept}))
	}
	for i, number := range row.Numbers {
		for _, lower := range []int64{1, 2, 0, number / 2, number / 100 * 100, number / 10 * 10} {
			numbers := slices.Clone(row.Numbers)
			numbers[i] = lower
			smaller = append(smaller, inputOf(operators.Row{Numbers: numbers, Operators: row.Operators}))
		}
	}
	return slices.Values(smaller)
}
