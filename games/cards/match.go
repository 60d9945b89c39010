package cards

import (
	"math/rand/v2"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/record"
)

// Match is cards at a table: everyone plays the same hidden deck, and picks a Choice each round.
// A new table plays a Contest, so a Match comes only from a stored table.
type Match struct {
	game Game
	runs []*Run
}

// Game is the deal. Draws after the current round are secret until the match ends.
func (m *Match) Game() Game { return m.game }

// Run returns a copy of a seat's play so far.
func (m *Match) Run(seat int) *Run {
	run, _ := m.game.replay(m.runs[seat].Choices())
	return run
}

// Round implements games.Match.
func (m *Match) Round() int {
	played := 0
	for _, run := range m.runs {
		played = max(played, len(run.steps))
	}
	return played + 1
}

// Turn implements games.Match.
func (m *Match) Turn(seat int) games.Turn {
	switch run := m.runs[seat]; {
	case run.Over(), run.Round() < m.Round():
		return games.Done
	case run.coins == 0:
		return games.Forced
	default:
		return games.Free
	}
}

// Legal implements games.Match.
func (m *Match) Legal(seat int, move games.Move) bool {
	return m.Turn(seat) != games.Done && m.runs[seat].Allows(Choice(move))
}

// Play implements games.Match.
func (m *Match) Play(moves map[int]games.Move, _ *rand.Rand) {
	round := m.Round()
	for seat, run := range m.runs {
		if move, moved := moves[seat]; moved && run.Round() == round {
			run.Choose(Choice(move))
		}
	}
}

// Fallback implements games.Match: an absent player keeps only what completes a pair.
func (m *Match) Fallback(seat int, _ *rand.Rand) games.Move {
	return games.Move(m.runs[seat].keepPairs())
}

// Score implements games.Match: the round reached, then the coins left.
func (m *Match) Score(seat int) games.Score {
	return games.Score{Points: m.runs[seat].Round(), TieBreak: m.runs[seat].coins}
}

type storedMatch struct {
	storedGame
	Choices [][]Choice `json:"choices"`
}

// MarshalJSON implements games.Match.
func (m *Match) MarshalJSON() ([]byte, error) {
	stored := storedMatch{storedGame: storedGame{m.game.coins, m.game.deck}}
	for _, run := range m.runs {
		stored.Choices = append(stored.Choices, run.Choices())
	}
	return record.Encode(stored)
}

// LoadMatch reads what Match.MarshalJSON wrote.
func LoadMatch(data []byte) (*Match, error) {
	stored, err := record.Decode[storedMatch](data)
	if err != nil {
		return nil, err
	}
	game, err := stored.game()
	if err != nil {
		return nil, err
	}
	m := &Match{game: game}
	for _, choices := range stored.Choices {
		run, legal := m.game.replay(choices)
		if !legal {
			return nil, record.ErrInvalid
		}
		m.runs = append(m.runs, run)
	}
	return m, nil
}
