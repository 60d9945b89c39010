package night

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Service keeps the nights, in the database of its Tables. A night's lock comes before those of its tables,
// and a stage begins in the transaction that ends the sign-up or the pause, so it begins once.
type Service struct {
	Tables    *table.Service
	Programme Programme
}

// Call is who asks for something at a night.
type Call struct {
	// Request is the same if the call is delivered again, which then changes nothing.
	Request string
	Night   string
	// Group must be the night's, which keeps one group's nights out of another's sight.
	Group  string
	Person rules.Person
}

// Outcome is all that came of a call.
type Outcome struct {
	*Night
	Refusal  Refusal
	IsRepeat bool
	// Behind are the subjects that the call has changed.
	Behind []repaint.Request
}

// step is the part of a call that differs. If it refuses, it has changed nothing.
type step func(playdb.Tx, *Night, time.Time) (Refusal, error)

func (s *Service) transact(ctx context.Context, call Call, take step) (out Outcome, err error) {
	err = s.Tables.Store.Write(ctx, func(tx playdb.Tx) (err error) {
		// Otherwise /forget could miss somebody who joins.
		if err = tx.LockPerson(call.Person.ID); err == nil {
			out, err = s.take(tx, call, take)
		}
		return err
	})
	return out, err
}

func (s *Service) take(tx playdb.Tx, call Call, take step) (Outcome, error) {
	n, err := load(tx, call.Night)
	if err != nil {
		return Outcome{}, err
	} else if n.Group != call.Group {
		return Outcome{}, store.ErrNotFound
	}
	now := s.Tables.Now()
	isFirst, err := tx.FirstDelivery(call.Request, now)
	out := Outcome{Night: n.Night, IsRepeat: !isFirst}
	if isFirst {
		out.Refusal, err = take(tx, n.Night, now)
	}
	if err == nil && isFirst && out.Refusal == "" {
		out.Behind, err = n.save(tx, now)
	}
	return out, err
}

// Join signs a person up, or lets them in for the next game.
func (s *Service) Join(ctx context.Context, call Call) (Outcome, error) {
	return s.transact(ctx, call, func(_ playdb.Tx, n *Night, now time.Time) (Refusal, error) {
		return n.join(call.Person, now), nil
	})
}

// Start ends the sign-up, and deals the first game.
func (s *Service) Start(ctx context.Context, call Call) (Outcome, error) {
	return s.transact(ctx, call, func(tx playdb.Tx, n *Night, _ time.Time) (Refusal, error) {
		if refusal := n.mayStart(call.Person.ID); refusal != "" {
			return refusal, nil
		}
		return "", s.beginStage(tx, n)
	})
}

// ToggleGame adds a game to the end of the programme, or takes it out.
func (s *Service) ToggleGame(ctx context.Context, call Call, game string) (Outcome, error) {
	return s.transact(ctx, call, func(_ playdb.Tx, n *Night, now time.Time) (Refusal, error) {
		at := slices.Index(n.Programme.Games, game)
		switch refusal := n.mayStart(call.Person.ID); {
		case refusal != "":
			return refusal, nil
		case at < 0:
			n.Programme.Games = append(n.Programme.Games, game)
		case len(n.Programme.Games) == 1:
			return LastGame, nil
		default:
			n.Programme.Games = slices.Delete(n.Programme.Games, at, at+1)
		}
		n.rosterChanged(now)
		return "", nil
	})
}

// Leave withdraws a person. After the start, that has to be confirmed.
func (s *Service) Leave(ctx context.Context, call Call, isConfirmed bool) (Outcome, error) {
	return s.transact(ctx, call, func(tx playdb.Tx, n *Night, now time.Time) (Refusal, error) {
		switch i := n.PlayerOf(call.Person.ID); {
		case !n.IsOpen():
			return Over, nil
		case i == Nobody || n.Players[i].IsWithdrawn:
			return NotIn, nil
		case n.Phase != SigningUp && !isConfirmed:
			return Unconfirmed, nil
		default:
			return "", s.withdraw(tx, n, i, now)
		}
	})
}

// CallOff ends a night without a champion, once that is confirmed. Its running games count for nothing.
func (s *Service) CallOff(ctx context.Context, call Call, isManager, isConfirmed bool) (Outcome, error) {
	return s.transact(ctx, call, func(tx playdb.Tx, n *Night, _ time.Time) (Refusal, error) {
		switch {
		case !n.IsOpen():
			return Over, nil
		case !isManager && !n.isHost(call.Person.ID):
			return NotAllowed, nil
		case !isConfirmed:
			return Unconfirmed, nil
		}
		n.end(CalledOff)
		return "", s.cancelTables(tx, n)
	})
}

// Repost gives a night a new version, which can then be the edition of a new message.
func (s *Service) Repost(ctx context.Context, call Call) (Outcome, error) {
	return s.transact(ctx, call, func(_ playdb.Tx, n *Night, _ time.Time) (Refusal, error) {
		n.Version++
		return "", nil
	})
}

// Withdraw takes a person out of every night that goes on, for good, and returns the subjects that are behind.
// It keeps them from joining one until tx ends.
func (s *Service) Withdraw(shared *store.Tx, person string) (behind []repaint.Request, err error) {
	tx := playdb.Tx{Tx: shared}
	if err := tx.LockPerson(person); err != nil {
		return nil, err
	}
	ids, err := tx.OpenNightsOf(person)
	if err == nil && len(ids) > 0 {
		_, err = tx.OpenTablesOf(person) // for their locks, which must come before the standings of a game that ends here
	}
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		n, err := load(tx, id)
		if errors.Is(err, store.ErrDamaged) {
			continue
		} else if err != nil {
			return nil, err
		}
		now := s.Tables.Now()
		if err := s.withdraw(tx, n.Night, n.PlayerOf(person), now); err != nil {
			return nil, err
		}
		if n.Count(func(p Player) bool { return p.ID != "" && p.ID != person }) == 0 {
			n.end(Deserted) // it is about to be deleted
		}
		n.changeAll() // any board may show their name
		changed, err := n.save(tx, now)
		behind = append(behind, changed...)
		if err != nil {
			return nil, err
		}
	}
	return behind, nil
}
