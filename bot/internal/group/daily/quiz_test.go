package daily_test

import (
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestTheDailyQuizIsTheSameForAllAndCountsByItsPoints(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		first := r.Command("ann", "daily", "quiz")
		r.Has(r.Command("bo", "daily", "quiz"), first)
		levels := []int{}
		for _, q := range r.DailyQuiz() {
			p, _ := puzzles.All().Find(q.Puzzle)
			levels = append(levels, p.Source.Level)
		}
		if len(levels) != 5 || !slices.IsSorted(levels) || levels[0] == levels[4] {
			t.Errorf("the levels are %v", levels)
		}
		r.Has(r.AnswerDailyQuiz("ann", 4), r.Say("quiz.daily.score", "points", 4, "of", 5), r.Say("daily.streak", "count", 1))
		r.Has(r.AnswerDailyQuiz("bo", 0), "!🔥")
		r.Has(r.Command("bo", "daily", "quiz"), r.Say("quiz.daily.score", "points", 0, "of", 5))
		r.SolveDaily("ann", "dart")
		r.Has(r.Press("ann", r.Say("daily.button.share")), "** 🟩 1/3", "** 🟩🟩🟩🟩🟥 ⭐4")
		r.Has(r.Command("bo", "daily"), "🧠 ⭐4", "🧠 ⭐0", "🥇 ann · "+r.Say("race.points", "count", 7))
	})
}

func TestADoubleTapAnswersOneQuestion(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "daily", "quiz")
	tap := r.Controls("ann")[0]
	r.Use("ann", tap)
	r.Has(r.Use("ann", tap), "Question 2 of 5")
}

func TestThoseWhoAskArePingedInTheMorningAndBeforeTheirStreakEnds(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer = true
	r.Set("admin", "daily_post", "true")
	pingedAt := func(when string) (pinged string) {
		before := len(r.Posts)
		r.JumpTo(when)
		r.Idle(0)
		r.Idle(0)
		for _, post := range r.Posts[before:] {
			pinged += chat.Mentions(post.Pings)
		}
		return "[" + pinged + "]"
	}
	r.Has(pingedAt("03-03 09:00"), "[]")
	for _, who := range []string{"ann", "bo", "cy", "di", "di"} {
		r.Press(who, "Ping me")
	}
	for _, who := range []string{"ann", "bo", "di"} {
		r.SolveDaily(who, "dart")
	}
	r.Has(pingedAt("03-03 20:00"), "[]")
	r.Has(pingedAt("03-04 09:00"), "[<@id-of-ann> <@id-of-bo> <@id-of-cy>]")
	r.SolveDaily("ann", "dart")
	r.Has(pingedAt("03-04 19:59"), "[]")
	r.Has(pingedAt("03-04 20:00"), "[<@id-of-bo>]")
	for _, who := range bottest.Guests(37) {
		r.Has(r.Press(who, "Ping me"), "will ping you")
	}
	r.Has(r.Press("late", "Ping me"), "room to ping 40")
	r.Command("cy", "forget")
	r.Press("cy", "Delete")
	r.Has(pingedAt("03-05 09:00"), "p36", "!cy")
}
