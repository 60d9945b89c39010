// Package matchtest holds the checks that every game's Match and parser must pass.
package matchtest

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/starshot/starshot/games"
)

// New starts a match of one game.
type New func(seats int, random *rand.Rand) games.Match

// Random returns a seeded generator.
func Random(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 2026)) }

// Round plays one round among computers, and reports false if the match was over.
func Round(m games.Match, levels []games.Level, random *rand.Rand) bool {
	moves := map[int]games.Move{}
	for seat, level := range levels {
		if m.Turn(seat) != games.Done {
			moves[seat] = m.Computer(seat, level, random)
		}
	}
	if len(moves) > 0 {
		m.Play(moves, random)
	}
	return len(moves) > 0
}

// Ladder checks that each level beats the one below, over 5,000 matches of two in the exhaustive run.
// A plain run plays only the first sample of them, which must be larger the closer a game's levels are.
func Ladder(t *testing.T, start New, sample int) {
	t.Helper()
	matches := Size(0, sample, 5000)
	if matches == 0 {
		t.Skip("too few matches would prove nothing")
	}
	for _, pairing := range []struct {
		name   string
		levels []games.Level
		floor  float64
	}{
		{"normal against easy", []games.Level{games.Normal, games.Easy}, 0.55},
		{"hard against normal", []games.Level{games.Hard, games.Normal}, 0.55},
		{"hard against easy", []games.Level{games.Hard, games.Easy}, 0.62},
	} {
		random, taken := Random(1), 0.0
		for range matches {
			m := start(2, random)
			for playing := true; playing; {
				playing = Round(m, pairing.levels, random)
			}
			taken += float64(m.Score(0).Compare(m.Score(1))+1) / 2 / float64(matches)
		}
		t.Logf("%s: %.1f%% of %d", pairing.name, 100*taken, matches)
		if taken < pairing.floor {
			t.Errorf("%s takes %.3f, want at least %.2f", pairing.name, taken, pairing.floor)
		}
	}
}

// Contract checks that computers and fallbacks move legally, that a seat without
// a move stays out, that the match ends, and that it loads back equal at every point.
func Contract(t *testing.T, start New, load func([]byte) (games.Match, error)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		random, seats := Random(rapid.Uint64().Draw(t, "seed")), rapid.IntRange(2, 8).Draw(t, "seats")
		m, left := start(seats, random), map[int]bool{}
		for {
			stored, _ := m.MarshalJSON()
			loaded, err := load(stored)
			if err != nil {
				t.Fatalf("%s does not load: %v", stored, err)
			}
			if again, _ := loaded.MarshalJSON(); string(again) != string(stored) || loaded.Round() != m.Round() {
				t.Fatalf("stored %s, loaded %s", stored, again)
			}
			moves := map[int]games.Move{}
			for seat := range seats {
				score, turn := loaded.Score(seat), loaded.Turn(seat)
				if score != m.Score(seat) || turn != m.Turn(seat) || left[seat] && turn != games.Done {
					t.Fatalf("seat %d of %s: score %v, turn %v, left %v", seat, stored, score, turn, left[seat])
				}
				if m.Turn(seat) == games.Done {
					continue
				}
				switch level := games.Level(rapid.IntRange(0, 4).Draw(t, "level")); {
				case level > games.Hard:
					left[seat] = true
					continue
				case level < games.Easy:
					moves[seat] = m.Fallback(seat, random)
				default:
					moves[seat] = m.Computer(seat, level, random)
				}
				if !m.Legal(seat, moves[seat]) || m.Legal(seat, -1) || m.Legal(seat, 1<<50) {
					t.Fatalf("seat %d of %s: Legal is wrong about %d, -1 or 1<<50", seat, stored, moves[seat])
				}
			}
			if len(moves) == 0 {
				return
			}
			round := m.Round()
			m.Play(moves, random)
			if m.Round() != round+1 || round > 8 {
				t.Fatalf("round %d was followed by %d", round, m.Round())
			}
		}
	})
	for _, damaged := range []string{``, `{"v":2,"body":null}`, `{"v":1,"body":"x"}`} {
		if _, err := load([]byte(damaged)); err == nil {
			t.Errorf("%q loads", damaged)
		}
	}
}

// Refusal is a bad input and the error that it must get.
type Refusal = struct {
	Input string
	Kind  games.Kind
	Pos   int
}

// Refuses checks each input's kind and position.
func Refuses[T any](t *testing.T, parse func(string) (T, error), refusals []Refusal) {
	t.Helper()
	for _, want := range refusals {
		_, err := parse(want.Input)
		if got, ok := errors.AsType[*games.InputError](err); !ok || got.Kind != want.Kind || got.Pos != want.Pos {
			t.Errorf("%.60q: got %v, want %s at %d", want.Input, err, want.Kind, want.Pos)
		}
	}
}

// Fuzz checks that a parser either points into its input, or returns something
// that reads back the same, from its printed form and with a comment behind it.
func Fuzz[T any](f *testing.F, parse func(string) (T, error), format func(T) string, seeds ...string) {
	f.Helper()
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		got, err := parse(input)
		if err != nil {
			bad, ok := errors.AsType[*games.InputError](err)
			if !ok || bad.Pos < 0 || bad.Pos > utf8.RuneCountInString(input) {
				t.Fatalf("%q: %v does not point into the input", input, err)
			}
			return
		}
		for _, same := range []string{format(got), input + " // 12 [fine]"} {
			again, err := parse(same)
			if len(same) <= games.MaxInput && (err != nil || !reflect.DeepEqual(got, again)) {
				t.Fatalf("%q reads as %v, but %q as %v, %v", input, got, same, again, err)
			}
		}
	})
}
