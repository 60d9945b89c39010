package timeline

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/picture/picturetest"
	"github.com/starshot/starshot/games/cards"
)

const (
	emptiesDeck = "4 [3,6,7,2,1,10,5,9,8,12,11,4]"
	getsStuck   = "3 [1,2,3,4,5,8,6,7,9,10,11,12]"
	longest     = "36 [25,26,27,28,29,30,31,32,33,34,35,36,12,13,11,14,10,15,9,16,8,17,7,18,6,19,5,20,4,21,3,22,2,23,1,24]"
)

func parse(tb testing.TB, input string) cards.Game {
	tb.Helper()
	game, err := cards.Parse(input)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

func solved(drawer *Drawer, game cards.Game) picturetest.Drawing {
	return func() ([]byte, error) { return drawer.Run(game, cards.Solve(game)) }
}

func TestRunShowsEachRoundAndWhatWasKept(t *testing.T) {
	drawer := New(picture.NewPool())
	for name, input := range map[string]string{
		"empties_deck": emptiesDeck,
		"gets_stuck":   getsStuck,
		"longest":      longest,
		"six_cards":    "0 [1,2,3,4,5,6]",
	} {
		t.Run(name, func(t *testing.T) {
			game := parse(t, input)
			run := cards.Solve(game)
			drawn := picturetest.Check(t, solved(drawer, game))
			if rows := (drawn.Bounds().Dy() - roundsTop) / rowHeight; rows != run.Round() {
				t.Errorf("%d rows, want %d", rows, run.Round())
			}
			for i, step := range run.Steps() {
				for index := range step.Drawn {
					aboveNumber := round{number: i + 1}.drawnAt(index).Add(0, -20)
					bright := picturetest.InkAt(drawn, aboveNumber) == picture.Bright
					if bright != step.Choice.Keeps(index) {
						t.Errorf("round %d, card %d: bright = %t", i+1, index, bright)
					}
				}
			}
			if picturetest.InkAt(drawn, picture.At(pairX, round{number: run.Round()}.y())) != picture.Red {
				t.Error("the last row has no cross")
			}
		})
	}
}

func TestLastRowIsTheRoundReached(t *testing.T) {
	for name, test := range map[string]struct {
		run    *cards.Run
		number int
		ends   bool
	}{
		"empty deck": {cards.Solve(parse(t, emptiesDeck)), 5, true},
		"stuck":      {cards.Solve(parse(t, getsStuck)), 2, true},
		"unfinished": {parse(t, getsStuck).Start(), 1, false},
	} {
		rounds := roundsOf(test.run)
		got := rounds[len(rounds)-1]
		if got.number != test.number || !got.last || got.ends != test.ends || got.Coins != test.run.Coins() {
			t.Errorf("%s: last row = %+v", name, got)
		}
		if slices.ContainsFunc(rounds[:len(rounds)-1], func(r round) bool { return r.last || r.ends }) {
			t.Errorf("%s: an earlier row is marked as the last", name)
		}
	}
}

func TestRunRefusesWhatItCannotDraw(t *testing.T) {
	large := cards.Random(MaxCards+cards.DeckStep, 5, rand.New(rand.NewPCG(1, 2)))
	if _, err := New(picture.NewPool()).Run(large, large.Start()); err == nil {
		t.Error("drew too large a deck")
	}
	if _, err := New(picture.NewPool()).Run(cards.Game{}, cards.Game{}.Start()); err == nil {
		t.Error("drew an empty deck")
	}
	if _, err := New(picture.NewPool()).Run(parse(t, getsStuck), nil); err == nil {
		t.Error("drew no run")
	}
}

func TestConcurrentUse(t *testing.T) {
	game := parse(t, emptiesDeck)
	picturetest.CheckConcurrent(t, solved(New(picture.NewPool()), game), solved(New(picture.NewPool()), game))
}

func BenchmarkPicture(b *testing.B) {
	drawer, game := New(picture.NewPool()), parse(b, longest)
	run := cards.Solve(game)
	picturetest.Benchmark(b, func() ([]byte, error) { return drawer.Run(game, run) })
}
