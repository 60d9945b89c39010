package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/games/cards"
)

func within(t reporter, what, text string, low, high int) {
	if n := chat.Length(text); n < low || n > high || strings.Contains(text, locale.Missing) || !utf8.ValidString(text) {
		t.Errorf("%s has %d units, want %d to %d of finished text:\n%s", what, n, low, high, text)
	}
}

func checkLimits(t reporter, m chat.Message) {
	within(t, "a message", m.Text, 1, chat.MaxText)
	parts := strings.Split(m.Text, "```")
	for i := 1; i < len(parts); i += 2 {
		for line := range strings.SplitSeq(parts[i], "\n") {
			if len(parts)%2 == 0 || len(line) == utf8.RuneCountInString(line) && len(line) > 28 {
				t.Errorf("a code block is open, or too wide for a phone:\n%s", m.Text)
			}
		}
	}
	seen := map[chat.Control]bool{}
	unique := func(control chat.Control) {
		if within(t, "a control", string(control), 1, chat.MaxControl); seen[control] {
			t.Errorf("the control %s stands twice", control)
		}
		seen[control] = true
	}
	for _, row := range m.Rows {
		if len(m.Rows) > 5 || len(row.Buttons) > 5 || (row.Menu == nil) == (len(row.Buttons) == 0) {
			t.Errorf("bad rows: %+v", m.Rows)
		}
		for _, button := range row.Buttons {
			unique(button.Control)
			within(t, "a label", button.Label, 1, 80)
		}
		if row.Menu != nil {
			unique(row.Menu.Control)
			for _, entry := range row.Menu.Entries {
				within(t, "a menu entry", entry.Label, 1, 100)
			}
		}
	}
	for _, file := range m.Files {
		within(t, "alt text", file.Alt, 1, 1024)
	}
}

func checkForm(t reporter, form *chat.Form) {
	within(t, "a form's title", form.Title, 1, 45)
	within(t, "a form's label", form.Label, 1, 45)
	within(t, "a form's placeholder", form.Placeholder, 0, 100)
	within(t, "a form's value", form.Value, 0, form.MaxLength)
	within(t, "a form's control", string(form.Control), 1, chat.MaxControl)
}

func inBothLanguages(t *testing.T, test func(t *testing.T, r *room)) {
	for _, language := range []locale.Language{locale.English, "ko"} {
		t.Run(string(language), func(t *testing.T) {
			r := newRoom(t)
			r.language = language
			test(t, r)
		})
	}
}

// longDeck reaches the last round.
func longDeck(n int) string {
	var deck []string
	for card := 1; card <= n/2; card++ {
		deck = append(deck, fmt.Sprint(card), fmt.Sprint(n+1-card))
	}
	return fmt.Sprintf("%d [%s]", n, strings.Join(deck, ", "))
}

func TestTheLargestCalculationsFit(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, r *room) {
		random := rand.New(rand.NewPCG(1, 1))
		for _, r.bare = range []bool{true, false} {
			for _, n := range []int{6, 36, 42, 66, 72, 78, 996} {
				r.has(r.command("ann", "cards", longDeck(n), "answer", "1", "picture", "false"), r.say("cards.answer", "round", n/3+1))
				for coins := range 30 {
					r.command("ann", "cards", cards.Random(n, coins, random).String(), "answer", "1", "picture", fmt.Sprint(coins == 0))
				}
			}
		}
		r.command("ann", "cards", longDeck(996))
		if files := r.board().Files; len(files) != 1 || strings.Count(string(files[0].Data), "🪙") != 332+1 {
			t.Errorf("the file does not hold all 332 rounds")
		}
		r.command("ann", "archery", "[0,0,0,0,0,0,0,3,3,3,1]", "answer", "[1,1,1,1,1,1,1,3,0,0,0]")
		for _, game := range puzzles.All().Names() {
			r.command("ann", "help", game)
			r.press("ann", r.say("help.table_rules"))
		}
	})
}

type suggestions struct{ choices []chat.Choice }

func (*suggestions) Defer(context.Context, bool) error { return nil }
func (s *suggestions) Send(_ context.Context, reply chat.Reply) (chat.Address, error) {
	s.choices = reply.Choices
	return chat.Address{}, nil
}

func (r *room) suggest(game, input string) []chat.Choice {
	request, got := r.request("ann", chat.Request{Kind: chat.Typing, Command: game, Options: map[string]string{"input": input}}), &suggestions{}
	r.app.Router.Serve(context.Background(), &request, got)
	return got.choices
}

