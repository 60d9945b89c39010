// Package quiz is the game in which every puzzle is a question with four answers, at a table or as a daily.
package quiz

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
)

// Name is what /play and /daily call it.
const Name = "quiz"

const usualLength = 5

// game has all puzzles, since a stored quiz may ask about one that no new one would.
type game struct{ all puzzle.List }

// New returns the quiz on those of some puzzles that can be done in the head. It has no calculator.
func New(all puzzle.List) puzzle.Puzzle {
	return puzzle.Puzzle{Name: Name, Table: game{all}, Daily: game{all}}
}

func (g game) Puzzles() puzzle.List { return g.all.WithQuestions() }

func (game) Lengths() []int { return []int{usualLength, 2 * usualLength} }

// RoundFactor leaves time to read the rule too.
func (game) RoundFactor() int { return 2 }

// askAbout makes a question of each of some puzzles in turn, until it has enough.
func askAbout(puzzles puzzle.List, count int, random *rand.Rand) (questions []Question) {
	for turn := 0; len(questions) < count; turn++ {
		if asked, isAsked := Ask(puzzles[turn%len(puzzles)], random); isAsked {
			questions = append(questions, asked)
		}
	}
	return questions
}

// NewMatch asks about no puzzle twice, nor about one of the channel's last quiz, unless the theme has too few.
func (g game) NewMatch(terms playable.Terms, random *rand.Rand) playable.Match {
	pool := slices.Clone(shelf.OfTheme(g.Puzzles(), terms.Theme))
	random.Shuffle(len(pool), reflect.Swapper(pool))
	isStale := func(p puzzle.Puzzle) bool { return slices.Contains(terms.Stale, p.Name) }
	pool = slices.Concat(slices.DeleteFunc(slices.Clone(pool), isStale), pool.Where(isStale))
	return matchOf(&record{
		Format: recordFormat, Seats: terms.Seats, IsSitting: terms.IsSlow,
		Questions: askAbout(pool, cmp.Or(terms.Length, usualLength), random),
	})
}

func matchOf(r *record) playable.Match {
	if r.IsSitting {
		return sitting{match{r}}
	}
	return match{r}
}

func (g game) LoadMatch(data []byte) (playable.Match, error) {
	var stored record
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	} else if !stored.isSound() {
		return nil, errors.New("the record is of no quiz")
	}
	return matchOf(&stored), readAll(stored.Questions, g.all)
}

// IsBoard reports whether a text is that of a quiz's board, in any language.
func IsBoard(asker *locale.Voice, text string) bool {
	return slices.ContainsFunc(asker.InEveryLanguage(), func(v *locale.Voice) bool {
		return strings.Contains(text, puzzle.Heading(v, Name))
	})
}
