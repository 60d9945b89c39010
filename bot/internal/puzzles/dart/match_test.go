package dart

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/puzzletest"
	"github.com/starshot/starshot/bot/internal/puzzles/dart/dartboard"
	"github.com/starshot/starshot/games/dart"
)

func TestFitsAPhone(t *testing.T) { puzzletest.FitsAPhone(t, New(picture.NewPool())) }

func TestMargins(t *testing.T) { puzzletest.MarginsTakeAFifth(t, New(picture.NewPool()).Table) }

// thrown returns a match in which each seat has made as many throws of its game as it has spaced words.
func thrown(t *testing.T, seats ...string) match {
	t.Helper()
	stored := make([][]map[string]any, len(seats))
	for seat, throws := range seats {
		count := len(strings.Fields(throws))
		whole, err := dart.Parse(throws + strings.Repeat(" 0S", dart.Throws-count))
		if err != nil {
			t.Fatal(err)
		}
		for _, throw := range whole[:count] {
			stored[seat] = append(stored[seat], map[string]any{"number": throw.Number, "ring": throw.Ring, "prize": throw.Prize})
		}
	}
	data, err := json.Marshal(map[string]any{"v": 1, "body": stored})
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := dart.LoadMatch(data)
	if err != nil {
		t.Fatal(err)
	}
	return match{loaded, dartboard.New(picture.NewPool())}
}

func TestNews(t *testing.T) {
	v := puzzletest.Catalogue(t, New(picture.NewPool())).In(locale.English)
	for seats, want := range map[[2]string]string{
		{"", ""}:               "",
		{"9T", "7T#"}:          "",
		{"10T#", "9D 9D"}:      "", // whoever has left is old news
		{"8T#", "10T#"}:        "💥 Oops! Seat-B loses 1000",
		{"9T 5D*", "9D 8T#"}:   "⭐ A star wins Seat-A 779!",
		{"10T# 3D*", "9D 10D"}: "😱 Seat-A doubles an oops: -982",
		{"9T#", "10T"}:         "🔥 Seat-B hits the top: 1000!",
	} {
		if got := thrown(t, seats[:]...).News(v, puzzletest.Name); got != want {
			t.Errorf("%q: got %q, want %q", seats, got, want)
		}
	}
}

func TestThePictureAgreesWithTheText(t *testing.T) {
	v, m := puzzletest.Catalogue(t, New(picture.NewPool())).In(locale.English), thrown(t, "1S 2D* 3T", "9D", "10T 9D 9D")
	if score, _ := m.Line(v, 0, true); score != "**37** `1S 2D* 3T`" {
		t.Errorf("the score is %q", score)
	}
	picture := m.Picture(v, []int{2, 0, 1})
	if !strings.Contains(picture.Alt, "Ⓐ 10T 9D 9D = 1162, Ⓑ 1S 2D* 3T = 37, Ⓒ 9D = 81") {
		t.Errorf("the alt text is %q", picture.Alt)
	}
	want, _ := m.drawer.Table([]dart.Game{m.Game(2), m.Game(0), m.Game(1)})
	if got, err := picture.Draw(); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the seats are drawn in another order, or not at all: %v", err)
	}
}
