package archery

import (
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/scan"
)

// What can be wrong with an input or a volley.
const (
	CountCount games.Kind = "archery.count_count" // Got counts, not Want
	WrongN     games.Kind = "archery.wrong_n"     // n is Text, but the counts sum to Got
	NoArrows   games.Kind = "archery.no_arrows"   // the counts sum to 0
	TooMany    games.Kind = "archery.too_many"    // the sum passes Want at Text
	BadRing    games.Kind = "archery.bad_ring"    // Text is not 0 to 10
	ArrowCount games.Kind = "archery.arrow_count" // Got arrows, not Want
	NotRings   games.Kind = "archery.not_rings"   // counts, where Want rings were due
)

// Find returns every input in a text, such as a test, a table or a sentence, with any answer
// that stands by it. If there is none, its error is a *games.InputError.
func Find(text string) ([]games.Case[Volley], error) { return scan.Find(text, shape(), read) }

// Parse reads Apeach's volley, with or without n in front, from a text that
// holds one input. Its error is a *games.InputError.
func Parse(input string) (Volley, error) {
	apeach, _, err := scan.One(input, shape(), read)
	return apeach, err
}

func shape() scan.Shape {
	return scan.Shape{Role: role, Resembles: resembles, IsAnswer: isAnswer,
		Suits: func(list []scan.Number) bool { return !scan.IsVaried(list) }}
}

// resembles allows for up to two counts too many or too few, and for an answer behind bare counts.
func resembles(list []scan.Number, bare bool) bool {
	return len(list) >= Rings-2 && (len(list) <= Rings+2 || bare) && !scan.IsVaried(list) &&
		slices.ContainsFunc(list, func(count scan.Number) bool { return count.Value > 0 })
}

func isAnswer(list []scan.Number) bool { return len(list) > 2 || len(list) == 1 && list[0].Value == -1 }

func read(row scan.Row) (Volley, []scan.Number, error) {
	answer, err := arrange(&row)
	if err != nil {
		return Volley{}, nil, err
	}
	apeach, err := counts(row.Text, row.List)
	if err != nil {
		return Volley{}, nil, err
	}
	sum := 0
	for _, count := range row.List {
		sum += count.Value
		if sum > MaxArrows {
			return Volley{}, nil, row.Reject(TooMany, count, sum, MaxArrows)
		}
	}
	if row.Amount != nil && row.Amount.Value != sum {
		return Volley{}, nil, row.Reject(WrongN, *row.Amount, sum, row.Amount.Value)
	}
	if sum == 0 {
		return Volley{}, nil, row.Reject(NoArrows, row.List[0], 0, 1)
	}
	return apeach, answer, nil
}

func role(name string) scan.Role {
	switch name {
	case "n", "arrow", "화살":
		return scan.Amount
	case "info", "apeach", "appeach", "peach", "어피치":
		return scan.Values
	case "ryan", "lion", "라이언":
		return scan.Answer
	}
	return scan.Unnamed
}

// arrange gives every unnamed number its place as n, a count, or the answer.
func arrange(row *scan.Row) (answer []scan.Number, err error) {
	if !row.HasList {
		row.List, row.Before = row.Before, nil
		length := len(row.List)
		if length > Rings && row.List[length-1].Value == -1 {
			row.List, answer = row.List[:length-1], row.List[length-1:]
		} else if length == 2*Rings || length == 2*Rings+1 {
			row.List, answer = row.List[:length-Rings], row.List[length-Rings:]
		}
	}
	hasNoAmount := row.Amount == nil && len(row.Before) == 0
	if len(row.List) == Rings+1 && hasNoAmount && (!row.HasList || leadsWithSum(row.List)) {
		row.Before, row.List = row.List[:1], row.List[1:]
	}
	for _, number := range slices.Concat(row.Before, row.After) {
		if row.Amount != nil {
			return nil, row.Reject(games.Unexpected, number, 0, 0)
		}
		row.Amount = &number
	}
	return answer, nil
}

func leadsWithSum(numbers []scan.Number) bool {
	rest := 0
	for _, number := range numbers[1:] {
		rest += number.Value
	}
	return rest == numbers[0].Value
}

// counts reads eleven counts, or ten with ring 0 empty.
func counts(text scan.Text, numbers []scan.Number) (v Volley, err error) {
	if err := text.NoneNegative(numbers...); err != nil {
		return v, err
	}
	switch {
	case len(numbers) > Rings:
		return v, text.Reject(CountCount, numbers[Rings], len(numbers), Rings)
	case len(numbers) == 0:
		return v, text.Missing(CountCount, 0, Rings)
	case len(numbers) < Rings-1:
		return v, &games.InputError{Kind: CountCount, Pos: numbers[len(numbers)-1].End, Got: len(numbers), Want: Rings}
	}
	for i, number := range numbers {
		v[i] = number.Value
	}
	return v, nil
}

// ParseAnswer reads a claimed answer: Ryan's counts, or [-1], for which wins is false.
// It does not check that the counts add up to n.
func ParseAnswer(input string) (ryan Volley, wins bool, err error) {
	text, numbers, err := scan.Numbers(input)
	if err != nil || len(numbers) == 1 && numbers[0].Value == -1 {
		return Volley{}, false, err
	}
	ryan, err = counts(text, numbers)
	return ryan, err == nil, err
}
