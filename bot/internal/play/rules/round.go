package rules

import (
	"time"

	"github.com/starshot/starshot/games"
)

// Move is a secret move, which can be changed until its round closes. Making the same one again changes nothing.
type Move struct {
	Person string
	Round  int // the one that the person saw
	Move   games.Move
	// AtRandom makes the move of an absent player, in place of Move.
	AtRandom bool
	// FromDraft makes the move of the seat's draft, in place of Move. It does nothing until that is whole.
	FromDraft bool
}

func (a Move) apply(t *Table, m Moment) (Effect, Refusal) {
	i, refusal := t.Mover(a.Person, a.Round)
	if refusal != "" {
		return Effect{}, refusal
	}
	if t.IsPaused() {
		return Effect{}, Paused
	} else if t.IsRevealing {
		return Effect{}, Stale
	}
	if a.AtRandom {
		a.Move = t.Match.Fallback(t.MatchSeat(i), m.Random)
	}
	if drafted, isWhole := t.drafted(i); a.FromDraft && !isWhole {
		return Effect{}, ""
	} else if a.FromDraft {
		a.Move = drafted
	}
	if !t.Match.Legal(t.MatchSeat(i), a.Move) {
		return Effect{}, Illegal
	}
	i = t.admit(a.Person, m)
	earlier := t.Seats[i].Move
	hadDraft := len(t.Seats[i].Draft) > 0
	t.Seats[i].Draft = nil
	if earlier != nil && *earlier == a.Move {
		return Effect{Drafted: hadDraft}, ""
	}
	t.Seats[i].Move = &a.Move
	if t.IsRace() {
		t.Seats[i].Took = t.seenFor(i, m.Now)
	}
	if t.IsLobbyRound() && t.isReadyToStart() {
		t.start(m)
	}
	if t.Phase == Playing {
		t.advance(m)
	}
	return Effect{Changed: true, Replaced: earlier != nil}, ""
}

// Mover returns the seat of a person who may move in the given round.
func (t *Table) Mover(person string, round int) (int, Refusal) {
	switch i := t.SeatOf(person); {
	case t.IsLobbyRound():
		return t.firstMover(person, round)
	case t.Phase != Playing:
		return 0, t.wrongPhase()
	case i < 0:
		return 0, Bystander
	case !t.InPlay(i):
		return 0, Out
	// a relaxed lobby shows the first round
	case round != t.Round() && (!t.Pace.LobbyIsRound || max(round, 1) != t.Round()):
		return 0, Stale
	default:
		return i, ""
	}
}

// InPlay reports whether a seat still takes part in a running game.
func (t *Table) InPlay(i int) bool { return t.Seats[i].Dropped == 0 && t.Match.Turn(i) != games.Done }

// Awaits reports whether the round is waiting for a seat.
func (t *Table) Awaits(i int) bool {
	s := t.Seats[i]
	return s.Dropped == 0 && !s.IsComputer() && s.Move == nil && t.Match.Turn(i) == games.Free
}

func (t *Table) anySeat(test func(int) bool) bool {
	for i := range t.Seats {
		if test(i) {
			return true
		}
	}
	return false
}

// nextDrop is the Dropped of whoever goes now.
func (t *Table) nextDrop() (latest int) {
	for _, s := range t.Seats {
		latest = max(latest, s.Dropped)
	}
	return latest + 1
}

// advance closes rounds for as long as nobody has to be waited for.
func (t *Table) advance(m Moment) {
	for !t.isDecided() {
		if t.anySeat(t.Awaits) {
			t.callOffIfAgreed()
			return
		}
		t.closeRound(m)
	}
	t.finish()
}

// isDecided reports whether play has ended, or one player is left who has earned the walkover.
func (t *Table) isDecided() bool {
	left := t.Count(func(s Seat) bool { return s.Dropped == 0 })
	return !t.anySeat(t.InPlay) || left == 1 && t.Count(Seat.Stayed) == 1
}

func (t *Table) closeRound(m Moment) {
	moves := map[int]games.Move{}
	took := map[int]time.Duration{}
	drop := t.nextDrop()
	leader := t.Leader()
	for i := range t.Seats {
		if drafted, isWhole := t.drafted(i); isWhole && t.Awaits(i) { // it only lacks the last press
			t.Seats[i].Move = &drafted
		}
		t.Seats[i].Led = i == leader
		t.Seats[i].Draft = nil
		switch s := &t.Seats[i]; {
		case !t.InPlay(i):
		case s.IsComputer():
			moves[i] = t.Match.Computer(i, s.Level, m.Random)
		case s.Move != nil:
			moves[i] = *s.Move
			s.Move = nil
			s.Missed = 0
			took[i] = s.Took
			s.Played++
		case t.Match.Turn(i) == games.Forced:
			moves[i] = t.Match.Fallback(i, m.Random)
		default:
			s.Missed++
			if s.TimedOut() {
				s.Dropped = drop
			} else {
				moves[i] = t.Match.Fallback(i, m.Random)
				s.Skipped = append(s.Skipped, t.Match.Round())
			}
		}
	}
	if len(moves) > 0 && t.IsRace() {
		t.Match.(Race).NoteTimes(took)
	}
	if len(moves) > 0 {
		t.Match.Play(moves, m.Random)
	}
	t.startClock(m, t.IsRace())
}
