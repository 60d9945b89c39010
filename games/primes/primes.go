// Package primes counts the primes that stand between the zeros of a number in some base.
// It is Programmers problem 92335.
package primes

import (
	"cmp"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxNumber = 1_000_000
	MinBase   = 3
	MaxBase   = 10
)

// Input is the arguments of solution(…).
type Input struct {
	Number int `json:"n"`
	Base   int `json:"k"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return cmp.Or(limit.Of("n").Number(in.Number, 1, MaxNumber), limit.Of("k").Number(in.Base, MinBase, MaxBase))
}

// Pieces lists the stretches between the zeros of a valid input, from left to right, each read in decimal.
func Pieces(in Input) (pieces []int64) {
	power := 1
	for power*in.Base <= in.Number {
		power *= in.Base
	}
	for isOpen := false; power > 0; power /= in.Base {
		digit := int64(in.Number / power % in.Base)
		if digit != 0 && isOpen {
			pieces[len(pieces)-1] = 10*pieces[len(pieces)-1] + digit
		} else if digit != 0 {
			pieces = append(pieces, digit)
		}
		isOpen = digit != 0
	}
	return pieces
}

// LeastFactor returns the smallest prime that divides a number, and 0 for a number below 2.
func LeastFactor(number int64) int64 {
	if number < 2 {
		return 0
	} else if number%2 == 0 {
		return 2
	}
	for factor := int64(3); factor*factor <= number; factor += 2 {
		if number%factor == 0 {
			return factor
		}
	}
	return number
}

// IsPrime tests a number by trial division.
func IsPrime(number int64) bool { return number > 1 && LeastFactor(number) == number }

// Solve returns how many pieces of a valid input are prime.
func Solve(in Input) (count int) {
	for _, piece := range Pieces(in) {
		if IsPrime(piece) {
			count++
		}
	}
	return count
}
