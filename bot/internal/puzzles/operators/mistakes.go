package operators

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/operators"
)

type variant = func(operators.Input) int64

// strictRankings has a space between ranks, from the highest.
func strictRankings() []string { return []string{"+ * -", "- * +", "+ - *", "- + *", "* + -", "* - +"} }

func mistakes() []lesson.Mistake[operators.Input, int64] {
	var missingOne []variant
	for i := range strictRankings() {
		missingOne = append(missingOne, method{}.trying(slices.Delete(strictRankings(), i, i+1)...))
	}
	return []lesson.Mistake[operators.Input, int64]{
		lesson.Wrong("largest_signed", largestSigned(abs), largestSigned(func(value int64) int64 { return max(value, 0) })),
		lesson.Wrong("absolute_too_early", method{stores: abs}.solve),
		lesson.Wrong("right_to_left", method{fromRight: true}.solve),
		lesson.Wrong("order_missing", missingOne...),
		lesson.Wrong("int32_overflow", method{stores: func(value int64) int64 { return int64(int32(value)) }}.solve,
			crashesIf(func(step operators.Step) bool { return step.Peak > math.MaxInt32 })),
		lesson.Wrong("skips_after_merge", method{skips: true}.solve, runsOffTheEnd),
		lesson.Wrong("shared_ranks", method{}.trying(append(strictRankings(), "+-*")...),
			method{}.trying(append(strictRankings(), "+-*", "+- *", "* +-", "+* -", "- +*", "-* +", "+ -*")...)),
		lesson.Wrong("negative_reparsed", crashesIf(leavesANegative), rewritesText),
	}
}

func largestSigned(finish func(int64) int64) variant {
	return func(in operators.Input) int64 {
		best := int64(math.MinInt64)
		for _, step := range operators.Steps(in) {
			best = max(best, step.Value)
		}
		return finish(best)
	}
}

func crashesIf(isFatal func(operators.Step) bool) variant {
	return func(in operators.Input) int64 {
		lesson.CrashIf(slices.ContainsFunc(operators.Steps(in), isFatal))
		return operators.Solve(in)
	}
}

// runsOffTheEnd counts up to the length that the list of operators had before any was removed.
func runsOffTheEnd(in operators.Input) int64 {
	lesson.CrashIf(len(operators.Read(in).Operators) > 1)
	return operators.Solve(in)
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

func (m method) solve(in operators.Input) int64 { return m.trying(strictRankings()...)(in) }

func (m method) trying(rankings ...string) variant {
	return func(in operators.Input) int64 {
		var best int64
		for _, ranking := range rankings {
			row := operators.Read(in)
			for rank := range strings.FieldsSeq(ranking) {
				row = m.sweep(row, rank)
			}
			best = max(best, abs(row.Numbers[0]))
		}
		return best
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

// rewritesText is the mistaken solution that replaces each "digits, operator, digits" in the text with its result.
// The sign of a negative result is then taken for an operator, and whatever that leaves undone goes to eval.
func rewritesText(in operators.Input) int64 {
	patterns := map[string]*regexp.Regexp{}
	for _, kind := range []string{"+", "-", "*"} {
		patterns[kind] = regexp.MustCompile(`(\d+)\` + kind + `(\d+)`)
	}
	var best int64
	for _, ranking := range strictRankings() {
		text := in.Expression
		for kind := range strings.FieldsSeq(ranking) {
			pattern := patterns[kind]
			for found := pattern.FindStringSubmatch(text); found != nil; found = pattern.FindStringSubmatch(text) {
				value := calculate(signed(found[1]), kind[0], signed(found[2]))
				text = strings.Replace(text, found[0], strconv.FormatInt(value, 10), 1)
			}
		}
		best = max(best, abs(eval(text)))
	}
	return best
}

// eval works out a text by the usual rules, with any number of signs before a number.
func eval(text string) int64 {
	var sum int64
	term := int64(1)
	for text != "" {
		digits := strings.TrimLeft(text, "+-*")
		rest := strings.TrimLeft(digits, "0123456789")
		term *= signed(text[:len(text)-len(rest)])
		if !strings.HasPrefix(rest, "*") {
			sum += term
			term = 1
		}
		text = rest
	}
	return sum
}

// signed reads digits, and the minus signs among the operators before them. Too many digits give the largest value.
func signed(text string) int64 {
	number, _ := strconv.ParseInt(strings.TrimLeft(text, "+-*"), 10, 64)
	if strings.Count(text, "-")%2 == 1 {
		return -number
	}
	return number
}
