// Package operators ranks + - and * so as to take an expression furthest from zero. It is Programmers problem 67257.
package operators

import (
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinLength = 3
	MaxLength = 100
	MaxNumber = 999
)

// The faults of this puzzle.
const (
	NoOperator games.Kind = "operators.no_operator"
	NoOperand  games.Kind = "operators.no_operand" // the operator Text, at index Got, lacks a number on one side
	TooLarge   games.Kind = "operators.too_large"  // the number Text is over Want
	Overflow   games.Kind = "operators.overflow"   // under the ranking Text, a value is over 2^63 - 1 from zero
)

const kinds = "*+-"

// Input is the argument of solution(…).
type Input struct {
	Expression string `json:"expression"`
}

// Validate returns a *games.InputError for the first limit that is broken. It lets numbers have leading zeros.
func (in Input) Validate() error {
	place := limit.Of("expression")
	if err := place.Text(in.Expression, MinLength, MaxLength, "0-9 + - *"); err != nil {
		return err
	}
	row, fault := parse(in.Expression)
	if fault != nil {
		return place.Broken(*fault)
	}
	for _, ranking := range rankings(row.Operators, kinds) {
		if _, fits := evaluate(row, ranking); !fits {
			text := strings.Join(strings.Split(ranking, ""), " > ")
			return place.Broken(games.InputError{Kind: Overflow, Text: text})
		}
	}
	return nil
}

// Row is an expression. Operator i stands between numbers i and i+1.
type Row struct {
	Numbers   []int64
	Operators string
}

// Read returns a valid input as a Row.
func Read(in Input) Row {
	row, _ := parse(in.Expression)
	return row
}

func parse(text string) (row Row, fault *games.InputError) {
	if !strings.ContainsAny(text, kinds) {
		return Row{}, &games.InputError{Kind: NoOperator}
	}
	for from, to := 0, 0; to < len(text); from = to + 1 {
		to = len(text)
		if length := strings.IndexAny(text[from:], kinds); length >= 0 {
			to = from + length
			row.Operators += text[to : to+1]
		}
		if from == to {
			at := min(to, len(text)-1)
			return Row{}, &games.InputError{Kind: NoOperand, Text: text[at : at+1], Got: at}
		}
		number, err := strconv.ParseInt(text[from:to], 10, 64)
		if err != nil || number > MaxNumber {
			return Row{}, &games.InputError{Kind: TooLarge, Text: text[from:to], Want: MaxNumber}
		}
		row.Numbers = append(row.Numbers, number)
	}
	return row, nil
}

// Step is the expression under one ranking.
type Step struct {
	Ranking string // the kinds of operator that occur, the first to be done first
	Rows    []Row  // what is left after each of those
	Value   int64  // with its sign
	Peak    int64  // the largest absolute value that any operation gives
}

// Steps tries each ranking on a valid input.
func Steps(in Input) (steps []Step) {
	row := Read(in)
	for _, ranking := range rankings(row.Operators, kinds) {
		step, _ := evaluate(row, ranking)
		steps = append(steps, step)
	}
	return steps
}

// Solve returns the largest absolute value that a ranking gives a valid input.
func Solve(in Input) (best int64) {
	for _, step := range Steps(in) {
		best = max(best, abs(step.Value))
	}
	return best
}

// rankings lists each order of those unranked kinds that are among the operators.
func rankings(operators, unranked string) (all []string) {
	for i, kind := range unranked {
		if strings.ContainsRune(operators, kind) {
			for _, rest := range rankings(operators, unranked[:i]+unranked[i+1:]) {
				all = append(all, string(kind)+rest)
			}
		}
	}
	if all == nil {
		return []string{""}
	}
	return all
}

func evaluate(row Row, ranking string) (step Step, fits bool) {
	step.Ranking = ranking
	for _, kind := range ranking {
		numbers := []int64{row.Numbers[0]}
		for i, operator := range row.Operators {
			if operator != kind {
				numbers = append(numbers, row.Numbers[i+1])
				continue
			}
			last := &numbers[len(numbers)-1]
			if *last, fits = apply(*last, operator, row.Numbers[i+1]); !fits {
				return Step{}, false
			}
			step.Peak = max(step.Peak, abs(*last))
		}
		row = Row{numbers, strings.ReplaceAll(row.Operators, string(kind), "")}
		step.Rows = append(step.Rows, row)
	}
	step.Value = row.Numbers[0]
	return step, true
}

// apply does one operation, and reports whether its absolute value fits an int64.
func apply(a int64, operator rune, b int64) (result int64, fits bool) {
	switch operator {
	case '*':
		high, low := bits.Mul64(uint64(abs(a)), uint64(abs(b)))
		return a * b, high == 0 && low <= math.MaxInt64
	case '-':
		b = -b
	}
	return a + b, (a < 0) != (b < 0) || abs(a) <= math.MaxInt64-abs(b)
}

func abs(number int64) int64 { return max(number, -number) }
