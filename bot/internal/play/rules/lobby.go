package rules

import (
	"cmp"
	"slices"
	"time"

	"github.com/starshot/starshot/games"
)

// Join takes a seat. A rematch starts by itself once its regulars are back.
type Join struct{ Person Person }

func (a Join) apply(t *Table, m Moment) (Effect, Refusal) {
	switch {
	case t.Phase != Lobby:
		return Effect{}, t.wrongPhase()
	case t.Sits(a.Person.ID):
		return Effect{}, AlreadySeated
	case !t.hasRoomFor(a.Person.ID):
		return Effect{}, Full
	}
	if joining := t.seat(a.Person, m); joining.Regular && t.isComplete() {
		t.start(m)
	}
	return Effect{Changed: true}, ""
}

func (t *Table) seat(person Person, m Moment) (joining Seat) {
	if i := t.SeatOf(person.ID); i >= 0 {
		joining = t.Seats[i]
		t.Seats = slices.Delete(t.Seats, i, i+1)
	}
	joining.Person = person
	joining.Awaited = false
	joining.Queued = false
	t.Seats = append(t.Seats, joining)
	t.lobbyChanged(m)
	return joining
}

// Start begins the game without those who are still awaited. A host who is alone gets a computer.
type Start struct {
	Person string
	// OnlyIfAllHere refuses to leave anybody behind.
	OnlyIfAllHere bool
}

func (a Start) apply(t *Table, m Moment) (Effect, Refusal) {
	if refusal := t.asHost(a.Person); refusal != "" {
		return Effect{}, refusal
	} else if a.OnlyIfAllHere && !t.isComplete() {
		return Effect{}, Missing
	}
	t.start(m)
	if t.Pace.LobbyIsRound {
		t.advance(m)
	}
	return Effect{Changed: true}, ""
}

// Begin starts the game of a table that nobody had to join.
type Begin struct{}

func (Begin) apply(t *Table, m Moment) (Effect, Refusal) {
	if t.Phase != Lobby {
		return Effect{}, t.wrongPhase()
	}
	t.start(m)
	return Effect{Changed: true}, ""
}

// AddComputer seats a computer.
type AddComputer struct {
	Person string
	Level  games.Level
}

func (a AddComputer) apply(t *Table, m Moment) (Effect, Refusal) {
	if refusal := t.asHost(a.Person); refusal != "" {
		return Effect{}, refusal
	} else if !t.hasRoomFor("") {
		return Effect{}, Full
	}
	t.Seats = append(t.Seats, Seat{Level: a.Level})
	t.lobbyChanged(m)
	return Effect{Changed: true}, ""
}

// RemoveComputer takes away the newest computer of a level, if there is one.
type RemoveComputer AddComputer

func (a RemoveComputer) apply(t *Table, m Moment) (Effect, Refusal) {
	if refusal := t.asHost(a.Person); refusal != "" {
		return Effect{}, refusal
	}
	for i, s := range slices.Backward(t.Seats) {
		if s.Level == a.Level {
			t.stand(i, m)
			return Effect{Changed: true}, ""
		}
	}
	return Effect{}, ""
}

// ChooseQuestions changes the theme or the length, whichever is given. It deals a relaxed lobby anew,
// and so only while nobody has begun to answer.
type ChooseQuestions struct {
	Person, Theme string
	Length        int
}

func (a ChooseQuestions) apply(t *Table, m Moment) (Effect, Refusal) {
	if refusal := t.asHost(a.Person); refusal != "" {
		return Effect{}, refusal
	} else if t.Count(func(s Seat) bool { return s.Move != nil || len(s.Draft) > 0 }) > 0 {
		return Effect{}, Answered
	}
	t.Theme = cmp.Or(a.Theme, t.Theme)
	t.Length = cmp.Or(a.Length, t.Length)
	t.Match = nil
	t.lobbyChanged(m)
	return Effect{Changed: true}, ""
}

// SetRated makes a lobby's game count for the ratings or not, until somebody other than the host has moved.
type SetRated struct {
	Person  string
	IsRated bool
}

func (a SetRated) apply(t *Table, m Moment) (Effect, Refusal) {
	if refusal := t.asHost(a.Person); refusal != "" {
		return Effect{}, refusal
	} else if t.Count(func(s Seat) bool { return s.Move != nil && s.ID != a.Person }) > 0 {
		return Effect{}, Answered
	}
	t.IsUnrated = !a.IsRated
	t.lobbyChanged(m)
	return Effect{Changed: true}, ""
}

func (t *Table) asHost(person string) Refusal {
	if t.Phase != Lobby {
		return t.wrongPhase()
	} else if t.Host() != person {
		return HostOnly
	}
	return ""
}

func (t *Table) seated() int { return t.Count(func(s Seat) bool { return !s.Awaited }) }

func (t *Table) hasRoomFor(person string) bool {
	return t.Count(func(s Seat) bool { return !s.Awaited || s.Queued && s.ID != person }) < MaxSeats
}

// isComplete reports whether nobody is awaited who could still take a seat.
func (t *Table) isComplete() bool { return t.seated() == min(len(t.Seats), MaxSeats) }

// lobbyChanged keeps a live lobby open for longer, and a relaxed one's match fit for its seats.
// It closes once its last person has gone.
func (t *Table) lobbyChanged(m Moment) {
	if t.Pace.LobbyIsRound {
		t.deal(max(t.seated(), 2), m)
	}
	if !t.Pace.LobbyIsRound || t.Due.IsZero() {
		t.Due = m.Now.Add(t.Pace.LobbyLife)
	}
	if t.Host() == "" {
		t.close()
	}
}

func (t *Table) close() {
	t.Phase = Closed
	t.Due = time.Time{}
	t.AwaitsBoard = false
	t.Break = Break{}
}

// stand takes a seat out of the lobby. A regular is awaited again, and keeps the score of the series.
func (t *Table) stand(i int, m Moment) {
	if t.Seats[i].Regular {
		t.Seats[i].Awaited = true
		t.Seats[i].Move = nil
		t.Seats[i].Draft = nil
	} else {
		t.Seats = slices.Delete(t.Seats, i, i+1)
	}
	t.lobbyChanged(m)
}

func (t *Table) start(m Moment) {
	t.Seats = slices.DeleteFunc(t.Seats, func(s Seat) bool { return s.Awaited })
	if len(t.Seats) == 1 {
		t.Seats = append(t.Seats, Seat{Level: games.Normal})
	}
	t.deal(len(t.Seats), m)
	t.Phase, t.Due = Playing, m.Now.Add(t.RoundLength)
	for i, s := range t.Seats {
		if s.Move != nil && !t.Match.Legal(i, *s.Move) { // made in a relaxed lobby of another size
			t.Seats[i].Move = nil
		}
	}
}
