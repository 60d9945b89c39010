package rules

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/starshot/starshot/games"
)

// compare orders seats from worst to best: those who never moved, then those
// who dropped out, earliest first, then those who stayed, by score.
func (t *Table) compare(a, b int) int {
	tier := func(s Seat) int {
		switch {
		case s.isIdle():
			return 0
		case s.Dropped > 0:
			return s.Dropped
		default:
			return math.MaxInt
		}
	}
	if t.Seats[a].isIdle() && t.Seats[b].isIdle() {
		return 0
	}
	return cmp.Or(cmp.Compare(tier(t.Seats[a]), tier(t.Seats[b])), t.Match.Score(a).Compare(t.Match.Score(b)))
}

// Order lists the seats from best to worst. While the game runs, only dropping out sets a player apart,
// besides the score.
func (t *Table) Order() []int {
	order := make([]int, len(t.Seats))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		if t.Phase == Playing && t.Seats[a].Dropped+t.Seats[b].Dropped == 0 {
			return t.Match.Score(b).Compare(t.Match.Score(a))
		} else if t.Phase == Playing {
			return cmp.Compare(cmp.Or(t.Seats[b].Dropped, math.MaxInt), cmp.Or(t.Seats[a].Dropped, math.MaxInt))
		}
		return cmp.Compare(t.Seats[a].Place, t.Seats[b].Place)
	})
	return order
}

// Leader is the one seat of a running game that is ahead of all who are still in it, or -1.
func (t *Table) Leader() int {
	order := t.Order()
	if first, second := order[0], order[1]; t.Seats[second].Dropped > 0 || t.Match.Score(first) != t.Match.Score(second) {
		return first
	}
	return -1
}

func (t *Table) finish() {
	for i := range t.Seats {
		t.Seats[i].Place = 1
		for other := range t.Seats {
			if t.compare(other, i) > 0 {
				t.Seats[i].Place++
			}
		}
	}
	for i, s := range t.Seats {
		if t.Won(s) {
			t.Seats[i].Wins++
		}
	}
	t.Phase = Finished
	t.Due = time.Time{}
	t.Break = Break{}
}

// Won is true of a first place, unless everyone shares it.
func (t *Table) Won(s Seat) bool {
	return s.Place == 1 && s.Stayed() && slices.ContainsFunc(t.Seats, func(s Seat) bool { return s.Place > 1 })
}

// Finisher is how a person's game ended.
type Finisher struct {
	ID, Name string
	Place    int
	Won      bool
	Quit     bool // left or timed out
	Complete bool // played to the end of a match whose Points can be a personal best
	Points   int
}

// Finishers lists the people whose result counts, which leaves out those who went without ever moving.
func (t *Table) Finishers() (people []Finisher) {
	_, setsNoBest := t.Match.(interface{ SetsNoBest() })
	for i, s := range t.Seats {
		if s.ID != "" && !s.isIdle() {
			people = append(people, Finisher{ID: s.ID, Name: s.Name, Place: s.Place, Won: t.Won(s), Quit: !s.Stayed(),
				Complete: !setsNoBest && s.Stayed() && t.Match.Turn(i) == games.Done, Points: t.Match.Score(i).Points})
		}
	}
	return people
}
