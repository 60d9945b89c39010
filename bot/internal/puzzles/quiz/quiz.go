package quiz

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
)

// Name is what /play calls it.
const Name = "quiz"

type game struct{ puzzles puzzle.List }

// New returns the quiz on those of some puzzles that can be done in the head. It has a Table, and nothing else.
func New(all puzzle.List) puzzle.Puzzle {
	return puzzle.Puzzle{Name: Name, Table: game{all.WithQuestions()}}
}

func (g game) Puzzles() puzzle.List { return g.puzzles }

// RoundFactor leaves time to read the rule too.
func (game) RoundFactor() int { return 2 }

// NewMatch asks about no puzzle twice, unless the theme has too few.
func (g game) NewMatch(terms playable.Terms, random *rand.Rand) playable.Match {
	pool, m := shelf.OfTheme(g.puzzles, terms.Theme), &record{Format: recordFormat, Seats: terms.Seats}
	order := random.Perm(len(pool))
	for round, turn := 0, 0; round < rounds; turn++ {
		if asked, isAsked := Ask(pool[order[turn%len(order)]], random); isAsked {
			m.Questions[round] = asked
			round++
		}
	}
	return match{m, g.puzzles}
}

func (g game) LoadMatch(data []byte) (playable.Match, error) {
	m := match{&record{}, g.puzzles}
	if err := json.Unmarshal(data, m.record); err != nil {
		return nil, err
	} else if !m.isSound() {
		return nil, errors.New("the record is of no quiz")
	}
	for round := range m.Questions {
		if _, err := m.read(round); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// IsBoard reports whether a text is that of a quiz's board, in any language.
func IsBoard(asker *locale.Voice, text string) bool {
	return slices.ContainsFunc(asker.InEveryLanguage(), func(v *locale.Voice) bool {
		return strings.Contains(text, puzzle.Heading(v, Name))
	})
}
