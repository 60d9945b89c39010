// Package line lets checks run a few at a time, in the order in which they came.
package line

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
)

// The limits.
const (
	MostWaiting = 20
	MostAnHour  = 30
)

// Why somebody cannot join.
var (
	ErrAlreadyIn = errors.New("the person has a check in the line")
	ErrFull      = errors.New("the line is full")
)

// TooManyError is of somebody who has had their checks for the hour.
type TooManyError struct{ Until time.Time }

func (*TooManyError) Error() string { return "the person has had too many checks" }

// Line belongs to one copy of the bot, as the cores do.
type Line struct {
	atOnce int
	now    func() time.Time

	mu      sync.Mutex
	tickets []*Ticket // the first atOnce are running
	joined  map[string][]time.Time
}

// New returns a line whose first few may run.
func New(atOnce int, now func() time.Time) *Line {
	return &Line{atOnce: atOnce, now: now, joined: map[string][]time.Time{}}
}

// Ticket is a place in the line, until Leave.
type Ticket struct {
	// Turn is closed once the check may run.
	Turn   chan struct{}
	line   *Line
	person string
}

// Join puts a person at the end of the line.
func (l *Line) Join(person string) (*Ticket, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	isOld := func(at time.Time) bool { return now.Sub(at) >= time.Hour }
	maps.DeleteFunc(l.joined, func(_ string, times []time.Time) bool { return isOld(times[len(times)-1]) })
	recent := slices.DeleteFunc(slices.Clone(l.joined[person]), isOld)
	switch {
	case slices.ContainsFunc(l.tickets, func(t *Ticket) bool { return t.person == person }):
		return nil, ErrAlreadyIn
	case len(recent) >= MostAnHour:
		return nil, &TooManyError{recent[0].Add(time.Hour)}
	case len(l.tickets) >= l.atOnce+MostWaiting:
		return nil, ErrFull
	}
	ticket := &Ticket{make(chan struct{}), l, person}
	l.joined[person] = append(recent, now)
	l.tickets = append(l.tickets, ticket)
	if len(l.tickets) <= l.atOnce {
		close(ticket.Turn)
	}
	return ticket, nil
}

// Waiting counts the checks that may not run yet.
func (l *Line) Waiting() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(len(l.tickets)-l.atOnce, 0)
}

// Place is 1 for the check that runs next, and 0 for one that may run.
func (t *Ticket) Place() int {
	t.line.mu.Lock()
	defer t.line.mu.Unlock()
	return max(slices.Index(t.line.tickets, t)+1-t.line.atOnce, 0)
}

// Leave gives the place up. It does nothing the second time.
func (t *Ticket) Leave() {
	l := t.line
	l.mu.Lock()
	defer l.mu.Unlock()
	at := slices.Index(l.tickets, t)
	if at < 0 {
		return
	}
	l.tickets = slices.Delete(l.tickets, at, at+1)
	if at < l.atOnce && len(l.tickets) >= l.atOnce {
		close(l.tickets[l.atOnce-1].Turn)
	}
}
