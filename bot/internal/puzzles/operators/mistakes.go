package operators

import (
	"math"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/operators"
)

type variant = func(operators.Input) coach.Result

// strictRankings has a space between ranks, from the highest.
func strictRankings() []string { return []string{"+ * -", "- * +", "+ - *", "- + *", "* + -", "* - +"} }

func mistakes() []puzzle.Mistake[operators.Input] {
	var missingOne []variant
	for i := range strictRankings() {
		missingOne = append(missingOne, method{}.trying(puzzle.Without(strictRankings(), i, i+1)...))
	}
	return []puzzle.Mistake[operators.Input]{
		puzzle.Wrong("largest_signed", largestSigned(abs), largestSigned(func(value int64) int64 { return max(value, 0) })),
		puzzle.Wrong("absolute_too_early", method{stores: abs}.solve),
		puzzle.Wrong("right_to_left", method{fromRight: true}.solve),
		puzzle.Wrong("order_missing", missingOne...),
		puzzle.Wrong("int32_overflow", method{stores: func(value int64) int64 { return int64(int32(value)) }}.solve,
			crashesIf(func(step operators.Step) bool { return step.Peak > math.MaxInt32 })),
		puzzle.Wrong("skips_after_merge", method{skips: true}.solve, runsOffTheEnd),
		puzzle.Wrong("shared_ranks", method{}.trying(append(strictRankings(), "+-*")...),
			method{}.trying(append(strictRankings(), "+-*", "+- *", "* +-", "+* -", "- +*", "-* +", "+ -*")...)),
		puzzle.Wrong("negative_reparsed", crashesIf(leavesANegative), rewritesText),
	}
}

func largestSigned(finish func(int64) int64) variant {
	return func(in operators.Input) coach.Result {
		best := int64(math.MinInt64)
		for _, step := range operators.Steps(in) {
			best = max(best, step.Value)
		}
		return coach.Returned(finish(best))
	}
}

func crashesIf(isFatal func(operators.Step) bool) variant {
	return func(in operators.Input) coach.Result {
		if slices.ContainsFunc(operators.Steps(in), isFatal) {
			return coach.Crash()
		}
		return coach.Right()
	}
}

// runsOffTheEnd counts up to the length that the list of operators had before any was removed.
func runsOffTheEnd(in operators.Input) coach.Result {
	if len(operators.Read(in).Operators) > 1 {
		return coach.Crash()
	}
	return coach.Right()
}

// leavesANegative reports whether a row that is still to be split at its operators has a minus sign in it.
func leavesANegative(step operators.Step) bool {
	return slices.ContainsFunc(step.Rows, func(row operators.Row) bool {
		return row.Operators != "" && slices.Min(row.Numbers) < 0
	})
}

// method is how a ranking is carried out. The zero value is the right one.
type method struct {
	stores           func(int64) int64 // what becomes of each operation's result
	fromRight, skips bool
}

func (m method) solve(in operators.Input) coach.Result { return m.trying(strictRankings()...)(in) }

func (m method) trying(rankings ...string) variant {
	return func(in operators.Input) coach.Result {
		var best int64
		for _, ranking := range rankings {
			row := operators.Read(in)
			for rank := range strings.FieldsSeq(ranking) {
				row = m.sweep(row, rank)
			}
			best = max(best, abs(row.Numbers[0]))
		}
		return coach.Returned(best)
	}
}

func (m method) sweep(row operators.Row, rank string) operators.Row {
	if m.fromRight {
		for at := strings.LastIndexAny(row.Operators, rank); at >= 0; at = strings.LastIndexAny(row.Operators, rank) {
			row = m.merge(row, at)
		}
	}
	for at := 0; at < len(row.Operators); {
		isDue := strings.Contains(rank, row.Operators[at:at+1])
		if isDue {
			row = m.merge(row, at)
		}
		if !isDue || m.skips {
			at++
		}
	}
	return row
}

func (m method) merge(row operators.Row, at int) operators.Row {
	value := calculate(row.Numbers[at], row.Operators[at], row.Numbers[at+1])
	if m.stores != nil {
		value = m.stores(value)
	}
	row.Numbers = slices.Replace(row.Numbers, at, at+2, value)
	row.Operators = row.Operators[:at] + row.Operators[at+1:]
	return row
}

func calculate(a int64, operator byte, b int64) int64 {
	switch operator {
	case '+':
		return a + b
	case '-':
		return a - b
	}
	return a * b
}
