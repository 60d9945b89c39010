package dartboard

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/picture/picturetest"
	"github.com/starshot/starshot/games/dart"
)

func parse(t *testing.T, input string) dart.Game {
	t.Helper()
	game, err := dart.Parse(input)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func fullTable(game dart.Game) []dart.Game {
	return slices.Repeat([]dart.Game{game}, picture.MaxPlayers)
}

func scattered() (games []dart.Game) {
	random := rand.New(rand.NewPCG(1, 2))
	for range picture.MaxPlayers {
		games = append(games, dart.Random(random))
	}
	return games
}

func checkDrawn(t *testing.T, drawn image.Image, markers []marker) {
	t.Helper()
	for _, m := range place(markers) {
		if picturetest.InkAt(drawn, m.center.Add(0, -0.6*m.radius)) == m.cell().ink() {
			t.Errorf("%v of %d is missing", m.throw, m.owner+1)
		}
	}
}

func TestGame(t *testing.T) {
	drawer := New(picture.NewPool())
	for name, input := range map[string]string{
		"example": "1D#2S*3S",
		"highest": "10T*10T*10T*",
		"lowest":  "10T#10T#10T#",
		"equal":   "0S0S0S",
	} {
		t.Run(name, func(t *testing.T) {
			game := parse(t, input)
			checkDrawn(t, picturetest.Check(t, func() ([]byte, error) { return drawer.Game(game) }), byThrow(game))
		})
	}
}

func TestTable(t *testing.T) {
	drawer := New(picture.NewPool())
	for name, games := range map[string][]dart.Game{
		"scattered":    scattered(),
		"one_cell":     fullTable(parse(t, "10T*10T*10T*")),
		"every_prize":  fullTable(parse(t, "5S5S*5S#")),
		"three_crowds": fullTable(parse(t, "8S8D#8T")),
		"unfinished":   {parse(t, "7D*9T#3S"), parse(t, "7D1S1S")[:1], nil},
	} {
		t.Run(name, func(t *testing.T) {
			checkDrawn(t, picturetest.Check(t, func() ([]byte, error) { return drawer.Table(games) }), bySeat(games))
		})
	}
}

func TestOnlyIdenticalDartsOfOneSeatMerge(t *testing.T) {
	equal, differing := parse(t, "5S5S5S"), parse(t, "5S5S*5D")
	var owners []int
	for _, m := range bySeat([]dart.Game{equal, equal, differing}) {
		owners = append(owners, m.owner)
	}
	if want := []int{0, 1, 2, 2, 2}; !slices.Equal(owners, want) {
		t.Errorf("markers belong to %v, want %v", owners, want)
	}
}

func TestRefusesWhatItCannotDraw(t *testing.T) {
	for name, game := range map[string]dart.Game{
		"four throws": slices.Repeat(dart.Game{{Ring: dart.Single}}, 4),
		"number":      {{Number: 11, Ring: dart.Single}},
		"ring":        {{Number: 1}},
		"prize":       {{Ring: dart.Single, Prize: dart.Oops + 1}},
	} {
		if _, err := New(picture.NewPool()).Game(game); err == nil {
			t.Errorf("Game, %s: no error", name)
		}
		if _, err := New(picture.NewPool()).Table([]dart.Game{nil, game}); err == nil {
			t.Errorf("Table, %s: no error", name)
		}
	}
	for _, seats := range []int{0, picture.MaxPlayers + 1} {
		if _, err := New(picture.NewPool()).Table(make([]dart.Game, seats)); err == nil {
			t.Errorf("%d seats: no error", seats)
		}
	}
}

func drawScattered(drawer *Drawer) picturetest.Drawing {
	games := scattered()
	return func() ([]byte, error) { return drawer.Table(games) }
}

func TestConcurrentUse(t *testing.T) {
	picturetest.CheckConcurrent(t, drawScattered(New(picture.NewPool())), drawScattered(New(picture.NewPool())))
}

func BenchmarkPicture(b *testing.B) { picturetest.Benchmark(b, drawScattered(New(picture.NewPool()))) }
