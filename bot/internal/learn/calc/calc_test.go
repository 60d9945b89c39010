package calc_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/games/dart"
)

func TestNoCaseIsDropped(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		random := rand.New(rand.NewPCG(3, 3))
		var pasted, wanted []string
		for range 300 {
			game := dart.Random(random)
			pasted, wanted = append(pasted, fmt.Sprintf("(%q, 5000)", game)), append(wanted,
				fmt.Sprintf("%s → %d ❌", game, game.Total()))
		}
		r.Has(r.Command("ann", "dart", strings.Join(pasted, ", ")),
			r.Say("cases.heading", "count", 300)+" · ❌ 300", r.Say("cases.first_wrong"))
		lines := strings.Split(string(r.Board().Files[0].Data), "\n")
		for i, want := range wanted {
			if !strings.HasPrefix(lines[i], want) {
				t.Fatalf("line %d of the file is %q, want %q", i, lines[i], want)
			}
		}
		for _, n := range []int{36, 72, 498} {
			for _, r.Bare = range []bool{true, false} {
				r.Has(r.Command("ann", "cards", strings.Repeat("solution("+bottest.LongDeck(n)+") == 1; ", 1200/n)),
					fmt.Sprintf("→ **%d** ❌", n/3+1))
			}
		}
		r.Bare = true
		shown := strings.Count(r.Command("ann", "dart", strings.Repeat("1S1S1S, ", 300)), "→")
		r.Has(r.Board().Text, r.Say("cases.no_file", "count", 300-shown))
	})
}

func TestTheJudgesValueIsNeverCalledYours(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "dart", "입력값 〉 \"1S2D*3T\" 기댓값 〉 37"), "Total: 37", "!Your answer", "!judge")
	r.Has(r.Command("ann", "dart", "입력값 〉 \"1S2D*3T\" 기댓값 〉 36"), "The judge expected 36", "!Your answer")
	r.Has(r.Command("ann", "dart", "입력값 〉 \"1S2D*3T\" 기댓값 〉 37 실행 결과 〉 실행한 결괏값 9이 기댓값 37과 다릅니다."),
		"❌ Your answer, 9,", "!judge")
}

func TestASubmittedSuggestionHasNoAnswer(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		for _, input := range []string{"[1,2,3,4,5,6] 2", "2 [1,2,3,4,5,5]",
			"2 [1,6,2,5,3,4]", "coin=1 coin=2 [1,2,3,4,5,6]"} {
			r.Has(r.Command("ann", "cards", r.Suggest("cards", "input", input)[0].Label), r.Command("ann", "cards", input))
		}
	})
}

func TestSolvePuzzleTellsTheGamesApart(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for text, want := range map[string]string{
		"5 2 1 1 1 0 0 0 0 0 0 0": "Ryan shoots", "2 1 6 2 5 3 4": "Highest round: 3", "1s 2d* 3t": "Total: 37",
		"[2,1,1,0,0]": "5 counts", "2 [1,2,3,4,5]": "5 cards", "1S2D": "2 throws",
		"solution(2, [1,1,1,0,0,0,0,0,0,0,0])":   "n is `2`",
		"meet at 5, bring 2 or 3":                "I found no puzzle",
		"assertEquals(3, solution(coin, cards))": "`3` is an answer",
	} {
		r.Has(r.Apply("ann", "Solve puzzle", text), want, "!cases")
		if isPrivate := r.Posts[len(r.Posts)-1].Only != ""; isPrivate != !strings.Contains(
			r.Posts[len(r.Posts)-1].Text, "\n\n") {
			t.Errorf("%q: only an answer should be public", text)
		}
	}
}

func TestAVerdictCanKeepTheAnswerBack(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "dart", "1S2D*3T", "answer", "36", "reveal", "false"), "❌", "!37", "!too low")
	if board := r.Board(); len(board.Files) > 0 || board.Rows[0].Buttons[0].Label != "Hint" {
		t.Errorf("got %+v", board.Message)
	}
	r.Has(r.Command("ann", "dart", "1S2D*3T 36, 1D2S#10S 8", "reveal", "false"), "❌ 2", "!37", "!9")
	r.Has(r.Command("ann", "dart", "1S2D*3T", "reveal", "false"), "Add yours", "!37")
	r.Has(r.Command("ann", "cards", "2 [5,8,1,2,9,4,12,11,3,10,6,7]", "answer", "3"), "Several", "buying at once")
}
