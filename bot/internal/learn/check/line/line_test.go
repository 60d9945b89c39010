package line

import (
	"errors"
	"strconv"
	"testing"
	"time"
)

func TestTwentyWaitAndTheirTurnsComeInOrder(t *testing.T) {
	t.Parallel()
	l := New(2, time.Now)
	var tickets []*Ticket
	for i := range 2 + MostWaiting {
		ticket, err := l.Join(strconv.Itoa(i))
		if err != nil || ticket.Place() != max(i-1, 0) {
			t.Fatalf("number %d gets %v", i, err)
		}
		tickets = append(tickets, ticket)
	}
	if _, err := l.Join("late"); !errors.Is(err, ErrFull) || l.Waiting() != 20 {
		t.Errorf("the 21st to wait gets %v", err)
	}
	if _, err := l.Join("5"); !errors.Is(err, ErrAlreadyIn) {
		t.Errorf("a second check gets %v", err)
	}
	tickets[2].Leave() // without having run
	tickets[1].Leave()
	tickets[1].Leave()
	for i, want := range map[int]bool{0: true, 2: false, 3: true, 4: false} {
		hasTurn := false
		select {
		case <-tickets[i].Turn:
			hasTurn = true
		default:
		}
		if hasTurn != want {
			t.Errorf("number %d has its turn: %v", i, hasTurn)
		}
	}
}

func TestAPersonHasThirtyInAnyHour(t *testing.T) {
	t.Parallel()
	start := time.Unix(0, 0)
	now := start
	l := New(1, func() time.Time { return now })
	check := func() error {
		ticket, err := l.Join("ann")
		if err == nil {
			ticket.Leave()
		}
		return err
	}
	for range 30 {
		if err := check(); err != nil {
			t.Fatal(err)
		}
		now = now.Add(time.Minute)
	}
	now = start.Add(time.Hour - 1)
	if refused, _ := errors.AsType[*TooManyError](check()); refused == nil || !refused.Until.Equal(start.Add(time.Hour)) {
		t.Errorf("the 31st gets %v", refused)
	}
	now = start.Add(time.Hour)
	if first, second := check(), check(); first != nil || second == nil {
		t.Errorf("after an hour they get %v and %v", first, second)
	}
}
