package bot

import (
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestHelpStartsWithHowToPlay(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, r *room) {
		for _, game := range puzzles.All().Names() {
			play, puzzle, _ := strings.Cut(r.command("ann", "help", game), r.say("help.puzzle"))
			r.has(play, r.say("help.play", "game", r.say(game+".title")), r.say(game+".table_rules"))
			r.has(puzzle, r.say(game+".rules"), "!"+r.say("help.traps.intro"))
			r.has(r.press("ann", r.say("help.traps")), r.say("help.traps.intro"))
		}
	})
}

func TestHelpOpensWithThreeThingsThatTakeOnlyButtons(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, r *room) {
		newest := func() *post { return r.posts[len(r.posts)-1] }
		start := func(key string) string {
			r.posts = nil
			r.command("ann", "help")
			return r.press("ann", r.say(key))
		}
		start("help.button.solve")
		if r.has(r.fill("ann", "1S2D*3T"), "37"); newest().only == "" || len(r.posts[0].Rows[0].Buttons) != 3 {
			t.Errorf("the answer is for %q, and the first row has %v", newest().only, r.posts[0].Rows[0].Buttons)
		}

		start("help.button.check")
		r.press("ann", r.say("cards.title"))
		if r.press("ann", "Python"); newest().only == "" || newest().Files[0].Name != "check-cards.py" {
			t.Errorf("got %q for %q", newest().Text, newest().only)
		}

		for key, want := range map[string]string{"archery.title": r.say("archery.pitch"), "help.button.night": r.say("night.pitch"), "help.button.daily": "2026-03-02"} {
			start("help.button.play")
			r.press("ann", r.say(key))
			r.has(r.board().Text, want)
		}
		r.has(start("help.button.commands"), "/"+r.say("command.night.name"), "/"+r.say("command.forget.name"))
	})
}
