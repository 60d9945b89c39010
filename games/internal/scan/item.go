package scan

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/games"
)

// Role is what a name says about the value after it.
type Role int

// The roles.
const (
	Unnamed Role = iota
	Amount       // a single number, such as the coins
	Size         // n
	Values       // the list
	Answer
)

// Names gives the role of a name, in lower case and without trailing digits.
type Names func(name string) Role

// item is a bracketed list or a run of bare numbers.
type item struct {
	role      Role
	bracketed bool
	pos       int
	numbers   []Number
}

// IsAnswerName reports whether a name introduces a pasted answer.
func IsAnswerName(name string) bool {
	return slices.Contains([]string{"answer", "ans", "result", "expected", "output", "return", "returns",
		"답", "정답", "결과", "기댓값", "기대값", "출력"}, strings.ToLower(name))
}

func (t Text) role(word token, names Names) Role {
	name := strings.TrimRight(strings.ToLower(string(t[word.Pos:word.End])), "0123456789_")
	switch {
	case IsAnswerName(name):
		return Answer
	case names == nil:
		return Unnamed
	}
	return names(name)
}

// readItems returns at least one item. Brackets that hold more than numbers only wrap.
func readItems(input string, names Names) (Text, []item, error) {
	text, err := Clean(input, names)
	if err != nil {
		return nil, nil, err
	}
	tokens, err := text.tokens()
	if err != nil {
		return nil, nil, err
	}
	if err := text.checkBrackets(tokens); err != nil {
		return nil, nil, err
	}
	var items []item
	role, depth := Unnamed, 0
	for i := 0; i < len(tokens); i++ {
		switch next := tokens[i]; next.kind {
		case numberToken:
			run := leadingNumbers(tokens[i:])
			if role == Amount || role == Size {
				run = run[:1]
			}
			items, role, i = append(items, item{role, false, next.Pos, run}), Unnamed, i+len(run)-1
		case openToken:
			if run := leadingNumbers(tokens[i+1:]); tokens[i+1+len(run)].kind == closeToken {
				items, i = append(items, item{role, true, next.Pos, run}), i+len(run)+1
			} else {
				depth++
			}
			role = Unnamed
		case closeToken:
			depth--
		case wordToken:
			named := text.role(next, names)
			isUnit := len(items) > 0 && items[len(items)-1].role == Unnamed && named == Amount &&
				tokens[i-1].kind == numberToken && !isAssigned(tokens[i:]) // "4 coins"
			switch {
			case named != Unnamed && !isUnit:
				role = named
			case named == Unnamed && (len(items) > 0 || depth > 0) && !introduces(tokens[i:]):
				return nil, nil, text.Unexpected(next.Pos)
			}
		case assignToken:
		}
	}
	if len(items) == 0 {
		return nil, nil, text.nothing()
	}
	return text, items, nil
}

func (t Text) nothing() error {
	if start := t.Skip(0, " \t\n\""); t.Word(start) > start {
		return t.Unexpected(start)
	}
	return t.Missing(games.Empty, 0, 0)
}

func leadingNumbers(tokens []token) []Number {
	count := 0
	for count < len(tokens) && tokens[count].kind == numberToken {
		count++
	}
	numbers := make([]Number, count)
	for i := range numbers {
		numbers[i] = tokens[i].Number
	}
	return numbers
}

func isAssigned(tokens []token) bool { return len(tokens) > 1 && tokens[1].kind == assignToken }

// introduces tells a declaration or a call from a slip among the numbers.
func introduces(tokens []token) bool {
	i := slices.IndexFunc(tokens, func(t token) bool { return t.kind != wordToken })
	return i >= 0 && (tokens[i].kind == assignToken || tokens[i].kind == openToken)
}

func (t Text) checkBrackets(tokens []token) error {
	var open []int
	for i, next := range tokens {
		switch next.kind {
		case openToken:
			open = append(open, i)
		case closeToken:
			if len(open) == 0 || strings.IndexRune("[({", t[tokens[open[len(open)-1]].Pos]) != strings.IndexRune("])}", t[next.Pos]) {
				return t.Unexpected(next.Pos)
			}
			open = open[:len(open)-1]
		}
	}
	if len(open) == 0 {
		return nil
	}
	last := open[len(open)-1]
	return t.Reject(games.Unclosed, tokens[last].Number, len(leadingNumbers(tokens[last+1:])), 0)
}
