package scan

import (
	"slices"

	"github.com/starshot/starshot/games"
)

// Numbers reads a text that is one list of numbers, with or without brackets. Words may only introduce it.
func Numbers(input string) (Text, []Number, error) { return numbersOf(input, &Shape{}) }

func numbersOf(input string, shape *Shape) (Text, []Number, error) {
	text, err := clean(input)
	if err != nil {
		return nil, nil, err
	}
	all := text.joinLists(slices.DeleteFunc(text.tokens(shape), func(t token) bool { return t.commented }))
	var numbers []Number
	hasValue, isClosed := false, false
	for i := range all {
		switch next := &all[i]; {
		case next.fault != nil:
			return nil, nil, next.fault
		case next.isValue() && (isClosed || hasValue && next.list != nil),
			next.kind == signToken, next.kind == closeToken && next.unmatched,
			next.kind == wordToken && (hasValue || all.at(i+1).before.has(gapComma)),
			next.kind == dotToken && hasValue && all[i+1].kind != endToken:
			return nil, nil, text.Unexpected(next.Pos)
		case next.list != nil:
			numbers, hasValue, isClosed = next.list, true, true
		case next.kind == numberToken:
			numbers, hasValue = append(numbers, next.Number), true
		}
	}
	switch {
	case hasValue:
		return text, numbers, nil
	case all[0].kind == endToken:
		return nil, nil, text.Missing(games.Empty, 0, 0)
	}
	return nil, nil, text.Unexpected(all[0].Pos)
}

// Integer reads a text that is one whole number.
func Integer(input string) (int, error) {
	text, numbers, err := numbersOf(input, &Shape{isOneNumber: true})
	switch {
	case err != nil:
		return 0, err
	case len(numbers) == 0:
		return 0, text.Missing(games.NoNumber, 0, 1)
	case len(numbers) > 1:
		return 0, text.Reject(games.NoNumber, numbers[1], len(numbers), 1)
	case max(numbers[0].Value, -numbers[0].Value) == maxValue:
		return 0, text.Reject(games.Unexpected, numbers[0], 0, 0)
	}
	return numbers[0].Value, nil
}
