package archery

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/puzzletest"
	"github.com/starshot/starshot/bot/internal/puzzles/archery/target"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/archery"
)

func TestFitsAPhone(t *testing.T) { puzzletest.FitsAPhone(t, New(picture.NewPool())) }

func TestMargins(t *testing.T) { puzzletest.MarginsTakeAFifth(t, New(picture.NewPool()).Table) }

// shot returns a match after the given ends, in which commas part the seats' volleys. A seat with none leaves.
func shot(t *testing.T, seats int, ends ...string) match {
	t.Helper()
	m := match{archery.NewMatch(seats), target.New(picture.NewPool())}
	for _, end := range ends {
		moves := map[int]games.Move{}
		for seat, typed := range strings.Split(end, ",") {
			move, err := m.ReadMove(typed)
			if err != nil && typed != "" {
				t.Fatal(err)
			}
			moves[seat] = move
		}
		m.Play(moves, nil)
	}
	return m
}

func TestNews(t *testing.T) {
	v := puzzletest.Catalogue(t, New(picture.NewPool())).In(locale.English)
	if m := shot(t, 2); m.News(v, puzzletest.Name)+m.Spoils(v, puzzletest.Name) != "" {
		t.Error("there is something to tell before the first end")
	}
	for end, want := range map[string]string{
		"10x2 987, 10 9 655": "",
		"10 9876, 10 9876":   "",
		"0x5, 10x2 9 66":     "",
		"10 6x4, 10x2 987":   "🧹 Seat-B sweeps rings 10 to 7!",
		"10 8x4, 9x5":        "🍀 One arrow wins Seat-A the 10!",
		"10x5, 10x4 9":       "💸 Seat-B wastes 4 arrows on the 10",
	} {
		if got := shot(t, 2, end).News(v, puzzletest.Name); got != want {
			t.Errorf("%q: got %q, want %q", end, got, want)
		}
	}
}

func TestLinesShowEachVolley(t *testing.T) {
	v, m := puzzletest.Catalogue(t, New(picture.NewPool())).In(locale.English), shot(t, 4, "10x2 987, 10 9 665, 10 6 0x3,")
	for seat, want := range []string{
		"**30** 🏹 **10 10** **9** **8** **7**", "**16** 🏹 10 **9** **6 6** **5**", "**0** 🏹 10 6 0 0 0", "**0**",
	} {
		if score, _ := m.Line(v, seat, false); score != want {
			t.Errorf("seat %d: got %q, want %q", seat, score, want)
		}
	}
	if got := m.Spoils(v, puzzletest.Name); got != "End 1's volleys; arrows in **bold** scored." {
		t.Errorf("the key is %q", got)
	}
}

func TestThePictureAgreesWithTheText(t *testing.T) {
	v := puzzletest.Catalogue(t, New(picture.NewPool())).In(locale.English)
	m := shot(t, 3, "1x5, 2x5, 10x5", "3x7, 4x7, 9x7", "5x10,, 8x10")
	if score, _ := m.Line(v, 2, true); score != "**27**" || m.Spoils(v, puzzletest.Name) != "" {
		t.Errorf("the last board has marks: %q", score)
	}
	picture := m.Picture(v, []int{2, 0, 1})
	if !strings.Contains(picture.Alt, "Ⓐ 10 + 9 + 8 = 27, Ⓑ 1 + 3 + 5 = 9, Ⓒ 2 + 4 + 0 = 6") {
		t.Errorf("the alt text is %q", picture.Alt)
	}
	sorted := shot(t, 3, "10x5, 1x5, 2x5", "9x7, 3x7, 4x7", "8x10, 5x10,")
	want, _ := m.drawer.Table(sorted.End(1), sorted.End(2), sorted.End(3))
	if got, err := picture.Draw(); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the seats are drawn in another order, or not at all: %v", err)
	}
}

func TestTheFormsExamplesCanBeTyped(t *testing.T) {
	example := regexp.MustCompile(`\d[\dx ]*`)
	for _, v := range puzzletest.Catalogue(t, New(picture.NewPool())).Voices() {
		for arrows := 1; arrows <= archery.MaxArrows; arrows++ {
			placeholder := form(v, arrows, "").Placeholder
			if chat.Length(placeholder) > 100 {
				t.Errorf("%q is too long for Discord", placeholder)
			}
			for _, typed := range example.FindAllString(placeholder, -1) {
				if _, err := archery.ParseRings(typed, arrows); err != nil {
					t.Errorf("%q: %v", typed, err)
				}
			}
		}
	}
}
