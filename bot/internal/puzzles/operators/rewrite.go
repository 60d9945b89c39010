package operators

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/operators"
)

// rewritesText is the mistaken solution that replaces each "digits, operator, digits" in the text with its result.
// The sign of a negative result is then taken for an operator, and whatever that leaves undone goes to eval.
func rewritesText(in operators.Input) coach.Result {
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
	return coach.Returned(best)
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
			sum, term = sum+term, 1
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
