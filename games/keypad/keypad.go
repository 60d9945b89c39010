// Package keypad says which thumb presses each number on a phone's keypad. It is Programmers problem 67256.
package keypad

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// MaxNumbers is the most numbers in an input.
const MaxNumbers = 1000

// The hands that a typist can favour.
const (
	Left  = "left"
	Right = "right"
)

// UnknownHand is the fault of a hand that is neither Left nor Right.
const UnknownHand games.Kind = "keypad.unknown_hand"

// Input is the arguments of solution(…).
type Input struct {
	Numbers []int  `json:"numbers"`
	Hand    string `json:"hand"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	numbers := limit.Of("numbers")
	err := cmp.Or(numbers.Entries(len(in.Numbers), 1, MaxNumbers), numbers.Numbers(in.Numbers, 0, 9))
	if err == nil && in.Hand != Left && in.Hand != Right {
		return limit.Of("hand").Broken(games.InputError{Kind: UnknownHand, Text: in.Hand})
	}
	return err
}

// Key is a place on the pad. Rows count from 0 at the top, and columns from 0 at the left.
type Key struct{ Row, Column int }

// KeyOf returns the key of a number from 0 to 9.
func KeyOf(number int) Key {
	if number == 0 {
		return Key{3, 1}
	}
	return Key{(number - 1) / 3, (number - 1) % 3}
}

// String is what the key shows.
func (k Key) String() string { return string("123456789*0#"[3*k.Row+k.Column]) }

// Distance counts the steps up, down, left and right to another key.
func (k Key) Distance(to Key) int {
	return max(k.Row-to.Row, to.Row-k.Row) + max(k.Column-to.Column, to.Column-k.Column)
}

// Reason is what decides a press.
type Reason int

// The reasons.
const (
	OwnColumn Reason = iota
	Nearer
	Favoured
)

// Step is one press.
type Step struct {
	Key         Key
	Left, Right Key  // where the thumbs rest before it
	Thumb       byte // 'L' or 'R'
	Reason      Reason
}

// Steps presses the numbers of a valid input.
func Steps(in Input) []Step {
	steps := make([]Step, len(in.Numbers))
	left, right := Key{3, 0}, Key{3, 2}
	for i, number := range in.Numbers {
		key := KeyOf(number)
		step := Step{Key: key, Left: left, Right: right}
		var isLeft bool
		switch lead := right.Distance(key) - left.Distance(key); {
		case key.Column != 1:
			isLeft, step.Reason = key.Column == 0, OwnColumn
		case lead != 0:
			isLeft, step.Reason = lead > 0, Nearer
		default:
			isLeft, step.Reason = in.Hand == Left, Favoured
		}
		if isLeft {
			step.Thumb, left = 'L', key
		} else {
			step.Thumb, right = 'R', key
		}
		steps[i] = step
	}
	return steps
}

// Solve returns an L or an R for each number of a valid input.
func Solve(in Input) string {
	thumbs := make([]byte, len(in.Numbers))
	for i, step := range Steps(in) {
		thumbs[i] = step.Thumb
	}
	return string(thumbs)
}
