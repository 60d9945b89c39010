package bot

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/golden"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func transcribed(t *testing.T, name string, r *bottest.Room) {
	t.Helper()
	golden.Text(t, filepath.Join("testdata", name+"."+string(r.Language)+".golden"), r.Log.String())
}

func TestGoldenCalculators(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		const five, deck = "5 [2,1,1,1,0,0,0,0,0,0,0]", "2 [5,8,1,2,9,4,12,11,3,10,6,7]"
		for _, row := range [][]string{
			{"dart", "1S2D*3T"}, {"dart", "1S*2T#3S*\t23"},
			{"dart", "1D2S0T\t9", "answer", "3"}, {"dart", "1D2S3T*", "answer", "60"},
			{"dart", "1D2S#10S", "answer", "-1"}, {"dart", "1S2D*3T", "answer", "x", "private", "true"},
			{"archery", five}, {"archery", "[1,0,0,0,0,0,0,0,0,0,0] [-1]"},
			{"archery", five, "answer", "[3,3,0,0,0,0,0,0,0,0,0]"}, {"archery", five, "answer", "3 2 0 0 0 0 0 0 0 0"},
			{"archery", five, "answer", "-1"}, {"archery", five, "answer", "0 0 0 0 0 0 0 0 0 0 5"},
			{"archery", "[0,0,0,0,0,0,0,3,2,4,0]", "answer", "[3,1,1,1,1,1,1,0,0,0,0]"},
			{"cards", "4 [3,6,7,2,1,10,5,9,8,12,11,4]"}, {"cards", deck, "answer", "3"},
			{"cards", "0 [1,2,3,4,5,6] 2"}, {"cards", bottest.LongDeck(996), "answer", "7"},
			{"dart", "1S2D"}, {"dart", "1S2D3T4S"}, {"dart", "1S2D3T4"},
			{"dart", "11S2D3T"}, {"dart", "1S2X3T"}, {"dart", "1S2D*#3T"}, {"dart", "1S2D3"},
			{"dart", "-1S2D3T"}, {"dart", "S1D2T3"}, {"dart", "다트 = １Ｓ2D```"},
			{"archery", "4 [2,1,1,1,0,0,0,0,0,0,0]"},
			{"archery", "[11,0,0,0,0,0,0,0,0,0,0]"}, {"archery", "[0,0,0,0,0,0,0,0,0,0,0]"},
			{"archery", "[2,1,1]"}, {"archery", "[2,1,1"}, {"archery", "[1.5,1,1,1,0,0,0,0,0,0]"},
			{"cards", "[1,2,3,4,5,6]"}, {"cards", "[1,2,3,4,5,6] 2"}, {"cards", "2 [1,2,3,4,5]"},
			{"cards", "2 [1,2,3,4,5,5]"}, {"cards", "2 [1,2,3,4,5,7]"},
			{"cards", "7 [1,2,3,4,5,6]"}, {"cards", "2 5 [1,2,3,4,5,6]"},
			{"cards", strings.Replace(bottest.LongDeck(96), " 30,", " 300,", 1)},
			{"help"}, {"help", "dart"}, {"help", "archery"}, {"help", "cards"},
		} {
			r.Command("Ann", row[0], row[1:]...)
		}
		for _, text := range []string{
			"check('1S2D*3T', 37)\ncheck('1S*2T*3S', 22)\ncheck('1S2D', 5)\ncheck('1D2S0T')",
			"1D2S0T 하고 solution(2, [1,6,2,5,3,4]) == 3, 그리고 [1,0,0,0,0,0,0,0,0,0,0]", "see you at 12",
			"입력값 〉 \"1S2D*3T\"\n기댓값 〉 36\n실행 결과 〉 실행한 결괏값 37.5이 기댓값 36과 다릅니다.",
		} {
			r.Apply("Ann", "Solve puzzle", text)
		}
		for _, input := range []string{"", "1S2", "1S2D3T", strings.Repeat(" 1S", 40)} {
			r.Note("typing /dart %s\n%v", input, r.Suggest("dart", "input", input))
		}
		transcribed(t, "calculators", r)
	})
}

