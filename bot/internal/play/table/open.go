package table

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// MaxHosted is how many open tables one person may host.
const MaxHosted = 5

// Refusals that take more than one table to know.
const (
	TooMany       rules.Refusal = "too_many"
	RematchExists rules.Refusal = "rematch_exists"
)

// Spec describes a new table.
type Spec struct {
	// ID is unique to whatever asks for the table, so that asking again finds it and opens no second.
	ID                       string
	Group, Channel, Language string
	Game                     string
	Host                     rules.Person
	// Night is the one that owns the table, if any.
	Night string
	// Guests are the computers, and the people who are awaited.
	Guests []rules.Seat
	// Round is the usual length of one, which the game may multiply.
	Round   time.Duration
	Pace    rules.Pace
	Options rules.Options
	// PostIn is the channel, if the bot may post there unasked.
	PostIn string
	Details
}

// Open opens a lobby. If it refuses, the outcome has no table.
func (s *Service) Open(ctx context.Context, spec Spec) (out Outcome, err error) {
	people := []string{spec.Host.ID}
	for _, guest := range spec.Guests {
		if guest.ID != "" {
			people = append(people, guest.ID)
		}
	}
	slices.Sort(people)
	err = s.Store.Write(ctx, func(tx playdb.Tx) (err error) {
		for _, person := range people {
			if err := tx.LockPerson(person); err != nil {
				return err
			}
		}
		out, err = s.open(tx, spec, s.moment())
		return err
	})
	return out, err
}

func (s *Service) newTable(spec Spec) *Table {
	game := s.Games[spec.Game]
	t := tableOf(playdb.Table{
		ID: spec.ID, Game: spec.Game, Night: spec.Night, Group: spec.Group, Channel: spec.Channel, Language: spec.Language,
		Phase: string(rules.Lobby), IsRelaxed: spec.Pace == rules.Relaxed(),
		Round: cmp.Or(spec.Pace.Round, spec.Round*time.Duration(game.RoundFactor)),
	})
	t.Seats = slices.Clone(spec.Guests)
	t.Details = spec.Details
	t.Deal = game.Deal
	t.posts.Channel = spec.PostIn
	t.Options = spec.Options
	for i := range t.Seats {
		t.Seats[i].Invited = t.Pace.LobbyIsRound && t.Series == 1
	}
	return t
}

// noteStale has a new table avoid the questions of its channel's last game of the same kind.
func (s *Service) noteStale(tx playdb.Tx, t *Table) error {
	t.Stale = nil
	stored, err := tx.LastMatchIn(t.Channel, t.Game)
	if err != nil {
		return store.UnlessMissing(err)
	}
	last, _ := s.Games[t.Game].Load([]byte(stored)) // a damaged one has nothing to avoid
	if asker, asks := last.(interface{ Asked() []string }); asks {
		t.Stale = asker.Asked()
	}
	return nil
}

func (s *Service) open(tx playdb.Tx, spec Spec, m rules.Moment) (Outcome, error) {
	if t, err := s.decode(tx.Table(spec.ID)); !errors.Is(err, store.ErrNotFound) {
		return Outcome{Table: t, IsRepeat: true}, err
	}
	if hosted, err := tx.Hosted(spec.Host.ID); err != nil || len(hosted) >= MaxHosted {
		return Outcome{Refusal: TooMany}, err
	}
	t := s.newTable(spec)
	t.Touched = m.Now
	if err := s.noteStale(tx, t); err != nil {
		return Outcome{}, err
	}
	effect, refusal := t.Apply(rules.Join{Person: spec.Host}, m)
	if refusal != "" {
		return Outcome{Refusal: refusal}, nil
	}
	if err := tx.AddTable(t.row, m.Now); err != nil {
		return Outcome{}, err
	}
	if err := s.save(tx, t, effect, m.Now); err != nil {
		return Outcome{}, err
	}
	muted, err := t.muted(tx)
	return Outcome{Table: t, Effect: effect, Muted: muted}, err
}

// Rematch opens the one sequel of a finished table, or joins it.
// spec describes it, apart from its guests and its series.
// If that works, next has the sequel. If not, finished has the refusal.
func (s *Service) Rematch(
	ctx context.Context, call Call, spec func(finished *Table) Spec,
) (finished, next Outcome, err error) {
	finished, err = s.transact(ctx, call, true,
		func(tx playdb.Tx, t *Table, m rules.Moment) (_ rules.Effect, _ rules.Refusal, err error) {
			next = (Outcome{})
			if t.Phase != rules.Finished {
				return rules.Effect{}, rules.NotStarted, nil
			}
			sequel, err := s.decode(tx.Table(t.Next))
			switch {
			case err == nil && sequel.Phase != rules.Closed:
				next, err = s.joinRematch(tx, sequel, call.Person, m)
			case err == nil, errors.Is(err, store.ErrNotFound):
				again := spec(t)
				again.Guests = t.Sequel(call.Person.ID)
				again.Series = t.Series + 1
				again.Pace = t.Pace
				again.Options = t.Options
				next, err = s.open(tx, again, m)
				if next.Table != nil {
					t.Next = next.ID
				}
			}
			return rules.Effect{}, next.Refusal, err
		})
	return finished, next, err
}

func (s *Service) joinRematch(tx playdb.Tx, t *Table, person rules.Person, m rules.Moment) (Outcome, error) {
	messages, err := tx.Messages(t.Subject())
	if err != nil {
		return Outcome{}, err
	}
	lacksBoard := len(messages) == 0 && t.Phase == rules.Lobby &&
		m.Now.Sub(t.Due.Add(-t.Pace.LobbyLife)) >= repaint.AnswerTime
	muted, err := t.muted(tx)
	if err != nil {
		return Outcome{}, err
	}
	effect, refusal := t.Apply(rules.Join{Person: person}, m)
	if refusal == rules.Full {
		return Outcome{Refusal: refusal}, nil
	} else if refusal != "" && !lacksBoard {
		return Outcome{Refusal: RematchExists}, nil
	}
	return Outcome{
		Table: t, Effect: effect, Messages: messages,
		Behind: []repaint.Request{t.repaintAfter(effect)}, LacksBoard: lacksBoard, Muted: muted,
	}, s.save(tx, t, effect, m.Now)
}

// Forget makes a person leave every open table that can be read, and then erases them.
// It keeps them from taking a seat until the transaction ends.
func (s *Service) Forget(shared *store.Tx, person string) ([]repaint.Request, error) {
	tx := playdb.Tx{Tx: shared}
	if err := tx.LockPerson(person); err != nil {
		return nil, err
	}
	ids, err := tx.OpenTablesOf(person)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		t, err := s.decode(tx.Table(id))
		if err == nil {
			m := s.moment()
			effect, _ := t.Apply(rules.Withdraw{Person: person}, m) // a refusal means that their part is over already
			err = s.save(tx, t, effect, m.Now)
		}
		if err != nil && !errors.Is(err, store.ErrDamaged) {
			return nil, err
		}
	}
	return tx.Forget(person, s.Now())
}
