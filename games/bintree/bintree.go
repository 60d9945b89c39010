// Package bintree tells which numbers spell a binary tree. It is Programmers problem 150367.
package bintree

import (
	"iter"
	"math/bits"
	"strconv"
	"strings"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxNumbers = 10_000
	MaxNumber  = 1_000_000_000_000_000
)

// None stands for the index of a digit that is not there.
const None = -1

// Input is the arguments of solution(…).
type Input struct {
	Numbers []int64 `json:"numbers"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := limit.Of("numbers").Entries(len(in.Numbers), 1, MaxNumbers)
	for i := 0; err == nil && i < len(in.Numbers); i++ {
		err = limit.Of("numbers", i).Number(int(in.Numbers[i]), 1, MaxNumber)
	}
	return err
}

// Step is one number, laid out as a full tree.
type Step struct {
	Number  int64
	Digits  string // in binary, 1, 3, 7, 15, 31 or 63 of them; the middle one is the root
	Padding int    // how many of the digits are zeros that were put in front
	Orphan  int    // the index of the first 1 whose parent is 0, or None if the ones form a tree
}

// Height is how many levels the digit at an index stands above the leaves, in a tree of any size.
func Height(index int) int { return bits.TrailingZeros(uint(index + 1)) }

// Parent is the index of the digit that the one at an index hangs from, or None for the root.
func (s Step) Parent(index int) int {
	if index == len(s.Digits)/2 {
		return None
	}
	// The digits of one height are left and right children by turns.
	reach := 1 << Height(index)
	if isLeftChild := index/(2*reach)%2 == 0; isLeftChild {
		return index + reach
	}
	return index - reach
}

// Steps lays out the numbers of a valid input.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for _, number := range in.Numbers {
			if !yield(layOut(number)) {
				return
			}
		}
	}
}

func layOut(number int64) Step {
	digits := strconv.FormatInt(number, 2)
	levels := bits.Len(uint(len(digits)))
	step := Step{Number: number, Padding: 1<<levels - 1 - len(digits), Orphan: None}
	step.Digits = strings.Repeat("0", step.Padding) + digits
	for index, digit := range step.Digits {
		parent := step.Parent(index)
		if digit == '1' && parent != None && step.Digits[parent] == '0' {
			step.Orphan = index
			break
		}
	}
	return step
}

// Solve returns 1 for each number of a valid input that spells a tree, and 0 for each other.
func Solve(in Input) []int {
	answers := make([]int, 0, len(in.Numbers))
	for step := range Steps(in) {
		answer := 0
		if step.Orphan == None {
			answer = 1
		}
		answers = append(answers, answer)
	}
	return answers
}
