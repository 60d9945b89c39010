package board_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestAnySequenceEndsInAValidRanking(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t, bottest.WithRound(5)), []string{"ann", "bo", "cy", "di"}
	r.Bare = true
	place := regexp.MustCompile("(?m)^(🥇|🥈|🥉|`#\\d`) ")
	rapid.Check(t, func(t *rapid.T) {
		r.T, r.Posts, r.Group = t, nil, fmt.Sprint(r.Serial.Add(1))
		r.Language = rapid.SampledFrom([]locale.Language{locale.English, "ko"}).Draw(t, "language")
		r.Command("ann", "play", rapid.SampledFrom(puzzles.All().AtTables().Names()).Draw(t, "game"))
		seats := rapid.IntRange(1, 4).Draw(t, "people")
		for _, who := range people[1:seats] {
			r.Press(who, r.Say("table.button.join"))
		}
		for _, level := range rapid.SliceOfN(rapid.SampledFrom([]string{"easy", "normal", "hard"}),
			1, 4).Draw(t, "computers") {
			r.Press("ann", r.Say("level."+level))
			seats++
		}
		r.Press("ann", r.Say("table.button.start"))
		for range rapid.IntRange(0, 30).Draw(t, "steps") {
			who := rapid.SampledFrom(people).Draw(t, "who")
			if _, typing := r.Forms[r.Person(who).ID]; typing {
				r.Fill(who, strings.Repeat("7 ", rapid.SampledFrom([]int{5, 7, 10}).Draw(t, "arrows")))
			} else if controls := r.Controls(who); r.IsPlaying() && rapid.IntRange(0, 9).Draw(t, "acts") > 0 {
				r.Use(who, rapid.SampledFrom(controls).Draw(t, "control"))
			} else {
				r.Pass(5 * time.Second)
			}
		}
		clear(r.Forms)
		for _, who := range people {
			if strings.Contains(r.Board().Text, "⏸️") {
				r.Press(who, r.Say("table.button.resume"))
			}
		}
		r.Pass(30 * time.Second)

		text := r.Board().Text
		if strings.Contains(text, r.Say("table.called_off")) {
			return
		}
		var places []int
		for _, mark := range place.FindAllString(text, -1) {
			places = append(places,
				1+slices.Index([]string{"🥇 ", "🥈 ", "🥉 ", "`#4` ", "`#5` ", "`#6` ", "`#7` ", "`#8` "}, mark))
		}
		if len(places) == 0 && strings.Count(text, "🏁") == seats {
			return // nobody stayed, so nobody is ranked
		}
		for i, p := range places {
			if p != i+1 && (i == 0 || p != places[i-1]) {
				t.Fatalf("the places %v are no ranking:\n%s", places, text)
			}
		}
		if r.IsPlaying() || len(places) != seats {
			t.Fatalf("%d places for %d seats:\n%s", len(places), seats, text)
		}
	})
}

func FuzzControls(f *testing.F) {
	r := bottest.NewRoom(f)
	r.Bare = true
	for _, game := range puzzles.All().AtTables().Names() {
		r.Command("ann", "play", game)
		r.Seat(game, "ann", "bo")
		r.Command("ann", "daily", game)
	}
	r.Command("ann", "leaderboard", "dart")
	r.Command("ann", "play", "archery", "pace", "relaxed")
	r.Command("ann", "help")
	r.StartNight(append(bottest.Guests(16), "ann")...)
	r.PressPublic("ann", "night.button.standings")
	for _, u := range r.Controls("ann") {
		f.Add(string(u.Control), u.Value, false)
	}
	f.Add("1:table:type:1000000000000000007:1:1:", "10 9 8 7 6", true)
	f.Add("2:table:join", "", false)
	f.Fuzz(func(t *testing.T, control, value string, submitted bool) {
		if !strings.ContainsRune(control+value, '\ufffd') && chat.Length(control) <= chat.MaxControl &&
			chat.Length(value) <= 50 {
			r.T, r.Posts = t, nil
			r.Log.Reset()
			press := r.Pressing("ann", bottest.Usable{
				Label: "", Control: chat.Control(control), Value: value, Source: &bottest.Post{},
			})
			if submitted {
				press.Request.Kind = chat.Submitted
			}
			if r.Deliver(r.App, press) == "" {
				t.Error("no answer")
			}
		}
	})
}
