// Package rules is what happens at a table: seats, rounds, absences, leaving and ranking.
// An action and a moment go in, and the table and an Effect come out. It has no storage, words or clock.
package rules

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/starshot/starshot/games"
)

const (
	// MaxSeats is how many can play at one table.
	MaxSeats = 8
	// maxMissed rounds in a row put a player out.
	maxMissed = 2
	// LobbyLife is how long a lobby stays open after its last change.
	// It is within the life of Discord's tokens, so that its board can still say that it closed.
	LobbyLife = 10 * time.Minute
)

// Phase is how far a table has come. The values are stored.
type Phase string

// The phases.
const (
	Lobby    Phase = "lobby"
	Playing  Phase = "playing"
	Finished Phase = "finished"
	Closed   Phase = "closed" // without a result
)

// Person is who sits in a seat. Both fields are empty for a computer, and for somebody who has been forgotten.
type Person struct{ ID, Name string }

// Seat is one player's part in a table. Its JSON is stored, and so names nobody.
type Seat struct {
	Person `json:"-"`

	Level   games.Level `json:"level,omitempty"`   // of a computer
	Awaited bool        `json:"awaited,omitempty"` // invited, and not here yet
	Regular bool        `json:"regular,omitempty"` // played the game before in the series
	Invited bool        `json:"invited,omitempty"` // named as the opponent at a relaxed table
	Queued  bool        `json:"queued,omitempty"`  // asked for this seat during the game before, so it is kept for them
	Wins    int         `json:"wins,omitempty"`    // in the series

	Move    *games.Move  `json:"move,omitempty"`    // secret until the round closes
	Draft   []games.Move `json:"draft,omitempty"`   // the keys of a move in the making
	Played  int          `json:"played,omitempty"`  // rounds with a move of their own
	Missed  int          `json:"missed,omitempty"`  // rounds in a row
	Skipped []int        `json:"skipped,omitempty"` // the rounds that were played for them
	Dropped int          `json:"dropped,omitempty"` // 0 while they stay; then higher the later they left or timed out

	Took time.Duration `json:"took,omitempty"` // over their move, in a Race
	// HeadStart is how long they could see this round while its clock was stopped for somebody who could not.
	HeadStart time.Duration `json:"head_start,omitempty"`
	HasPaused bool          `json:"paused,omitempty"`
	WantsOff  bool          `json:"off,omitempty"` // has asked to call the game off

	Led bool `json:"led,omitempty"` // alone, before the last round closed

	Place  int           `json:"place,omitempty"`
	Rating *RatingChange `json:"rating,omitempty"`
}

// RatingChange is what a game did to a rating.
type RatingChange struct {
	Before      int  `json:"before"`
	After       int  `json:"after"`
	Provisional bool `json:"provisional,omitempty"`
}

// IsComputer reports whether the seat plays itself.
func (s Seat) IsComputer() bool { return s.Level != 0 }

// TimedOut reports whether the player is out for missing rounds.
func (s Seat) TimedOut() bool { return s.Missed >= maxMissed }

// HasMoved reports whether a person has made any move of their own.
func (s Seat) HasMoved() bool { return s.Played > 0 || s.Move != nil }

// isIdle reports whether a person has let the game go by without ever moving.
func (s Seat) isIdle() bool { return !s.HasMoved() && (s.Missed > 0 || s.Dropped > 0) }

// Stayed reports whether a player has neither left, timed out nor sat idle.
func (s Seat) Stayed() bool { return s.Dropped == 0 && !s.isIdle() }

// Table is a lobby, a game, or what is left of one.
type Table struct {
	Phase Phase
	Seats []Seat
	Queue []Person    // who asked for a seat in the next game
	Match games.Match // nil until the game starts, unless the lobby is a round
	Pace  Pace
	Showing
	Break
	Options
	IsAtNight   bool
	RoundLength time.Duration
	Due         time.Time // of the round or the lobby; zero once the table is over
	// Deal starts the game's match.
	Deal func(terms Terms, random *rand.Rand) games.Match
}

// Options are what a table is played under. Their JSON is stored.
type Options struct {
	IsUnrated bool `json:"unrated,omitempty"`
	// Theme and Length are its host's choice of questions, in a game that has any. Only the game can read them.
	Theme  string `json:"theme,omitempty"`
	Length int    `json:"length,omitempty"`
	// Stale names what the channel's last game of this kind has asked.
	Stale []string `json:"stale,omitempty"`
}

// Terms are what a match is dealt for.
type Terms struct {
	Seats  int
	IsSlow bool
	Theme  string
	Length int
	Stale  []string
}

// SeatOf returns a person's seat, awaited or not, or -1.
func (t *Table) SeatOf(person string) int {
	return slices.IndexFunc(t.Seats, func(s Seat) bool { return s.ID == person && person != "" })
}

// Sits reports whether a person has joined.
func (t *Table) Sits(person string) bool {
	i := t.SeatOf(person)
	return i >= 0 && !t.Seats[i].Awaited
}

// Count counts the seats that match.
func (t *Table) Count(matches func(Seat) bool) (count int) {
	for _, s := range t.Seats {
		if matches(s) {
			count++
		}
	}
	return count
}

// IsOpen reports whether the table is a lobby or a running game.
func (t *Table) IsOpen() bool { return t.Phase == Lobby || t.Phase == Playing }

// Host is the person who has been at an open table longest, or "".
func (t *Table) Host() string {
	i := slices.IndexFunc(t.Seats, func(s Seat) bool { return s.ID != "" && !s.Awaited && s.Dropped == 0 })
	if i < 0 || !t.IsOpen() {
		return ""
	}
	return t.Seats[i].ID
}

// Round is 0 in the lobby, and past every round once the table is over. Posted controls hold these values.
func (t *Table) Round() int {
	const over = 999
	switch t.Phase {
	case Lobby:
		return 0
	case Playing:
		return t.Match.Round()
	default:
		return over
	}
}
