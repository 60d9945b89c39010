package rules

import (
	"slices"
	"time"
)

const (
	// RelaxedRound is the length of a relaxed table's rounds, of which the first is also its lobby.
	RelaxedRound = 24 * time.Hour
	// UntouchedLife is how long a relaxed game waits for a press when nobody has been shown its round.
	UntouchedLife = 7 * 24 * time.Hour
)

// Relaxed is what a table keeps for people who are not there together. Its JSON is stored.
type Relaxed struct {
	// Unshown is set from the close of a round until a board has shown what follows. The round's clock waits for that.
	Unshown bool `json:"unshown,omitempty"`
	// Touched is the time of the last press.
	Touched time.Time `json:"touched,omitzero"`
	// Lapsed is set if the game was closed for want of presses.
	Lapsed bool `json:"lapsed,omitempty"`
}

// Resizer is a match that can change its number of seats before its first round closes.
// One whose deal takes luck must be, or a relaxed lobby would be dealt anew under the moves made in it.
type Resizer interface{ Resize(seats int) }

// IsRelaxed reports whether the table has day-long rounds.
func (t *Table) IsRelaxed() bool { return t.Relaxed != nil }

// IsGathering reports whether the table is a relaxed lobby, which people join by making their first move.
func (t *Table) IsGathering() bool { return t.IsRelaxed() && t.Phase == Lobby }

// IsUnshown reports whether a relaxed table's new round, or its result, has yet to be shown.
func (t *Table) IsUnshown() bool { return t.IsRelaxed() && t.Relaxed.Unshown }

// WaitsFor reports whether an open table needs something of a seat's person. Somebody who is only next has the seat -1.
func (t *Table) WaitsFor(i int) bool {
	switch {
	case i < 0:
		return false
	case t.Phase == Lobby:
		return t.Seats[i].ID != "" && (t.Seats[i].Awaited || t.IsRelaxed() && t.Seats[i].Move == nil)
	}
	return t.Phase == Playing && t.Awaits(i)
}

// Show notes that a board has shown a round, and reports whether the round was waiting for that to start its clock.
func (t *Table) Show(round int, now time.Time) bool {
	if !t.IsUnshown() || round != t.Round() {
		return false
	}
	if t.Relaxed.Unshown = false; t.IsOpen() {
		t.Due = now.Add(t.RoundLength)
	}
	return true
}

// awaitShowing stops the clock of a round that has just begun.
func (t *Table) awaitShowing(m Moment) {
	if t.Relaxed.Unshown = true; !t.IsOpen() {
		return
	}
	if lapse := t.Relaxed.Touched.Add(UntouchedLife); lapse.After(t.Due) {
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

// hasGathered reports whether a relaxed lobby is full, or its host and all who were asked have moved.
func (t *Table) hasGathered() bool {
	wasAsked := func(s Seat) bool { return s.Invited || s.Regular }
	isLate := func(s Seat) bool { return s.ID != "" && s.Move == nil && (wasAsked(s) || s.ID == t.Host()) }
	return t.seated() == MaxSeats || slices.ContainsFunc(t.Seats, wasAsked) && !slices.ContainsFunc(t.Seats, isLate)
}

// deal makes the match fit a number of seats.
func (t *Table) deal(seats int, m Moment) {
	if resizer, resizes := t.Match.(Resizer); resizes {
		resizer.Resize(seats)
	} else {
		t.Match = t.Deal(seats, m.Random)
	}
}
