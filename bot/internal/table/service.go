// Package table runs lobbies, rounds, deadlines and rematches. It knows no particular game.
//
// The database is the only state: every request loads its table, applies any
// deadline that has passed, acts, commits, and only then answers.
package table

import (
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/locale"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/view"
)

const (
	maxSeats  = 8
	maxHosted = 5
	maxMissed = 2
	// lobbyLife is within a token's life, so that the board can still say that it closed.
	lobbyLife = 10 * time.Minute
)

// Service answers everything about tables.
type Service struct {
	Games     view.Games
	Store     *store.Store
	Editor    chat.Editor
	Catalogue *locale.Catalogue
	Uptime    *Uptime
	Log       *slog.Logger
	Now       func() time.Time
	// Random returns a generator for one request's own use.
	Random func() *rand.Rand
	Round  time.Duration
	// Ended runs inside the transaction that ends a game. It returns rating changes by person.
	Ended func(tx *store.Tx, league store.League, people []Finisher) (map[string]RatingChange, error)
}

// Finisher is how a person's game ended.
type Finisher struct {
	store.Seat
	Place    int
	Won      bool
	Quit     bool // left, timed out or never moved
	Complete bool // played to the end, so that Points can be a personal best
	Points   int
}

// RatingChange is what a game did to a rating. It is stored with the table.
type RatingChange struct {
	Before      int  `json:"before"`
	After       int  `json:"after"`
	Provisional bool `json:"provisional,omitempty"`
}

// Play returns /play.
func (s *Service) Play() chat.Command {
	opponent := chat.Option{Name: "opponent", About: "option.opponent.about", Type: chat.PersonOption}
	return chat.Command{Name: "play", Options: []chat.Option{s.Games.Option(true), opponent}, Handle: s.play}
}

// Board returns /board.
func (s *Service) Board() chat.Command {
	return chat.Command{Name: "board", Options: []chat.Option{s.Games.Option(false)}, Handle: s.findBoard}
}

// Routes answers the controls of boards.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{pressRoute: {Handle: s.press}, formRoute: {Handle: s.openForm, OpensForm: true}}
}
