package daily_test

import (
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
)

func TestTheRaceShowsEachDayAndMondayCrownsItsWinner(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer = true
	r.Set("admin", "daily_post", "true")
	r.SolveDaily("ann", "dart")
	r.SolveDaily("ann", "cards")
	r.SolveDaily("bo", "dart")
	r.Has(r.Command("cy", "daily"), "This week", "🥇 ann · 6 points\n🥈 bo · 3 points")
	morning := func(day string) string {
		r.JumpTo(day + " 09:00")
		r.Pass(10 * time.Second)
		return r.Board().Text
	}
	r.Has(morning("03-08"), "This week", "🥇 ann · 6 points", "!champion")
	r.Has(morning("03-09"), "Last week's champion: ann,** with 6 points", "!This week")
	crowning := r.Board()
	r.Command("ann", "forget")
	r.Press("ann", "Delete")
	r.Has(crowning.Text, "champion: bo", "!ann")
}

func TestAFinishedDailyOffersTheNext(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.SolveDaily("ann", "archery")
	r.Has(r.Press("ann", "Next: Darts"), "Darts", "Try 1 of 3")
	r.SolveDaily("ann", "dart")
	r.Find("ann", "Next: Cards")
	r.SolveDaily("ann", "cards")
	r.Find("ann", "Next: Quiz")
	r.Posts = nil
	r.AnswerDailyQuiz("ann", 0)
	for _, u := range r.Controls("ann") {
		r.Has(u.Label, "!Next")
	}
}