func TestWhateverIsTypedStaysText(t *testing.T) {
	code := regexp.MustCompile("(?s)```.*?```|`[^`]+`")
	pieces := rapid.SampledFrom([]string{"`", "```", "@everyone", "<@1>", "\n", "1S", "2D*", "3T#", "[", "]", "1,", "0 0 0 0 0 ", "가",
		"😀", "\u202e", "//", "/*", "\\", "-1", "n=", strings.Repeat("9", 99), strings.Repeat("x", 3000), "2 [1,2,3,4,5,6]"})
	inBothLanguages(t, func(t *testing.T, r *room) {
		r.bare = true
		rapid.Check(t, func(t *rapid.T) {
			r.t, r.posts = t, nil
			input := strings.Join(rapid.SliceOfN(pieces, 0, 8).Draw(t, "input"), "")
			for _, game := range puzzles.All() {
				for _, text := range []string{r.command("ann", game.Name, input), r.command("ann", game.Name, game.Examples()[0], "answer", input)} {
					r.has(code.ReplaceAllString(text, ""), "!@", "!`", "!\u202e")
				}
				for _, choice := range r.suggest(game.Name, input) {
					within(t, "a suggestion", choice.Label, 1, 100)
					within(t, "a suggestion's value", choice.Value, 1, 100)
					if r.command("ann", game.Name, choice.Label) != r.command("ann", game.Name, choice.Value) {
						t.Errorf("%q does not read as %q", choice.Label, choice.Value)
					}
				}
			}
		})
	})
}

// crowd gives eight people the names that take most room once escaped.
func (r *room) crowd() (people []string) {
	for i, mark := range []string{"*", "_", "`", "|", "~", "@", "\\", "😀"} {
		who := fmt.Sprint("p", i)
		r.names[who], people = strings.Repeat(mark, 32), append(people, who)
	}
	return people
}

func TestAFullTableOfMarkdownNamesFits(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, r *room) {
		people := r.crowd()
		for _, game := range puzzles.All().Names() {
			r.seat(game, people...)
			for rematch := range 2 {
				for moves := 0; r.isPlaying(); moves++ {
					// All but one let every other round go by, since "missed" takes the most room.
					for _, who := range people[:1+7*(moves%2)] {
						r.moveAtLength(game, who)
					}
					if moves%2 == 0 {
						r.pass(2 * time.Minute / map[bool]time.Duration{true: 1, false: 2}[game == "archery"])
					}
				}
				r.has(r.board().Text, strings.Repeat(`\*`, 32), strings.Repeat("\\`", 32), strings.Repeat(`\@`, 32))
				r.press(people[0], r.say("table.button.review"))
				for _, who := range people[:8*(1-rematch)] {
					r.press(who, r.say("table.button.rematch"))
				}
			}
			r.command(people[0], "leaderboard", game)
		}
		r.command(people[0], "leaderboard")
		r.command(people[0], "stats", people[1])
	})
}

func (r *room) isPlaying() bool {
	rows := r.board().Rows
	return len(rows) > 0 && len(rows[len(rows)-1].Buttons) == 5
}

func (r *room) moveAtLength(game, who string) {
	if !r.isPlaying() {
		return
	}
	first := r.board().Rows[0].Buttons[0]
	if shown := r.use(who, usable{label: first.Label, control: first.Control, source: r.board()}); game == "archery" && strings.Contains(shown, "`_") {
		r.press(who, r.say("archery.type"))
		var arrows int
		_, _ = fmt.Sscan(regexp.MustCompile(`\d+`).FindString(r.forms[r.person(who).ID].form.Title), &arrows)
		r.fill(who, strings.Join(strings.Fields("10 9 8 7 6 5 4 3 2 1")[:arrows], " "))
	}
}

func TestCommandsFitDiscord(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, r *room) {
		name := regexp.MustCompile(`^[\p{Ll}\p{Hangul}_]{1,32}$`)
		for _, command := range r.app.Router.Commands {
			names := []string{r.say(command.NameKey())}
			if command.OnMessage {
				within(t, "a menu's command", names[0], 1, 32)
				continue
			}
			within(t, command.Name, r.say(command.AboutKey()), 1, 100)
			for _, option := range command.Options {
				names = append(names, r.say(option.NameKey()))
				within(t, option.Name, r.say(option.About), 1, 100)
			}
			for _, n := range names {
				if !name.MatchString(n) {
					t.Errorf("%q is no valid name", n)
				}
			}
		}
	})
}
