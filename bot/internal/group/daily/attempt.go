package daily

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/store"
)

const stateFormat = 1

type attempt struct {
	row groupdb.Attempt
	state
	game      puzzle.Puzzle
	challenge playable.Challenge
}

// state is the stored JSON. It holds its own copy of the puzzle, so that practice works like any day.
type state struct {
	Format int             `json:"v"`
	Serial int             `json:"serial,omitempty"` // counts practice puzzles
	Puzzle json.RawMessage `json:"puzzle"`
	// Begun is the day on which the current try began.
	Begun groupdb.Day    `json:"begun"`
	Tries []playable.Try `json:"tries,omitempty"`
	Draft playable.Try   `json:"draft,omitempty"`
	// Shared is set once a post of the result has landed.
	Shared bool `json:"shared,omitempty"`
}

func isOver(o groupdb.Outcome) bool { return o.Solved || o.Scored.Valid || o.Tries >= maxTries }

func (a *attempt) over() bool { return isOver(a.row.Outcome) }

// finish adds a whole try. A puzzle that is scored counts as solved with any points.
func (a *attempt) finish(try playable.Try) {
	a.Tries = append(a.Tries, try)
	a.Draft = nil
	switch challenge := a.challenge.(type) {
	case playable.Scored:
		a.row.Scored = sql.Null[int]{V: challenge.Points(try), Valid: true}
		a.row.Solved = a.row.Scored.V > 0
	case playable.Solvable:
		a.Draft = challenge.NextDraft(try)
		a.row.Solved = challenge.IsSolvedBy(try)
	}
}

// stage changes with each try and each practice puzzle, so that an old control cannot spend a try.
func (a *attempt) stage() int { return a.Serial*(maxTries+1) + len(a.Tries) }

// takes reports whether a control belongs to the try that is being made.
func (a *attempt) takes(c control) bool { return !a.over() && c.Stage == a.stage() }

func load(tx groupdb.Tx, person string, day groupdb.Day, game puzzle.Puzzle) (*attempt, error) {
	row, err := tx.Attempt(person, day, game.Name)
	if err != nil {
		return nil, err
	}
	a := &attempt{row: row, game: game}
	if err = json.Unmarshal([]byte(row.State), &a.state); err == nil && a.Format != stateFormat {
		err = fmt.Errorf("format %d", a.Format)
	}
	if err == nil {
		a.challenge, err = game.Daily.LoadChallenge(a.Puzzle)
	}
	if err != nil {
		return nil, fmt.Errorf("%w (an attempt at %s: %w)", store.ErrDamaged, game.Name, err)
	}
	return a, nil
}

func (a *attempt) save(tx groupdb.Tx) error {
	encoded, err := json.Marshal(a.state)
	if err != nil {
		return err
	}
	a.row.State, a.row.Tries = string(encoded), len(a.Tries)
	return tx.SaveAttempt(a.row)
}

// begin starts an attempt at a day's puzzle, or at a fresh one for practice.
func (s *Service) begin(
	tx groupdb.Tx, person string, day groupdb.Day, game puzzle.Puzzle, serial int,
) (*attempt, error) {
	stored, err := s.puzzleOf(tx, day, game)
	if err != nil {
		return nil, err
	}
	a := &attempt{row: groupdb.Attempt{UserID: person, Day: day, Game: game.Name}, game: game,
		state: state{Format: stateFormat, Serial: serial, Puzzle: stored, Begun: day}}
	a.challenge, err = game.Daily.LoadChallenge(stored)
	if err != nil {
		return nil, err
	}
	return a, a.save(tx)
}

func (s *Service) puzzleOf(tx groupdb.Tx, day groupdb.Day, game puzzle.Puzzle) ([]byte, error) {
	stored, err := tx.Puzzle(day, game.Name)
	if !errors.Is(err, store.ErrNotFound) {
		return []byte(stored), err
	}
	fresh, err := game.Daily.NewChallenge(s.Random()).MarshalJSON()
	if err != nil || day == groupdb.Practice {
		return fresh, err
	}
	// Another copy of the bot may be offering one too. The first stands.
	if err := tx.OfferPuzzle(day, game.Name, string(fresh)); err != nil {
		return nil, err
	}
	stored, err = tx.Puzzle(day, game.Name)
	return []byte(stored), err
}
