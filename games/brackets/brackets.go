// Package brackets rearranges a balanced string of brackets into a correct one by a fixed
// procedure. It is Programmers problem 60058.
package brackets

import (
	"iter"
	"slices"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// MaxLength is the most brackets that a string may have.
const MaxLength = 1000

// Unbalanced is the fault of a string with Got opening brackets and Want closing ones.
// Every string of odd length has it.
const Unbalanced games.Kind = "brackets.unbalanced"

// Input is the arguments of solution(…).
type Input struct {
	P string `json:"p"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("p").Text(in.P, 2, MaxLength, "( )"); err != nil {
		return err
	}
	opening := strings.Count(in.P, "(")
	if closing := len(in.P) - opening; opening != closing {
		return limit.Of("p").Broken(games.InputError{Kind: Unbalanced, Got: opening, Want: closing})
	}
	return nil
}

// Step is one piece of the path that climbs at "(" and falls at ")", cut where the path is back
// on the ground. The result is Front, the conversion of Rest, and then Tails from last to first.
type Step struct {
	Piece   string   // the statement's u
	Rest    string   // the statement's v
	IsHill  bool     // the piece is correct and stays put; any other piece is a valley
	Flipped string   // a valley without its two ends, and with each bracket turned
	Front   string   // so far, each hill and a "(" for each valley
	Tails   []string // so far, ")" and Flipped for each valley
}

// Steps converts a valid input piece by piece, from the left.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var front strings.Builder
		var tails []string
		for rest := in.P; rest != ""; {
			end := backOnTheGround(rest)
			step := Step{Piece: rest[:end], Rest: rest[end:], IsHill: rest[0] == '('}
			if step.IsHill {
				front.WriteString(step.Piece)
			} else {
				step.Flipped = strings.Map(flip, step.Piece[1:end-1])
				front.WriteByte('(')
				tails = append(tails, ")"+step.Flipped)
			}
			step.Front = front.String()
			step.Tails = slices.Clip(tails)
			if !yield(step) {
				return
			}
			rest = step.Rest
		}
	}
}

// backOnTheGround returns the length of the shortest balanced prefix that is not empty.
func backOnTheGround(path string) int {
	height := 0
	for i, bracket := range path {
		if bracket == '(' {
			height++
		} else {
			height--
		}
		if height == 0 {
			return i + 1
		}
	}
	return len(path)
}

func flip(bracket rune) rune {
	if bracket == '(' {
		return ')'
	}
	return '('
}

// Solve returns the conversion of a valid input.
func Solve(in Input) string {
	var last Step
	for step := range Steps(in) {
		last = step
	}
	var result strings.Builder
	result.WriteString(last.Front)
	for _, tail := range slices.Backward(last.Tails) {
		result.WriteString(tail)
	}
	return result.String()
}
