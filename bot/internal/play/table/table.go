package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/games"
)

const stateFormat = 1

// Table is a stored table: its rules' state, where it stands, and what it belongs to.
type Table struct {
	rules.Table
	Details
	ID, Game, Group, Channel, Language string
	// Night is the one that owns the table, if any.
	Night string
	// Version rises with each change that a board shows.
	Version int

	posts posts
	row   playdb.Table // as it was loaded
}

// Details are stored as JSON, with the seats.
type Details struct {
	Series          int    `json:"series"`         // which game of its series this is, from 1
	Next            string `json:"next,omitempty"` // the rematch
	CanAttach       bool   `json:"attach,omitempty"`
	IsForcedPrivate bool   `json:"unseen,omitempty"` // so only its host sees it
	// IsPrivate is set at a night whose players each need a private board.
	IsPrivate bool `json:"private,omitempty"`
}

type state struct {
	Format int          `json:"v"`
	Seats  []rules.Seat `json:"seats"`
	// Queue is how many of the stored seats, the last ones, are of people who wait for the next game.
	Queue   int           `json:"queue,omitempty"`
	Showing rules.Showing `json:"relaxed,omitzero"`
	Posts   posts         `json:"posts,omitzero"`
	Break   rules.Break   `json:"break,omitzero"`
	rules.Options
	Details
}

// Subject is that of the public messages that show the table.
func (t *Table) Subject() repaint.Subject {
	if t.Night != "" {
		return playdb.NightSubject(t.Night)
	}
	return playdb.TableSubject(t.ID)
}

// Repaint asks for the table's messages to be edited.
func (t *Table) Repaint() repaint.Request {
	if t.Pace.IsSlow {
		return repaint.Request{Subject: t.Subject(), Urgency: repaint.Slow}
	}
	return repaint.Request{Subject: t.Subject(), Urgency: repaint.Live}
}

// Game is what a table needs of one.
type Game struct {
	Deal func(terms rules.Terms, random *rand.Rand) games.Match
	Load func(stored []byte) (games.Match, error)
	// RoundFactor is the length of its rounds, as a multiple of the usual.
	RoundFactor int
}

// tableOf fills in what a row has in its columns.
func tableOf(row playdb.Table) *Table {
	return &Table{
		ID: row.ID, Game: row.Game, Night: row.Night, Group: row.Group, Channel: row.Channel, Language: row.Language,
		Version: row.Version, row: row,
		Table: rules.Table{
			Phase: rules.Phase(row.Phase), Pace: rules.PaceOf(row.IsRelaxed), RoundLength: row.Round, Due: row.Due,
			IsAtNight: row.Night != "",
		},
	}
}

// decode takes the results of loading a row.
func (s *Service) decode(row playdb.Table, err error) (*Table, error) {
	if err != nil {
		return nil, err
	}
	t := tableOf(row)
	if err := t.decodeState(s.Games); err != nil {
		return nil, fmt.Errorf("%w (table %s: %s)", store.ErrDamaged, row.ID, err.Error())
	}
	return t, nil
}

func (t *Table) decodeState(known map[string]Game) (err error) {
	game, isKnown := known[t.Game]
	if !isKnown {
		return errors.New("its game is unknown")
	}
	var stored state
	if err := json.Unmarshal([]byte(t.row.State), &stored); err != nil {
		return err
	}
	if stored.Format != stateFormat || stored.Queue < 0 || len(stored.Seats)+stored.Queue != len(t.row.Seats) {
		return fmt.Errorf("format %d, with %d of %d seats", stored.Format, len(t.row.Seats), len(stored.Seats))
	}
	t.Seats = stored.Seats
	t.Details = stored.Details
	t.Deal = game.Deal
	t.Showing = stored.Showing
	t.posts = stored.Posts
	t.Break = stored.Break
	t.Options = stored.Options
	for i, seat := range t.row.Seats {
		if person := (rules.Person{ID: seat.UserID, Name: seat.Name}); i < len(t.Seats) {
			t.Seats[i].Person = person
		} else if person.ID != "" { // not forgotten since
			t.Queue = append(t.Queue, person)
		}
	}
	if t.row.Match != "" {
		t.Match, err = game.Load([]byte(t.row.Match))
	}
	return err
}

// save stores a table after an action, and tells the listeners if that ended its game.
func (s *Service) save(tx playdb.Tx, t *Table, effect rules.Effect, now time.Time) error {
	if effect.Ended {
		if err := s.announce(tx, t, now); err != nil {
			return err
		}
	}
	if effect.Changed {
		t.Version++
	}
	if t.AwaitsBoard && t.posts.Round != t.Round() {
		t.posts.Round, t.posts.RoundSince = t.Round(), t.Version
	}
	row, err := t.encode()
	if err == nil {
		err = tx.SaveTable(t.row, row, now)
	}
	t.row = row
	if err == nil && t.AwaitsBoard && t.posts.Channel != "" {
		_, err = tx.OwePost(t.post(RoundPost, t.Round()), now)
	}
	if err != nil || !effect.Changed || t.Night != "" {
		return err
	}
	return tx.MarkChanged(store.Change{Request: t.repaintAfter(effect), Version: t.Version, HasEnded: !t.IsOpen()}, now)
}

func (t *Table) repaintAfter(effect rules.Effect) repaint.Request {
	if effect.OpensRound {
		return repaint.Request{Subject: t.Subject(), Urgency: repaint.Hiding}
	}
	return t.Repaint()
}

func (s *Service) announce(tx playdb.Tx, t *Table, now time.Time) error {
	result := Result{Table: t.ID, Group: t.Group, Game: t.Game, People: t.Finishers(), EndedAt: now}
	// If everybody timed out, there is nobody to lose to.
	result.IsRated = !t.IsUnrated && slices.ContainsFunc(result.People, func(f rules.Finisher) bool {
		return !t.Seats[t.SeatOf(f.ID)].TimedOut()
	})
	for _, listen := range s.Listeners {
		changes, err := listen(tx.Tx, result)
		if err != nil {
			return err
		}
		for person, change := range changes {
			t.Seats[t.SeatOf(person)].Rating = &change
		}
	}
	return nil
}

func (t *Table) encode() (playdb.Table, error) {
	row := t.row
	row.Version = t.Version
	row.Phase = string(t.Phase)
	row.Host = t.Host()
	row.Due = t.Due
	row.Seats = slices.Grow([]store.Person(nil), len(t.Seats))
	for _, seat := range t.Seats {
		row.Seats = append(row.Seats, store.Person{UserID: seat.ID, Name: seat.Name})
	}
	for _, person := range t.Queue {
		row.Seats = append(row.Seats, store.Person{UserID: person.ID, Name: person.Name})
	}
	row.PostAt = t.reminderAt()
	if t.Night != "" {
		row.Host = "" // it counts toward nobody's limit
	}
	encoded, err := json.Marshal(
		state{stateFormat, t.Seats, len(t.Queue), t.Showing, t.posts, t.Break, t.Options, t.Details})
	row.State = string(encoded)
	if err != nil || t.Match == nil {
		return row, err
	}
	encoded, err = t.Match.MarshalJSON()
	row.Match = string(encoded)
	return row, err
}
