package study_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
)

func TestAnOutageCostsAMockTestNoTime(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache, crane, newid", "minutes", "30")
	board := r.Board()
	join(r, "bo")
	r.Press("bo", "Begin")
	r.Idle(10 * time.Minute)
	r.Check("bo", "cache", "")
	r.Restart(40 * time.Minute)
	r.Has(r.Press("bo", "My line"), chat.Moment(r.Now().Add(20*time.Minute)))
	r.Has(board.Text, "✅⬜⬜ bo · 10 min")
	r.Idle(20*time.Minute - time.Millisecond)
	r.Check("bo", "crane", "")
	r.Idle(time.Millisecond)
	r.Check("bo", "newid", "")
	r.Has(board.Text, "✅✅🕓 bo · 30 min", chat.Moment(time.Date(2026, time.March, 10, 0, 40, 0, 0, time.UTC)))
}

func TestTheBoardTellsOfAnOutageOfAMinute(t *testing.T) {
	t.Parallel()
	for outage, want := range map[time.Duration]string{time.Minute - time.Millisecond: "!away", time.Minute: "1 min for"} {
		r := inServer(t)
		r.Command("ann", "study", "cache")
		r.Restart(outage)
		r.Pass(15 * time.Second)
		r.Has(r.Board().Text, want)
	}
}

func TestAMockTestKeepsItsSecrets(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		r.Command("ann", "study", "cache", "minutes", "30")
		if len(r.Posts) != 2 || r.Posts[0].Only == "" || r.Posts[1].Only != "" {
			t.Fatalf("the command is not answered in private, with the board beside it:\n%s", &r.Log)
		}
		join(r, "bo")
		r.Command("bo", "help", "cache")
		r.Press("bo", r.Say("study.button.begin"))
		withheld := r.Say("help.withheld")
		for _, key := range []string{"hint.button", "help.example", "help.traps"} {
			r.Has(r.Press("bo", r.Say(key)), withheld)
		}
		r.Has(r.Command("bo", "help", "cache"), withheld, r.Say("cache.rules"), "!**hit**")
		r.Has(r.Command("bo", "help", "crane"), "!"+withheld)
		r.Has(r.Command("cy", "help", "cache"), "!"+withheld)
		r.Idle(30*time.Minute - time.Millisecond)
		r.Has(r.Command("bo", "help", "cache"), withheld)
		r.Idle(time.Millisecond)
		r.Has(r.Command("bo", "help", "cache"), "**hit**")
	})
}

func TestInADMAnybodyManagesTheSet(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "study", "cache")
	r.Press("bo", "Manage")
	r.Press("bo", "End now")
	r.Has(r.Press("bo", "End it"), "**results**")
}

func TestAMemberWhoLeavesBetweenTwoPartsOfAReminderCostsNobodyTheirs(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache", "days", "2")
	people := bottest.Guests(60)
	join(r, people...)
	leave := r.Find(people[0], "Leave")
	r.JumpTo("03-04 18:00")
	r.App.Contact.Heard(0)
	isFirst := atomic.Bool{}
	r.BeforePost = func() error {
		if !isFirst.Swap(true) {
			return nil
		}
		return bottest.ErrOutage
	}
	r.ExpectLogs = true
	r.Idle(0)
	r.Idle(0)
	r.Use(people[0], leave)
	r.BeforePost = nil
	r.Idle(time.Minute)
	pinged := map[string]int{}
	for _, post := range r.Posts {
		for _, person := range post.Pings {
			pinged[person.Name]++
		}
	}
	for _, who := range people[1:] {
		if pinged[who] != 1 {
			t.Errorf("%s is pinged %d times", who, pinged[who])
		}
	}
}

func TestADeletedBoardIsPostedAnewWithThePresentNames(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache")
	join(r, "bo")
	r.Names["bo"] = "Bora"
	r.Command("bo", "help")
	r.Pass(15 * time.Second)
	r.Has(r.Board().Text, "⬜ Bora")
	r.Board().Deleted = true
	r.Idle(8 * bottest.Day)
	r.Pass(10 * time.Second)
	r.Has(r.Board().Text, "**results**", "⬜ Bora")
}
