// Package counting plays the game in which a ring of players counts in some base, one digit each.
// It is Programmers problem 17687.
package counting

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinBase    = 2
	MaxBase    = 16
	MaxRounds  = 1000
	MinPlayers = 2
	MaxPlayers = 100
)

// Input is the arguments of solution(…). Seats count from 1.
type Input struct {
	Base    int `json:"n"`
	Rounds  int `json:"t"`
	Players int `json:"m"`
	Seat    int `json:"p"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return cmp.Or(
		limit.Of("n").Number(in.Base, MinBase, MaxBase),
		limit.Of("t").Number(in.Rounds, 1, MaxRounds),
		limit.Of("m").Number(in.Players, MinPlayers, MaxPlayers),
		limit.Of("p").Number(in.Seat, 1, in.Players))
}

// Turn is one player's part in saying a number.
type Turn struct {
	Number int
	Digits string // of the whole number, in the game's base
	Index  int    // of the one that is spoken
}

// TurnOf returns what a seat says in a round of a valid input. Both count from 1.
func TurnOf(in Input, round, seat int) Turn {
	place := (round-1)*in.Players + seat - 1
	// The numbers from first up to end all have the same width, so they can be skipped at once.
	first, end := 0, in.Base
	width := 1
	for place >= (end-first)*width {
		place -= (end - first) * width
		first, end = end, end*in.Base
		width++
	}
	number := first + place/width
	digits := strings.ToUpper(strconv.FormatInt(int64(number), in.Base))
	return Turn{Number: number, Digits: digits, Index: place % width}
}

// Solve returns the digits that the seat of a valid input speaks.
func Solve(in Input) string {
	spoken := make([]byte, in.Rounds)
	for i := range spoken {
		turn := TurnOf(in, i+1, in.Seat)
		spoken[i] = turn.Digits[turn.Index]
	}
	return string(spoken)
}
