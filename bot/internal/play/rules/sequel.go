package rules

import "slices"

// maxQueue leaves a seat for whoever calls the rematch.
const maxQueue = MaxSeats - 1

// ToggleQueue asks for a seat in the next game, or takes that back.
type ToggleQueue struct{ Person Person }

func (a ToggleQueue) apply(t *Table, _ Moment) (Effect, Refusal) {
	switch {
	case t.Phase != Playing:
		return Effect{}, t.wrongPhase()
	case t.Sits(a.Person.ID):
		return Effect{}, AlreadySeated
	case t.IsQueued(a.Person.ID):
		t.Queue = slices.DeleteFunc(t.Queue, func(p Person) bool { return p.ID == a.Person.ID })
	case len(t.Queue) == maxQueue:
		return Effect{}, Full
	default:
		t.Queue = append(t.Queue, a.Person)
	}
	return Effect{Changed: true}, ""
}

// IsQueued reports whether a person has asked for a seat in the next game.
func (t *Table) IsQueued(person string) bool {
	return slices.ContainsFunc(t.Queue, func(p Person) bool { return p.ID == person })
}

// Sequel returns the seats of the next game for whoever calls it:
// every person awaited, and the same computers while there is room.
func (t *Table) Sequel(caller string) (seats []Seat) {
	room := MaxSeats - len(t.Queue) - t.Count(func(s Seat) bool { return s.ID != "" })
	if !t.Sits(caller) && !t.IsQueued(caller) {
		room--
	}
	for _, s := range t.Seats {
		if s.ID != "" {
			seats = append(seats, Seat{Person: s.Person, Wins: s.Wins, Awaited: true, Regular: true})
		} else if s.IsComputer() && room > 0 {
			seats = append(seats, Seat{Level: s.Level, Wins: s.Wins})
			room--
		}
	}
	for _, person := range t.Queue {
		seats = append(seats, Seat{Person: person, Awaited: true, Regular: true, Queued: true})
	}
	return seats
}
