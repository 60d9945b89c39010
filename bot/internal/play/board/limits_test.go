package board_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// crowd gives eight people the names that take most room once escaped.
func crowd(r *bottest.Room) (people []string) {
	for i, mark := range []string{"*", "_", "`", "|", "~", "@", "\\", "😀"} {
		who := fmt.Sprint("p", i)
		r.Names[who], people = strings.Repeat(mark, 32), append(people, who)
	}
	return people
}

func TestAFullTableOfMarkdownNamesFits(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		people := crowd(r)
		for _, game := range puzzles.All().AtTables().Names() {
			r.Seat(game, people...)
			for rematch := range 2 {
				for moves := 0; r.IsPlaying(); moves++ {
					// All but one let every other round go by, since "missed" takes the most room.
					for _, who := range people[:1+7*(moves%2)] {
						r.MoveAtLength(game, who)
					}
					if moves%2 == 0 {
						r.Pass(2 * time.Minute / map[bool]time.Duration{true: 1, false: 2}[game == "archery"])
					}
				}
				r.Has(r.Board().Text, strings.Repeat(`\*`, 32), strings.Repeat("\\`", 32), strings.Repeat(`\@`, 32))
				r.Press(people[0], r.Say("table.button.review"))
				for _, who := range people[:8*(1-rematch)] {
					r.Press(who, r.Say("table.button.rematch"))
				}
			}
			r.Command(people[0], "leaderboard", game)
		}
		r.Command(people[0], "leaderboard")
		r.Command(people[0], "stats", people[1])
	})
}

func TestAListOfGamesCountsOnlyThoseLeftOut(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for i, host := range bottest.Guests(9) {
		r.Command(host, "play", "dart", "pace", "relaxed", "opponent", "ann")
		if i == 7 {
			r.Has(r.Command("ann", "board"), "8. Darts", "!more")
		}
	}
	r.Has(r.Command("ann", "board"), "!9. Darts", "And 1 more")
}

func TestStandingsTakeASecondPageAt17(t *testing.T) {
	t.Parallel()
	for size, pages := range map[int]int{16: 0, 17: 2} {
		r := bottest.NewRoom(t)
		r.StartNight(bottest.Guests(size)...)
		r.PressPublic("p0", "night.button.standings")
		var buttons []chat.Button
		for _, row := range r.Posts[len(r.Posts)-1].Rows {
			buttons = append(buttons, row.Buttons...)
		}
		if len(buttons) != pages {
			t.Errorf("%d players have the pages %v", size, buttons)
		}
	}
}

func TestANightsMessageShowsTwelveLeaders(t *testing.T) {
	t.Parallel()
	for size, want := range map[int]string{12: "! more", 13: "and 1 more"} {
		r := bottest.NewRoom(t)
		r.StartNight(bottest.Guests(size)...)
		r.PlayNight("after game 1", bottest.Guests(size)...)
		r.Has(r.Board().Text, want)
		if shown := strings.Count(r.Board().Text, " · **"); shown != 12 {
			t.Errorf("it shows %d of %d", shown, size)
		}
	}
}
