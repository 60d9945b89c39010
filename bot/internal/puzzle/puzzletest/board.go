// Package puzzletest checks what all puzzles have in common.
package puzzletest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

const (
	phoneColumns = 38
	scoreColumns = 24
	promptLines  = 6 // with the spoils
)

// Name gives the seats names of six letters: Seat-A, Seat-B and so on.
func Name(seat int) string { return "Seat-" + string(rune('A'+seat)) }

// Catalogue loads the words of a puzzle.
func Catalogue(t *testing.T, p puzzle.Puzzle) *locale.Catalogue {
	t.Helper()
	catalogue, err := locale.Load(p.Words)
	if err != nil {
		t.Fatal(err)
	}
	return catalogue
}

// playRound has computers move for every seat.
func playRound(m playable.Match, seats int, level games.Level, random *rand.Rand) {
	moves := map[int]games.Move{}
	for seat := range seats {
		moves[seat] = m.Computer(seat, level, random)
	}
	m.Play(moves, random)
}

// FitsAPhone asserts that the words of running matches keep to the room that a board has for them.
func FitsAPhone(t *testing.T, p puzzle.Puzzle) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for _, v := range Catalogue(t, p).Voices() {
		for i := range 300 {
			seats := 2 + 3*(i%3)
			m := p.Table.NewMatch(playable.Terms{Seats: seats}, random)
			for m.Turn(0) != games.Done {
				checkRoom(t, v, m, seats)
				playRound(m, seats, games.Easy, random)
			}
		}
	}
}

func checkRoom(t *testing.T, v *locale.Voice, m playable.Match, seats int) {
	t.Helper()
	fits := func(text string, columns, lines int) {
		t.Helper()
		if strings.Contains(text, locale.Missing) || wrappedLines(text, columns) > lines {
			t.Fatalf("%q does not fit %d lines of %d columns", text, lines, columns)
		}
	}
	narrator := narratorOf(t, m)
	fits(narrator.News(v, Name), phoneColumns, 1)
	fits(narrator.Spoils(v, Name)+"\n"+m.Prompt(v, Name), phoneColumns, promptLines)
	for seat := range seats {
		score, _ := m.Line(v, seat, false)
		fits(score, scoreColumns, 1)
	}
}

func narratorOf(t *testing.T, m playable.Match) playable.Narrator {
	t.Helper()
	narrator, ok := m.(playable.Narrator)
	if !ok {
		t.Fatalf("%T is no narrator", m)
	}
	return narrator
}

func wrappedLines(markdown string, room int) (lines int) {
	for line := range strings.Lines(strings.NewReplacer("**", "", "`", "").Replace(markdown)) {
		used := room
		for word := range strings.FieldsSeq(line) {
			used += 1 + format.Columns(word)
			if used > room {
				lines++
				used = format.Columns(word)
			}
		}
	}
	return lines
}

// MarginsTakeAFifth asserts that about a fifth of the duels between normal computers are close, and a fifth routs.
func MarginsTakeAFifth(t *testing.T, game playable.TableGame) {
	t.Helper()
	const duels = 2000
	random := rand.New(rand.NewPCG(1, 2))
	narrow, rout := narratorOf(t, game.NewMatch(playable.Terms{Seats: 2}, random)).Margins()
	finishes := map[string]int{"close": 0, "routs": 0}
	for range duels {
		m := game.NewMatch(playable.Terms{Seats: 2}, random)
		for m.Turn(0) != games.Done {
			playRound(m, 2, games.Normal, random)
		}
		gap := m.Score(0).Points - m.Score(1).Points
		if lead := max(gap, -gap); lead >= rout {
			finishes["routs"]++
		} else if lead > 0 && lead <= narrow {
			finishes["close"]++
		}
	}
	for kind, count := range finishes {
		if percent := 100 * count / duels; percent < 13 || percent > 27 {
			t.Errorf("%d%% of duels are %s", percent, kind)
		}
	}
}
