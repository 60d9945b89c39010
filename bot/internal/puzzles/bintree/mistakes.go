package bintree

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/bintree"
)

func mistakes() []lesson.Mistake[bintree.Input, []int] {
	return []lesson.Mistake[bintree.Input, []int]{
		lesson.Wrong("empty_subtree_rejected", judging(padded, hasZerosOnlyAsLeaves)),
		lesson.Wrong("padded_to_odd", judging(paddedToOdd, splitting(0)), judging(paddedToOdd, splitting(1))),
		lesson.Wrong("padded_on_right", judging(paddedOnRight, splitting(0))),
		lesson.Wrong("height_off_by_one", judging(paddedTooLow, splitting(0)), judging(paddedTooLow, splitting(1))),
		lesson.Wrong("root_only", judging(padded, func(digits string) bool { return digits[len(digits)/2] == '1' })),
		lesson.Wrong("int32_truncated", judging(paddedLowBits, splitting(0))).AtScale(),
	}
}

// judging answers for each number, from a way to write it and a way to check its digits.
func judging(write func(int64) string, isTree func(digits string) bool) func(bintree.Input) []int {
	return func(in bintree.Input) []int {
		answers := make([]int, len(in.Numbers))
		for i, number := range in.Numbers {
			if isTree(write(number)) {
				answers[i] = 1
			}
		}
		return answers
	}
}

func binary(number int64) string { return strconv.FormatInt(number, 2) }

func padding(number int64) string {
	digits := binary(number)
	return strings.Repeat("0", 1<<levelsOf(digits)-1-len(digits))
}

func padded(number int64) string { return padding(number) + binary(number) }

func paddedOnRight(number int64) string { return binary(number) + padding(number) }

func paddedLowBits(number int64) string { return padded(int64(uint32(number))) }

func paddedToOdd(number int64) string { return fmt.Sprintf("%0*b", len(binary(number))|1, number) }

// paddedTooLow adds nothing where the tree that it has chosen is a digit too small.
func paddedTooLow(number int64) string {
	if digits := binary(number); bits.OnesCount(uint(len(digits))) == 1 {
		return digits
	}
	return padded(number)
}

// splitting checks rightly. Of an even length, which has two middles, a lean of 1 takes the left one.
func splitting(lean int) func(string) bool {
	var isTree func(digits string) bool
	isTree = func(digits string) bool {
		if !strings.Contains(digits, "1") {
			return true
		}
		middle := (len(digits) - lean) / 2
		return digits[middle] == '1' && isTree(digits[:middle]) && isTree(digits[middle+1:])
	}
	return isTree
}

func hasZerosOnlyAsLeaves(digits string) bool {
	for index, digit := range digits {
		if digit == '0' && bintree.Height(index) > 0 {
			return false
		}
	}
	return true
}
