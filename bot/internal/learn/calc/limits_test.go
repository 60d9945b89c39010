package calc_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/games/cards"
)

func TestTheLargestCalculationsFit(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		random := rand.New(rand.NewPCG(1, 1))
		for _, r.Bare = range []bool{true, false} {
			for _, n := range []int{6, 36, 42, 66, 72, 78, 996} {
				r.Has(r.Command("ann", "cards", bottest.LongDeck(n), "answer", "1", "picture", "false"),
					r.Say("cards.answer", "answer", n/3+1))
				for coins := range 30 {
					r.Command("ann", "cards", cards.Random(n, coins, random).String(),
						"answer", "1", "picture", fmt.Sprint(coins == 0))
				}
			}
		}
		r.Command("ann", "cards", bottest.LongDeck(996))
		if files := r.Board().Files; len(files) != 1 || strings.Count(string(files[0].Data), "🪙") < 332 {
			t.Errorf("the file does not hold all 332 rounds")
		}
		r.Command("ann", "archery", "[0,0,0,0,0,0,0,3,3,3,1]", "answer", "[1,1,1,1,1,1,1,3,0,0,0]")
		for _, game := range puzzles.All().AtTables().Names() {
			r.Command("ann", "help", game)
			r.Press("ann", r.Say("help.table_rules"))
		}
	})
}

func TestWhateverIsTypedStaysText(t *testing.T) {
	t.Parallel()
	code := regexp.MustCompile("(?s)```.*?```|``[^`]+``|`[^`]+`")
	pieces := rapid.SampledFrom(
		[]string{"`", "```", "@everyone", "<@1>", "\n", "1S", "2D*", "3T#", "[", "]", "1,", "0 0 0 0 0 ", "가",
			"😀", "\u202e", "//", "/*", "\\", "-1", "n=", strings.Repeat("9", 99), strings.Repeat("x", 3000), "2 [1,2,3,4,5,6]"})
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		r.Bare = true
		rapid.Check(t, func(t *rapid.T) {
			r.T, r.Posts = t, nil
			input := strings.Join(rapid.SliceOfN(pieces, 0, 8).Draw(t, "input"), "")
			for _, game := range puzzles.All().AtTables() {
				for _, text := range []string{r.Command("ann", game.Name, input),
					r.Command("ann", game.Name, game.Examples[0].Input, "answer", input)} {
					r.Has(code.ReplaceAllString(text, ""), "!@", "!`", "!\u202e")
				}
				for _, choice := range r.Suggest(game.Name, "input", input) {
					bottest.Within(t, "a suggestion", choice.Label, 1, 100)
					bottest.Within(t, "a suggestion's value", choice.Value, 1, 100)
					if r.Command("ann", game.Name, choice.Label) != r.Command("ann", game.Name, choice.Value) {
						t.Errorf("%q does not read as %q", choice.Label, choice.Value)
					}
				}
			}
		})
	})
}

func TestASuggestionEndsAt100(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for length, want := range map[int]string{84: "reads well", 85: "…", 95: " // …", 96: "1S1S1S", 100: "1S1S1S"} {
		choices := r.Suggest("dart", "input", fmt.Sprintf("a%*s", length-1, "1S1S1S"))
		if len(choices) != 1 || !strings.HasSuffix(choices[0].Label, want) || chat.Length(choices[0].Label) > 100 {
			t.Errorf("an input of %d gets %v", length, choices)
		}
	}
	if choices := r.Suggest("dart", "input", strings.Repeat("1", 101)); len(choices) > 0 {
		t.Errorf("an input of 101 gets %v", choices)
	}
}

func TestCasesThatAllFitLeaveNoneToCount(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "dart", "1S1S1S 2S2S2S"), "2 cases", "! more")
	r.Bare = true
	r.Has(r.Command("ann", "dart", "1S1S1S 2S2S2S"), "2 cases", "! more")
}

func TestHintsGrowInPlaceAndEndAtTheThird(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "dart", "1S1S1S", "answer", "4")
	for _, label := range []string{"Hint", "Next hint", "Next hint"} {
		r.Press("ann", label)
	}
	if len(r.Posts) != 3 || len(r.Newest().Rows) > 0 || !strings.Contains(r.Newest().Text, "def solution") {
		t.Errorf("%d messages, and the last has %v", len(r.Posts), r.Posts[len(r.Posts)-1].Rows)
	}
}
