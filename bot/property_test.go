package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestAnySequenceEndsInAValidRanking(t *testing.T) {
	r, people := newRoom(t, withRound(5)), []string{"ann", "bo", "cy", "di"}
	r.bare = true
	place := regexp.MustCompile("(?m)^(🥇|🥈|🥉|`#\\d`) ")
	rapid.Check(t, func(t *rapid.T) {
		r.t, r.posts, r.group = t, nil, fmt.Sprint(r.serial.Add(1))
		r.language = rapid.SampledFrom([]locale.Language{locale.English, "ko"}).Draw(t, "language")
		r.command("ann", "play", rapid.SampledFrom(puzzles.All().Names()).Draw(t, "game"))
		seats := rapid.IntRange(1, 4).Draw(t, "people")
		for _, who := range people[1:seats] {
			r.press(who, r.say("table.button.join"))
		}
		for _, level := range rapid.SliceOfN(rapid.SampledFrom([]string{"easy", "normal", "hard"}), 1, 4).Draw(t, "computers") {
			r.press("ann", r.say("level."+level))
			seats++
		}
		r.press("ann", r.say("table.button.start"))
		for range rapid.IntRange(0, 30).Draw(t, "steps") {
			who := rapid.SampledFrom(people).Draw(t, "who")
			if _, typing := r.forms[r.person(who).ID]; typing {
				r.fill(who, strings.Repeat("7 ", rapid.SampledFrom([]int{5, 7, 10}).Draw(t, "arrows")))
			} else if controls := r.controls(who); r.isPlaying() && rapid.IntRange(0, 9).Draw(t, "acts") > 0 {
				r.use(who, rapid.SampledFrom(controls).Draw(t, "control"))
			} else {
				r.pass(5 * time.Second)
			}
		}
		clear(r.forms)
		r.pass(30 * time.Second)

		text := r.board().Text
		var places []int
		for _, mark := range place.FindAllString(text, -1) {
			places = append(places, 1+slices.Index([]string{"🥇 ", "🥈 ", "🥉 ", "`#4` ", "`#5` ", "`#6` ", "`#7` ", "`#8` "}, mark))
		}
		if len(places) == 0 && strings.Count(text, "🏁") == seats {
			return // nobody stayed, so nobody is ranked
		}
		for i, p := range places {
			if p != i+1 && (i == 0 || p != places[i-1]) {
				t.Fatalf("the places %v are no ranking:\n%s", places, text)
			}
		}
		if r.isPlaying() || len(places) != seats {
			t.Fatalf("%d places for %d seats:\n%s", len(places), seats, text)
		}
	})
}

func FuzzControls(f *testing.F) {
	r := newRoom(f)
	r.bare = true
	for _, game := range puzzles.All().Names() {
		r.command("ann", "play", game)
		r.seat(game, "ann", "bo")
		r.command("ann", "daily", game)
	}
	r.command("ann", "leaderboard", "dart")
	r.command("ann", "play", "archery", "pace", "relaxed")
	r.command("ann", "help")
	r.startNight(append(guests(16), "ann")...)
	r.pressPublic("ann", "night.button.standings")
	for _, u := range r.controls("ann") {
		f.Add(string(u.control), u.value, false)
	}
	f.Add("1:table:type:1000000000000000007:1:1:", "10 9 8 7 6", true)
	f.Add("2:table:join", "", false)
	f.Fuzz(func(t *testing.T, control, value string, submitted bool) {
		if !strings.ContainsRune(control+value, '\ufffd') && chat.Length(control) <= chat.MaxControl && chat.Length(value) <= 50 {
			r.t, r.posts = t, nil
			r.log.Reset()
			press := r.pressing("ann", usable{"", chat.Control(control), value, &post{}})
			if submitted {
				press.request.Kind = chat.Submitted
			}
			if r.deliver(r.app, press) == "" {
				t.Error("no answer")
			}
		}
	})
}
