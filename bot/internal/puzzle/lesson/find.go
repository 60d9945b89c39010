package lesson

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games"
)

// Notation is for a puzzle whose inputs people also write in looser ways, as they write a dart game without quotes.
// Such a puzzle has a slash command of its own.
type Notation[In any] struct {
	// Find reads a text of up to games.MaxInput.
	Find       func(text string) ([]games.Case[In], error)
	ReadAnswer func(text string) (puzzle.Answer, error)
	// Write is nil if an input is written as its arguments are.
	Write func(In) string
}

// Wrapping turns the Find of a game into that of a Notation. wrap gets only the cases that have no fault.
func Wrapping[Game, In any](
	find func(string) ([]games.Case[Game], error), wrap func(Game) In,
) func(string) ([]games.Case[In], error) {
	return func(text string) (cases []games.Case[In], err error) {
		found, err := find(text)
		for _, c := range found {
			var in In
			if c.Err == nil {
				in = wrap(c.Input)
			}
			cases = append(cases, withInput(c, in))
		}
		return cases, err
	}
}

func (l *lesson[In, Out]) Find(text *paste.Text) (cases []puzzle.Case, err error) {
	found, err := text.Find(l.signature)
	if l.Notation != nil {
		return l.findNotation(text, found)
	}
	for _, next := range found {
		in, err := signature.Fill[In](next.Input)
		if err != nil {
			return nil, err
		}
		if next.Err == nil {
			if bad, isBad := errors.AsType[*games.InputError](in.Validate()); isBad {
				bad.Pos = next.Pos
				next.Err = bad
			}
		}
		made := l.caseOf(withInput(next.Case, in), next.Evidence)
		made.IsCalled = next.IsCalled
		cases = append(cases, made)
	}
	return cases, err
}

// findNotation takes what the plain reader has found only to learn which cases are handed to solution(…).
func (l *lesson[In, Out]) findNotation(text *paste.Text, plain []paste.Case) (cases []puzzle.Case, err error) {
	found, err := l.Notation.findInParts(text.Raw)
	evidence := paste.Shaped
	if found != nil && text.Mentions(l.signature) {
		evidence = paste.Named
	}
	for _, next := range found {
		made := l.caseOf(next, evidence)
		made.IsCalled = slices.ContainsFunc(plain, func(call paste.Case) bool {
			isInside := call.Pos <= next.Pos && next.Pos < call.End
			return call.IsCalled && call.Err == nil &&
				(isInside || next.Err == nil && slices.Equal(call.Input, made.Input.Arguments()))
		})
		cases = append(cases, made)
	}
	return cases, err
}

func (l *lesson[In, Out]) caseOf(found games.Case[In], evidence paste.Evidence) puzzle.Case {
	made := puzzle.Case{Case: withInput(found, puzzle.Input(nil)), Evidence: evidence}
	if found.Foreign {
		made.Evidence = paste.Stray
	}
	if found.Err == nil {
		made.Input = l.input(found.Input)
	}
	return made
}

func (l *lesson[In, Out]) ReadAnswer(text string) (puzzle.Answer, error) {
	if l.Notation != nil {
		return l.Notation.ReadAnswer(text)
	}
	return paste.ReadAnswer(text, l.signature.Result)
}

func withInput[From, To any](c games.Case[From], input To) games.Case[To] {
	return games.Case[To]{
		Input: input, Err: c.Err, Pos: c.Pos, End: c.End, Answer: c.Answer, Judged: c.Judged, Foreign: c.Foreign,
	}
}

// findInParts reads a long text in parts that end with a line.
func (n *Notation[In]) findInParts(text string) (cases []games.Case[In], err error) {
	if len(text) <= games.MaxInput {
		return n.Find(text)
	}
	for before := 0; text != ""; {
		end := len(text)
		if end > games.MaxInput {
			end = strings.LastIndexByte(text[:games.MaxInput], '\n') + 1
		}
		if end == 0 {
			return n.Find(text) // which refuses a line that is so long
		}
		found, _ := n.Find(text[:end])
		for _, c := range found {
			c.Pos, c.End = c.Pos+before, c.End+before
			if c.Err != nil {
				c.Err.Pos += before
			}
			cases = append(cases, c)
		}
		if len(cases) > paste.MostCases {
			return nil, &games.InputError{Kind: paste.TooManyCases, Want: paste.MostCases}
		}
		before += utf8.RuneCountInString(text[:end])
		text = text[end:]
	}
	if cases == nil {
		return nil, &games.InputError{Kind: games.NoInput}
	}
	return cases, nil
}
