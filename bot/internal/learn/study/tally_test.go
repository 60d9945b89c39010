package study_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
)

func TestTheTallyHas20ToAPageAndTheFewestMissesFirst(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache")
	r.Has(r.Press("ann", "Tally"), "no members yet")
	people := bottest.Guests(21)
	joining := r.Find("ann", "Join")
	join(r, people[:20]...)
	endNow(r, "ann")
	r.Press("ann", "Tally")
	r.Has(newest(r), "p0 · ✅ 0 · 🕓 0 · ❌ 1\n", "!no members", "\n[Download]\n")
	r.Use(people[20], joining)
	r.Press("ann", "Tally")
	r.Has(newest(r), "tally**\np20 · ✅ 0 · 🕓 0 · ❌ 0\n", "!p9 ", "\n[Next] [Download]\n")
	r.Press("ann", r.Say("page.next"))
	r.Has(newest(r), "tally**\np9 ", "!p20", "\n[Previous] [Download]\n")
}

func TestPastSetsComeThreeInTheTallyAndThenEightToAPage(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	for week := 1; week <= 9; week++ {
		r.Command("ann", "study", "cache")
		endNow(r, "ann")
		r.Press("ann", "Tally")
		r.Has(newest(r), fmt.Sprint("sets**\nWeek ", week), map[bool]string{false: "!"}[week > 3]+"[Past sets]")
	}
	r.Has(r.Press("ann", "Past sets"), "Week 9", "Week 2", "!Week 1")
	r.Has(r.Press("ann", r.Say("page.next")), "Week 1", "!Week 2")
	before := len(r.Posts)
	r.Press("ann", "Tally")
	if len(r.Posts) != before {
		t.Error("the tally does not take the place of the past sets")
	}
	r.Press("ann", "Download")
	if len(r.Posts) != before+1 {
		t.Error("the file takes the place of the tally")
	}
}

func TestTheRankingSharesPlacesAndAlwaysHasTheAsker(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache, crane")
	people := bottest.Guests(11)
	join(r, people...)
	for _, who := range people {
		claim(r, who, "Cache")
	}
	claim(r, "p1", "Claw machine")
	claim(r, "p2", "Claw machine")
	endNow(r, "ann")
	top := "🥇 p1 · 2 problems\n🥇 p2 · 2 problems\n🥉 p0 · 1 problem"
	r.Has(r.Command("p9", "leaderboard"), top, "🥉 p9")
	if ranking := r.Command("ann", "leaderboard"); strings.Count(ranking, " problem") != 10 {
		t.Errorf("the ranking is:\n%s", ranking)
	}
}

func TestAnAmountIsFrom0ToAMillion(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache")
	r.Press("ann", "Manage")
	r.Has(newest(r), "[-1 day] [+1 day] [+7 days]")
	amount := r.Find("ann", "Amount per miss")
	for typed, want := range map[string]string{"0": "!Each miss", "-1": "0 to", "1000000": "1,000,000", "much": "0 to"} {
		r.Use("ann", amount)
		r.Has(r.Fill("ann", typed), want, map[bool]string{false: "!"}[want == "0 to"]+"whole number")
	}
}

func TestRemovingOffersTheGroupAndExcusingTheSet(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache")
	joining := r.Find("ann", "Join")
	join(r, "bo")
	endNow(r, "ann")
	r.Use("cy", joining)
	for label, want := range map[string]string{"Excuse a member": "{bo}\n", "Remove a member": "{bo} {cy}\n"} {
		r.PressPublic("ann", "study.button.manage")
		r.Press("ann", label)
		r.Has(newest(r), want)
	}
	r.PressPublic("ann", "study.button.manage")
	r.Press("ann", "New season")
	r.Has(newest(r), "[Download] [Start it]! [Manage]\n")
}

func TestLeavingTakesOneOffResultsOnlyOfAnEarlierSeason(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache")
	join(r, "ann", "bo", "cy")
	endNow(r, "ann")
	results := r.Board()
	r.PressPublic("bo", "study.button.leave")
	r.PressPublic("di", "study.button.leave")
	for _, label := range []string{"Manage", "New season", "Start it"} {
		r.Press("ann", label)
	}
	r.PressPublic("cy", "study.button.leave")
	r.Has(results.Text, "⬜ ann\n⬜ bo\n", "!cy")
}
