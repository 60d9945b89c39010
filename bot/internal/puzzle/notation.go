package puzzle

import (
	"strings"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games"
)

// Notation is for a puzzle whose inputs people also write in ways of its own, as they write a dart game without quotes.
// Such a puzzle has a slash command. Its In may be any type, it needs no Validate, and only its own Cuts shrink it.
type Notation[In any] struct {
	Signature signature.Signature
	Arguments func(In) []signature.Value
	Write     func(In) string
	// Find reads a text of up to games.MaxInput.
	Find       func(text string) ([]games.Case[In], error)
	ReadAnswer func(text string) (Answer, error)
	// Size is higher the more there is to follow by hand.
	Size func(In) int
}

// Wrapping turns the Find of a game into that of a Notation.
func Wrapping[Game, In any](
	find func(string) ([]games.Case[Game], error), wrap func(Game) In,
) func(string) ([]games.Case[In], error) {
	return func(text string) (cases []games.Case[In], err error) {
		found, err := find(text)
		for _, c := range found {
			cases = append(cases, withInput(c, wrap(c.Input)))
		}
		return cases, err
	}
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
		before, text = before+utf8.RuneCountInString(text[:end]), text[end:]
	}
	if cases == nil {
		return nil, &games.InputError{Kind: games.NoInput}
	}
	return cases, nil
}
