package rules

import (
	"slices"
	"time"
)

// Pace is all that differs between people who are there together, and people who are not.
type Pace struct {
	// Round is the length of every round, or 0 where the group and the game choose it.
	Round time.Duration
	// LobbyLife is how long a lobby stays open.
	LobbyLife time.Duration
	// LobbyIsRound lets people join by making their first move.
	LobbyIsRound bool
	// PostsRounds begins each round with a new board that pings its players, and reminds them before its end.
	PostsRounds bool
	// IsSlow is set where nobody watches the board, and a round outlasts the token of a press.
	IsSlow bool
	// Patience is how long a round that nobody can be shown waits, before the table closes unrated.
	Patience time.Duration
}

const day = 24 * time.Hour

// Live is the pace of people who are there together.
func Live() Pace { return Pace{LobbyLife: LobbyLife, Patience: day} }

// Relaxed gives a day for each round.
func Relaxed() Pace {
	return Pace{Round: day, LobbyLife: day, LobbyIsRound: true, PostsRounds: true, IsSlow: true, Patience: 7 * day}
}

// PaceOf returns the pace that is stored as a flag.
func PaceOf(isRelaxed bool) Pace {
	if isRelaxed {
		return Relaxed()
	}
	return Live()
}

// Showing is what a table knows of who has seen it. Its JSON is stored.
type Showing struct {
	// AwaitsBoard is set from the close of a round until a new board has shown what follows, if the pace PostsRounds.
	AwaitsBoard bool `json:"unshown,omitempty"`
	// Touched is the time of the last press.
	Touched time.Time `json:"touched,omitzero"`
	// Lapsed is set if the game was closed for want of presses.
	Lapsed bool `json:"lapsed,omitempty"`
	// IsCalledOff is set if its players agreed to end it.
	IsCalledOff bool `json:"off,omitempty"`
}

// Resizer is a match that can change its number of seats before its first round closes.
// One whose deal takes luck must be, or a relaxed lobby would be dealt anew under the moves made in it.
type Resizer interface{ Resize(seats int) }

// IsLobbyRound reports whether the table is a relaxed lobby, which people join by making their first move.
func (t *Table) IsLobbyRound() bool { return t.Pace.LobbyIsRound && t.Phase == Lobby }

// WaitsFor reports whether an open table needs something of a seat's person. Somebody who is only next has the seat -1.
func (t *Table) WaitsFor(i int) bool {
	switch {
	case i < 0:
		return false
	case t.Phase == Lobby:
		return t.Seats[i].ID != "" && (t.Seats[i].Awaited || t.Pace.LobbyIsRound && t.Seats[i].Move == nil)
	}
	return t.Phase == Playing && t.Awaits(i)
}

// Show notes that a board has shown a round, and reports whether the round was waiting for that to start its clock.
func (t *Table) Show(round int, now time.Time) bool {
	if !t.AwaitsBoard || round != t.Round() {
		return false
	}
	t.AwaitsBoard = false
	if t.IsOpen() {
		t.Due = now.Add(t.RoundLength)
	}
	return true
}

// awaitShowing stops the clock of a round that has just begun.
func (t *Table) awaitShowing(m Moment) {
	t.AwaitsBoard = true
	if !t.IsOpen() {
		return
	}
	if lapse := t.Touched.Add(t.Pace.Patience); lapse.After(t.Due) {
		t.Due = lapse
	} else {
		t.Due = m.Now.Add(t.RoundLength)
	}
}

// firstMover is Mover in a relaxed lobby. The seat is -1 for a newcomer.
func (t *Table) firstMover(person string, round int) (int, Refusal) {
	if round != t.Round() {
		return 0, Stale
	} else if !t.Sits(person) && !t.hasRoomFor(person) {
		return 0, Full
	}
	return t.SeatOf(person), ""
}

// MatchSeat is a seat as the match knows it. In a lobby seats still shift, and all are alike.
func (t *Table) MatchSeat(i int) int {
	if t.Phase == Lobby {
		return 0
	}
	return i
}

// admit returns a mover's seat, which a newcomer to a relaxed lobby first takes.
func (t *Table) admit(person string, m Moment) int {
	if !t.Sits(person) {
		t.seat(Person{ID: person}, m)
	}
	return t.SeatOf(person)
}

// isReadyToStart reports whether a relaxed lobby is full, or its host and all who were asked have moved.
func (t *Table) isReadyToStart() bool {
	wasAsked := func(s Seat) bool { return s.Invited || s.Regular }
	isLate := func(s Seat) bool { return s.ID != "" && s.Move == nil && (wasAsked(s) || s.ID == t.Host()) }
	return t.seated() == MaxSeats || slices.ContainsFunc(t.Seats, wasAsked) && !slices.ContainsFunc(t.Seats, isLate)
}

// deal makes the match fit a number of seats.
func (t *Table) deal(seats int, m Moment) {
	if resizer, resizes := t.Match.(Resizer); resizes {
		resizer.Resize(seats)
	} else {
		t.Match = t.Deal(Terms{seats, t.Pace.IsSlow, t.Theme, t.Length, t.Stale}, m.Random)
	}
}
