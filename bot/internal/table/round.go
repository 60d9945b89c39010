package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/games"
)

func (t *table) inPlay(i int) bool { return t.Seats[i].Dropped == 0 && t.match.Turn(i) != games.Done }

// awaits reports whether the round is waiting for a seat.
func (t *table) awaits(i int) bool {
	s := t.Seats[i]
	return s.Dropped == 0 && !s.isComputer() && s.Move == nil && t.match.Turn(i) == games.Free
}

func (t *table) anySeat(test func(int) bool) bool {
	for i := range t.Seats {
		if test(i) {
			return true
		}
	}
	return false
}

// idle reports whether a person has let the game go by without ever moving.
func (s seat) idle() bool { return s.Played == 0 && s.Move == nil && (s.Missed > 0 || s.Dropped > 0) }

func (s seat) stayed() bool { return s.Dropped == 0 && !s.idle() }

func (t *table) move(i int, move games.Move, m moment) {
	t.changed, t.Seats[i].Move = true, &move
	t.advance(m)
}

func (t *table) drop(i int) { t.changed, t.Seats[i].Dropped = true, t.row.Version }

// expire applies the deadline.
func (t *table) expire(m moment) {
	if t.row.Phase == store.Lobby {
		t.close()
		return
	}
	t.closeRound(m)
	t.advance(m)
}

// advance closes rounds for as long as nobody has to be waited for.
func (t *table) advance(m moment) {
	for !t.decided() {
		if t.anySeat(t.awaits) {
			return
		}
		t.closeRound(m)
	}
	t.finish()
}

// decided reports whether play has ended, or one player is left who has earned the walkover.
func (t *table) decided() bool {
	left := t.count(func(s seat) bool { return s.Dropped == 0 })
	return !t.anySeat(t.inPlay) || left == 1 && t.count(seat.stayed) == 1
}

func (t *table) closeRound(m moment) {
	moves := map[int]games.Move{}
	for i := range t.Seats {
		switch s := &t.Seats[i]; {
		case !t.inPlay(i):
		case s.isComputer():
			moves[i] = t.match.Computer(i, s.Level, m.random)
		case s.Move != nil:
			moves[i], s.Move, s.Missed = *s.Move, nil, 0
			s.Played++
		case t.match.Turn(i) == games.Forced:
			moves[i] = t.match.Fallback(i, m.random)
		default:
			if s.Missed++; s.Missed < maxMissed {
				moves[i], s.Skipped = t.match.Fallback(i, m.random), append(s.Skipped, t.match.Round())
			} else {
				t.drop(i)
			}
		}
	}
	if len(moves) > 0 {
		t.match.Play(moves, m.random)
	}
	t.changed, t.row.Due = true, m.now.Add(t.row.Round)
}

// compare orders seats from worst to best: those who never moved, then those
// who dropped out, earliest first, then those who stayed, by score.
func (t *table) compare(a, b int) int {
	tier := func(s seat) int {
		switch {
		case s.idle():
			return 0
		case s.Dropped > 0:
			return s.Dropped
		default:
			return t.row.Version + 1
		}
	}
	if t.Seats[a].idle() && t.Seats[b].idle() {
		return 0
	}
	return cmp.Or(cmp.Compare(tier(t.Seats[a]), tier(t.Seats[b])), t.match.Score(a).Compare(t.match.Score(b)))
}

func (t *table) finish() {
	for i := range t.Seats {
		t.Seats[i].Place = 1
		for other := range t.Seats {
			if t.compare(other, i) > 0 {
				t.Seats[i].Place++
			}
		}
	}
	for i, s := range t.Seats {
		if t.won(s) {
			t.Seats[i].Wins++
		}
	}
	t.changed, t.ended, t.row.Phase, t.row.Due = true, true, store.Finished, time.Time{}
}

// won is true of a first place, unless everyone shares it.
func (t *table) won(s seat) bool {
	return s.Place == 1 && s.stayed() && slices.ContainsFunc(t.Seats, func(s seat) bool { return s.Place > 1 })
}

// finishers lists the people whose result counts. A game that everyone slept through counts for nobody.
func (t *table) finishers() (people []Finisher) {
	if t.count(func(s seat) bool { return !s.isComputer() && (s.Played > 0 || s.Move != nil || s.Missed == 0) }) == 0 {
		return nil
	}
	for i, s := range t.Seats {
		if s.UserID != "" {
			people = append(people, Finisher{Seat: s.Seat, Place: s.Place, Won: t.won(s), Quit: !s.stayed(),
				Complete: s.stayed() && t.match.Turn(i) == games.Done, Points: t.match.Score(i).Points})
		}
	}
	return people
}
