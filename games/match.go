package games

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
)

// Move is one game's move, packed so that a table can keep it without knowing the game.
type Move int64

// Level is the strength of a computer player.
type Level int

// The levels, weakest first.
const (
	Easy   Level = iota + 1 // moves at random
	Normal                  // follows a simple rule
	Hard                    // plays to win
)

// Turn says what the current round asks of a seat.
type Turn int

// The turns.
const (
	Done   Turn = iota // the seat's game has ended
	Forced             // it has nothing to decide, and makes the fallback unasked
	Free               // it has a choice
)

// Score ranks a seat: by Points, then by TieBreak. Higher is better.
type Score struct{ Points, TieBreak int }

// Compare orders scores from worst to best.
func (s Score) Compare(other Score) int {
	return cmp.Or(cmp.Compare(s.Points, other.Points), cmp.Compare(s.TieBreak, other.TieBreak))
}

// Match is a table game: rounds of secret moves, revealed together. Seats count from 0.
//
// A match learns of moves only when their round closes, so a computer player
// cannot see them early. It is over when every seat is Done. Its JSON records
// what happened, and each game's LoadMatch or LoadContest reads it back.
type Match interface {
	json.Marshaler

	// Round is the round being played, from 1.
	Round() int
	Turn(seat int) Turn
	Legal(seat int, move Move) bool
	// Play closes the round. A seat without a legal move in moves is Done for good.
	Play(moves map[int]Move, random *rand.Rand)
	// Fallback is the move of an absent player.
	Fallback(seat int, random *rand.Rand) Move
	// Computer chooses from what a person in that seat could see.
	Computer(seat int, level Level, random *rand.Rand) Move
	Score(seat int) Score
}
