package rules

import (
	"math/rand/v2"
	"slices"
	"time"
)

// Moment is the time and the luck of one action.
type Moment struct {
	Now    time.Time
	Random *rand.Rand
}

// Action is something that a person, or the clock, does at a table.
type Action interface {
	apply(t *Table, m Moment) (Effect, Refusal)
}

// Effect is what an action did.
type Effect struct {
	Changed bool
	// Ended is set by the one action that ends the game.
	Ended bool
	// OpensRound is set by one that begins a round, if its clock starts at once.
	OpensRound bool
	// Replaced is set by a move that takes the place of another.
	Replaced bool
	// Drafted is a change that only its own player sees.
	Drafted bool
}

// Refusal is why an action is not allowed. The zero Refusal is none.
type Refusal string

// The refusals.
const (
	AlreadySeated Refusal = "already_seated"
	Full          Refusal = "full"
	HostOnly      Refusal = "host_only"
	Missing       Refusal = "missing"    // somebody is still awaited
	NotJoined     Refusal = "not_joined" // in the lobby
	Bystander     Refusal = "bystander"
	NotStarted    Refusal = "not_started"
	Started       Refusal = "started"
	Over          Refusal = "finished"
	Gone          Refusal = "gone" // closed without a result
	Out           Refusal = "out"
	Stale         Refusal = "stale" // meant for a round that has closed
	Illegal       Refusal = "illegal"
	Paused        Refusal = "paused"
	PauseSpent    Refusal = "pause_spent"
	CannotPause   Refusal = "cannot_pause"
	Answered      Refusal = "answered" // somebody has moved on the terms that are to change
)

// Apply carries out an action. If it is refused, the table is as it was.
func (t *Table) Apply(action Action, m Moment) (Effect, Refusal) {
	wasPlaying := t.Phase != Finished
	round := t.Round()
	before := t.Break
	effect, refusal := action.apply(t, m)
	effect.Ended = wasPlaying && t.Phase == Finished
	effect.OpensRound = t.Phase == Playing && (t.Round() > round || t.Break != before && !t.IsPaused()) &&
		!t.Pace.PostsRounds
	if t.Pace.PostsRounds && t.Phase != Closed && t.Round() > max(round, 1) {
		t.awaitShowing(m)
	}
	return effect, refusal
}

// wrongPhase is the refusal of an action that belongs to another phase than the table's.
func (t *Table) wrongPhase() Refusal {
	return map[Phase]Refusal{Lobby: NotStarted, Playing: Started, Finished: Over, Closed: Gone}[t.Phase]
}

// Expire ends the round, the break or the lobby. Whether its time has really run out is for the caller to know.
type Expire struct {
	// Absent are people who have never opened the only board that they could play on. Nobody waits for them again.
	Absent []string
}

func (a Expire) apply(t *Table, m Moment) (Effect, Refusal) {
	if t.IsLobbyRound() && t.seated() > 1 && t.Count(Seat.HasMoved) > 0 {
		t.start(m)
	}
	switch {
	case t.Phase == Lobby:
		t.close()
	case t.Phase == Playing && t.AwaitsBoard:
		t.Lapsed = true
		t.close()
	case t.Phase == Playing && t.IsPaused():
		t.resume(m)
	case t.Phase == Playing && t.IsRevealing:
		t.startClock(m, false)
	case t.Phase == Playing:
		for i, s := range t.Seats {
			if t.Awaits(i) && slices.Contains(a.Absent, s.ID) {
				t.Seats[i].Missed = maxMissed - 1
			}
		}
		t.closeRound(m)
		t.advance(m)
	default:
		return Effect{}, t.wrongPhase()
	}
	return Effect{Changed: true}, ""
}

// Leave gives up a seat in the lobby, or forfeits the game.
type Leave struct {
	Person string
	// LobbyOnly is set if the person meant to leave a lobby, and may not know that the game has started.
	LobbyOnly bool
}

func (a Leave) apply(t *Table, m Moment) (Effect, Refusal) {
	switch {
	case t.Phase == Lobby && t.Sits(a.Person):
		t.stand(t.SeatOf(a.Person), m)
		return Effect{Changed: true}, ""
	case t.Phase == Lobby:
		return Effect{}, NotJoined
	case a.LobbyOnly:
		return Effect{}, t.wrongPhase()
	}
	i, refusal := t.Mover(a.Person, t.Round())
	if refusal != "" {
		return Effect{}, refusal
	}
	t.Seats[i].Dropped = t.nextDrop()
	t.advance(m)
	return Effect{Changed: true}, ""
}

// Withdraw is Leave for somebody who will not come back: a lobby no longer awaits them either.
type Withdraw struct{ Person string }

func (a Withdraw) apply(t *Table, m Moment) (Effect, Refusal) {
	if i := t.SeatOf(a.Person); i >= 0 && t.Phase == Lobby {
		t.Seats[i].Regular = false
		t.stand(i, m)
		return Effect{Changed: true}, ""
	}
	return Leave{Person: a.Person}.apply(t, m)
}

// Cancel closes a table without a result.
type Cancel struct{}

func (Cancel) apply(t *Table, _ Moment) (Effect, Refusal) {
	if !t.IsOpen() {
		return Effect{}, t.wrongPhase()
	}
	t.close()
	return Effect{Changed: true}, ""
}
