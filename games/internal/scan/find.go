package scan

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/starshot/starshot/games"
)

// Shape tells Find what a game's inputs look like: a literal, or a list with a number.
type Shape struct {
	// Role gives the role of one of the game's own names, which is in lower case.
	Role func(name string) Role
	// Literal returns the end of what may be the game's own notation at i, or i.
	// It is sure if no program or prose would hold such a thing by chance.
	Literal func(t Text, i int) (end int, sure bool)
	// Resembles reports whether a list is valid or nearly so, wherever it stands.
	Resembles func(list []Number, bare bool) bool
	// Suits reports whether a list is more like this game's than like another's.
	Suits func(list []Number) bool
	// NeedsAmount is set if the number cannot be worked out from the list.
	NeedsAmount bool
	// IsAnswer recognises an answer, if answers are lists. Otherwise they are numbers.
	IsAnswer func(list []Number) bool

	isWhole     func(t Text, bare []Number) bool
	isOneNumber bool // the whole text should be one number
}

// Row is the parts of one case. What its unnamed numbers mean is for the game to say.
type Row struct {
	Text
	Pos, End     int // of the literal, or of the list and its unnamed numbers
	Amount, Size *Number
	HasList      bool
	List         []Number
	Before       []Number // unnamed and ahead of the list; all of them if it has no brackets or name
	After        []Number
}

// Reader checks a row. It returns the numbers of an answer, if the row's own end with one.
type Reader[T any] func(Row) (input T, answer []Number, err error)

// Find returns the cases in a text, in order. If there are none, the error says what comes nearest.
//
// Line breaks are lost on the way into a slash command. So in a text without them a comment has
// no known end, and its cases count. With line breaks, they count only if there are no others.
func Find[T any](input string, shape Shape, read Reader[T]) ([]games.Case[T], error) {
	return find(input, shape, read, false)
}

// One reads a text that holds one case. Comments end where the text does.
func One[T any](input string, shape Shape, read Reader[T]) (only T, answer string, err error) {
	cases, err := find(input, shape, read, true)
	switch {
	case err != nil:
		return only, "", err
	case len(cases) > 1:
		return only, "", &games.InputError{Kind: games.Several, Pos: cases[1].Pos, Got: len(cases), Want: 1}
	case cases[0].Err != nil:
		return only, "", cases[0].Err
	}
	return cases[0].Input, cases[0].Answer, nil
}

func find[T any](input string, shape Shape, read Reader[T], linesAreWhole bool) ([]games.Case[T], error) {
	text, err := clean(input)
	if err != nil {
		return nil, err
	}
	shape.isWhole = func(t Text, bare []Number) bool {
		_, _, err := read(Row{Text: t, Before: bare})
		return err == nil
	}
	all := text.tokens(&shape)
	hasComment := slices.ContainsFunc(all, func(t token) bool { return t.commented })
	if hasComment && (linesAreWhole || strings.Contains(input, "\n")) {
		live := text.joinBare(text.joinLists(text.withoutComments(all, &shape)), &shape)
		if cases, _ := casesIn(text, live, &shape, read, true); len(cases) > 0 {
			return cases, nil
		}
	}
	joined := text.joinBare(text.joinLists(all), &shape)
	text.markRemarks(joined, &shape)
	return casesIn(text, joined, &shape, read, false)
}

func casesIn[T any](text Text, ts tokens, shape *Shape, read Reader[T], liveOnly bool) ([]games.Case[T], error) {
	reader := text.values(ts, shape)
	f := finder{Text: text, shape: shape, values: reader.values}
	for i := range f.values {
		if v := &f.values[i]; liveOnly && v.remark && v.kind == listToken && v.role == Unnamed {
			v.role = Answer
		}
	}
	f.findInputs()
	isGuess, hasProse := len(f.cases) == 0, reader.prose || reader.words > 0
	if isGuess {
		if err := f.guess(reader.header != nil, hasProse); err != nil {
			return nil, err
		}
	}
	if shape.Literal == nil {
		f.findAmounts()
	}
	f.findAnswers()
	if len(reader.variables) > 0 {
		f.mergeVariables()
	}
	cases := make([]games.Case[T], len(f.cases))
	for i, c := range f.cases {
		cases[i] = caseAt(&f, c, read)
	}
	keepComputed(cases)
	// A guess counts as a case only if it is all that was written.
	if isGuess && cases[0].Err != nil && (hasProse || f.values[f.cases[0].at].commented) {
		return nil, cases[0].Err
	}
	return cases, nil
}

func caseAt[T any](f *finder, c *rawCase, read Reader[T]) games.Case[T] {
	input := &f.values[c.at]
	row, fault := f.row(c)
	found := games.Case[T]{Pos: row.Pos, End: row.End, Err: fault}
	var answer []Number
	if fault == nil {
		var err error
		found.Input, answer, err = read(row)
		found.Err, _ = errors.AsType[*games.InputError](err)
	}
	switch {
	case found.Err == nil:
		found.Answer, found.Judged = cmp.Or(f.Span(answer), f.textOf(c.answer)), f.textOf(c.judged)
	case f.shape.Literal != nil:
		found.Foreign = !input.sure
	default:
		found.Foreign = len(input.list) < 3 || !f.shape.Suits(input.list)
	}
	return found
}

// row also returns the first fault in how its parts are written.
func (f *finder) row(c *rawCase) (row Row, fault *games.InputError) {
	input := &f.values[c.at]
	row, fault = Row{Text: f.Text, Pos: input.Pos, End: input.End}, c.fault
	number := func(v *value) *Number {
		if v == nil {
			return nil
		}
		if fault == nil && v.fault != nil && f.shape.Literal == nil {
			fault = v.fault
		} else if fault == nil && v.computed && v.kind != literalToken {
			fault = f.Fail(games.Computed, v.Pos, v.End)
		}
		return &v.Number
	}
	for _, v := range c.before {
		row.Before = append(row.Before, *number(v))
		if v.source == c.first && input.source == c.at {
			row.Pos = min(row.Pos, v.Pos)
		}
	}
	row.Amount, row.Size = number(c.amount), number(c.size)
	number(input)
	if c.after != nil {
		row.After = []Number{*number(c.after)}
	}
	row.HasList = !input.bare || input.role == Values && f.shape.Role(input.name) == Values
	if row.HasList {
		row.List = input.list
	} else {
		row.Before = append(row.Before, input.list...)
	}
	return row, fault
}

func (f *finder) textOf(v *value) string {
	switch {
	case v == nil:
		return ""
	case v.kind == listToken && v.fault == nil && len(v.list) > 0:
		return f.Span(v.list)
	}
	return string(f.Text[v.Pos:v.End])
}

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
