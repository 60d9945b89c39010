// Package lzw compresses a message with a dictionary that grows as it is read. It is Programmers problem 17684.
package lzw

import (
	"iter"

	"github.com/starshot/starshot/games/internal/limit"
)

// MaxLength is the most letters that a message has.
const MaxLength = 1000

// letters is how many entries the dictionary starts with.
const letters = 26

// Input is the arguments of solution(…).
type Input struct {
	Msg string `json:"msg"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return limit.Of("msg").Text(in.Msg, 1, MaxLength, "A-Z")
}

// Step is one piece of the message: the longest entry with which the unread text begins.
type Step struct {
	Start       int // the piece's index in the message
	Piece       string
	Number      int    // the piece's number in the dictionary, which is output
	Entry       string // the piece and the next letter, which join the dictionary; "" for the last piece
	EntryNumber int    // 0 for the last piece
}

// extension names an entry by the number of its prefix and its last letter, so that no text is hashed.
type extension struct {
	prefix int
	letter byte
}

// Steps cuts the message of a valid input into pieces.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		added := map[extension]int{}
		for start := 0; start < len(in.Msg); {
			step := Step{Start: start, Number: int(in.Msg[start]-'A') + 1}
			end := start + 1
			for ; end < len(in.Msg); end++ {
				longer := extension{step.Number, in.Msg[end]}
				number, isKnown := added[longer]
				if !isKnown {
					step.Entry = in.Msg[start : end+1]
					step.EntryNumber = letters + len(added) + 1
					added[longer] = step.EntryNumber
					break
				}
				step.Number = number
			}
			step.Piece = in.Msg[start:end]
			if !yield(step) {
				return
			}
			start = end
		}
	}
}

// Solve returns the numbers that a valid input is compressed to.
func Solve(in Input) (numbers []int) {
	for step := range Steps(in) {
		numbers = append(numbers, step.Number)
	}
	return numbers
}
