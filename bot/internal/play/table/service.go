// Package table stores tables, and carries out each action on one in a single transaction.
// It knows no particular game, and nothing of Discord. Package rules says what an action does.
package table

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/starshot/starshot/bot/internal/play/deadline"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Service keeps the tables. The database is its only state, so any copy of the bot can serve any table.
type Service struct {
	Games   map[string]Game
	Store   playdb.DB
	Contact *deadline.Contact
	Now     func() time.Time
	// Random returns a generator for one action's own use.
	Random    func() *rand.Rand
	Listeners []Listener
	Follower  Follower
}

// Result is how a game ended.
type Result struct {
	Table, Group, Game string
	IsRated            bool
	People             []rules.Finisher
	EndedAt            time.Time
}

// Listener runs inside the transaction that ends a game. It returns any rating changes, by person.
type Listener func(tx *store.Tx, result Result) (map[string]rules.RatingChange, error)

// Call is who asks for something at a table.
type Call struct {
	// Request is the same if the call is delivered again, which then changes nothing.
	Request string
	Table   string
	// Group must be the table's, which keeps one group's tables out of another's sight.
	Group     string
	Person    rules.Person
	CanAttach bool
	// PostIn is the call's channel, if the bot may post there unasked.
	PostIn string
}

// Outcome is all that came of a call.
type Outcome struct {
	*Table
	// Effect includes what the deadline did, which counts even if the action is refused.
	rules.Effect
	Refusal  rules.Refusal
	IsRepeat bool
	// LacksBoard is set for a rematch whose first board has had time to land, and has not.
	LacksBoard bool
	// Announces is set for the one call that has claimed a RoundPost.
	Announces *store.Post
	// Muted are those at the table whom a fresh board or an invitation must not ping.
	Muted []string
	// Messages show the table, as it was before the call.
	Messages []store.Message
	// Behind are the subjects that the call has changed.
	Behind []repaint.Request
}

func (s *Service) moment() rules.Moment { return rules.Moment{Now: s.Now(), Random: s.Random()} }

func (s *Service) loadFor(tx playdb.Tx, call Call) (*Table, error) {
	t, err := s.decode(tx.Table(call.Table))
	if err == nil && t.Group != call.Group {
		return nil, store.ErrNotFound
	}
	return t, err
}

// Find reads a table of any group.
func (s *Service) Find(ctx context.Context, id string) (*Table, error) {
	return store.Get(ctx, s.Store, func(tx playdb.Tx) (*Table, error) { return s.decode(tx.Table(id)) })
}

// Look reads a table and its messages. It changes nothing, and so applies no deadline.
func (s *Service) Look(ctx context.Context, call Call) (out Outcome, err error) {
	err = s.Store.Read(ctx, func(tx playdb.Tx) (err error) {
		out.Table, err = s.loadFor(tx, call)
		if err == nil {
			out.Messages, err = tx.Messages(out.Subject())
		}
		return err
	})
	return out, err
}

// Act carries out an action. It is committed when Act returns.
func (s *Service) Act(ctx context.Context, call Call, action rules.Action) (Outcome, error) {
	return s.transactAndAnnounce(ctx, call, maySeat(action),
		func(_ playdb.Tx, t *Table, m rules.Moment) (rules.Effect, rules.Refusal, error) {
			effect, refusal := t.Apply(action, m)
			return effect, refusal, nil
		})
}

// maySeat reports whether an action can give somebody a seat, as a move in a relaxed lobby does.
func maySeat(action rules.Action) bool {
	switch a := action.(type) {
	case rules.Join, rules.ToggleQueue:
		return true
	case rules.Move:
		return a.Round == 0
	case rules.Draft:
		return a.Round == 0
	}
	return false
}

// Repost gives a table a new version, which can then be the edition of a new board.
func (s *Service) Repost(ctx context.Context, call Call) (Outcome, error) {
	return s.transactAndAnnounce(ctx, call, false,
		func(_ playdb.Tx, _ *Table, _ rules.Moment) (rules.Effect, rules.Refusal, error) {
			return rules.Effect{Changed: true}, "", nil
		})
}

// step is the part of a call that differs. If it refuses, it has changed nothing.
type step func(playdb.Tx, *Table, rules.Moment) (rules.Effect, rules.Refusal, error)

// transact locks a table, applies its deadline, takes the step unless the call is a repeat, and commits.
func (s *Service) transact(ctx context.Context, call Call, takesSeat bool, take step) (out Outcome, err error) {
	err = s.Store.Write(ctx, func(tx playdb.Tx) (err error) {
		out = (Outcome{})
		if takesSeat {
			// Otherwise /forget could miss the new seat, and then take only its name.
			if err := tx.LockPerson(call.Person.ID); err != nil {
				return err
			}
		}
		out.Table, err = s.loadFor(tx, call)
		if err != nil {
			return err
		}
		out.Messages, err = tx.Messages(out.Subject())
		if err != nil {
			return err
		}
		m := s.moment()
		next := out.Next
		expired, err := s.applyDeadline(tx, out.Table, m)
		if err != nil {
			return err
		}
		isFirst, err := tx.FirstDelivery(call.Request, m.Now)
		out.IsRepeat = !isFirst
		if isFirst {
			out.Effect, out.Refusal, err = take(tx, out.Table, m)
		}
		out.Changed, out.Ended = out.Changed || expired.Changed, out.Ended || expired.Ended
		out.OpensRound = out.OpensRound || expired.OpensRound
		if err != nil || !out.Changed && !out.Drafted && out.Next == next {
			return err
		}
		if i := out.SeatOf(call.Person.ID); i >= 0 {
			out.Seats[i].Name = call.Person.Name
		}
		out.CanAttach = call.CanAttach
		out.Behind, err = s.saveAndTell(tx, out.Table, out.Effect, call.Person.ID, m.Now)
		return err
	})
	return out, err
}

// Newest returns the id of a person's table in a channel, an open one before any other. An empty game is any.
func (s *Service) Newest(ctx context.Context, person, channel, game string) (string, error) {
	return store.Get(ctx, s.Store, func(tx playdb.Tx) (string, error) { return tx.NewestTable(person, channel, game) })
}