func TestGoldenTables(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		press := func(who, key string) { r.Press(who, r.Say(key)) }
		r.Command("Ann", "leaderboard")
		r.Command("Ann", "stats")
		r.Command("Ann", "play", "dart", "opponent", "Bo")
		press("Bo", "table.button.join")
		r.Press("Ann", r.Say("level.hard"))
		press("Bo", "table.button.rules")
		press("Ann", "table.button.start")
		press("Ann", "dart.aim.steady")
		press("Ann", "dart.aim.bold")
		press("Bo", "dart.aim.all_in")
		press("Ann", "dart.aim.star")
		r.Pass(time.Minute)
		press("Ann", "dart.aim.steady")
		press("Bo", "dart.aim.steady")
		press("Ann", "table.button.review")
		press("Bo", "table.button.rematch")

		r.Seat("archery", "Ann")
		press("Ann", "archery.shoot")
		press("Ann", "archery.type")
		r.Fill("Ann", "10 10 11")
		press("Ann", "form.reopen")
		r.Fill("Ann", "10 10 9 8 7")
		press("Ann", "archery.random")
		press("Ann", "archery.random")
		press("Ann", "table.button.review")

		r.Seat("cards", "Ann")
		press("Ann", "table.button.view")
		press("Ann", "cards.choice.both")
		for r.IsPlaying() {
			press("Ann", "cards.choice.neither")
		}
		press("Ann", "table.button.review")
		r.Command("Ann", "leaderboard", "dart")
		r.Command("Bo", "stats", "Ann")
		r.Command("Ann", "forget")
		press("Ann", "forget.delete")
		transcribed(t, "tables", r)
	})
}

func TestGoldenDailies(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		r.Command("Ann", "daily")
		r.Command("Ann", "daily", "archery")
		for _, volley := range []string{"1 2", strings.Repeat("10 ", r.ArcheryPuzzle().Apeach().Arrows())} {
			r.Press("Ann", r.Say(map[bool]string{true: "archery.type", false: "form.reopen"}[volley == "1 2"]))
			r.Fill("Ann", volley)
		}
		for _, game := range puzzles.All().AtTables().Names() {
			r.SolveDaily("Ann", game)
		}
		r.AnswerDailyQuiz("Ann", 3)
		r.Press("Ann", r.Say("daily.button.share"))
		r.Restart(24 * time.Hour)
		r.Command("Ann", "daily")
		transcribed(t, "dailies", r)
	})
}

func TestGoldenStudy(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		press := func(who, verb string) { r.Press(who, r.Say("study.button."+verb)) }
		r.IsInServer = true
		r.Command("Ann", "study", "캐쉬, crane, dice, https://www.acmicpc.net/problem/1260", "due", "sun 21:00")
		r.Press("Ann", r.Say("cache.title"))
		for _, who := range []string{"Ann", "Bo", "Cy"} {
			press(who, "join")
		}
		r.Check("Ann", "cache", "")
		r.Check("Ann", "dice", "")
		r.Check("Bo", "cache", "no_refresh")
		press("Ann", "solved")
		r.Press("Ann", r.Say("crane.title"))
		press("Bo", "own")
		press("Bo", "manage")
		press("Ann", "manage")
		press("Ann", "fine")
		r.Fill("Ann", "1000")
		for range 8 * 24 {
			r.Idle(time.Hour)
		}
		r.Check("Bo", "cache", "")
		press("Bo", "tally")
		r.Command("Bo", "stats")
		r.Command("Ann", "study", "tuple", "minutes", "30")
		r.Command("Ann", "study", "", "test", "2018blind3")
		press("Bo", "begin")
		r.Command("Bo", "help", "tuple")
		transcribed(t, "study", r)
	})
}

func TestGoldenQuiz(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		// A study set is the theme, so that a new puzzle changes no question.
		r.Command("Ann", "study", "dart, cache, keypad")
		r.Log.Reset()
		r.Command("Ann", "play", "quiz")
		r.Press("Ann", r.Say("table.theme.study"))
		r.Press("Bo", r.Say("table.button.join"))
		r.Press("Ann", r.Say("table.button.start"))
		for round := 0; r.IsPlaying(); round++ {
			for i, who := range []string{"Ann", "Bo"} {
				r.Pass(5 * time.Second)
				r.Pick(who, (round+i)%4)
			}
			r.Pass(10 * time.Second)
		}
		r.Press("Ann", r.Say("table.button.review"))
		r.Press("Ann", "1. ")
		r.Command("Ann", "play", "quiz", "pace", "relaxed", "opponent", "Bo")
		r.Press("Ann", r.Say("table.theme.study"))
		for i, who := range []string{"Ann", "Bo"} {
			r.Press(who, r.Say("quiz.sitting.open"))
			for range 5 {
				r.Use(who, r.Controls(who)[i])
			}
			r.Press(who, r.Say("quiz.fire"))
		}
		r.Seat("dart", "Ann", "Bo")
		r.PressUnderMore("Ann", r.Say("table.button.pause"))
		for _, who := range []string{"Bo", "Ann"} {
			r.PressUnderMore(who, r.Say("table.button.call_off"))
		}
		transcribed(t, "quiz", r)
	})
}
