package study_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
)

func newest(r *bottest.Room) string { return bottest.Transcribe(r.Newest().Message, false) }

func TestABoardNamesUpTo20AndThenCounts(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache")
	board, people := r.Board(), bottest.Guests(21)
	join(r, people[:19]...)
	r.Has(r.Press("p19", "Join"), "!You have done")
	r.Check("p19", "cache", "")
	r.Has(board.Text, "⬜ p0\n⬜ p1\n", "⬜ p9\n\n", "✅ p19\n⬜ p2\n", "!· ✅ 1", "-# ✅ passed the check · ⬜ not done")
	r.Has(r.Press("p19", "My line"), "1 of 1", "!#1")
	r.Has(r.Press("p20", "Join"), "You have done 0 of 1", "!You are #")
	r.Has(board.Text, "Level 2 · ✅ 1", "**21 members, 1 done.** The leaders:\n✅ p19\n⬜ p0\n")
	r.Has(r.Press("p19", "My line"), "You are #1 of 21")
}

func TestLongLinksLeaveABoardRoomForItsMembers(t *testing.T) {
	t.Parallel()
	links := func(count, length int) string {
		var all []string
		for i := range count {
			all = append(all, fmt.Sprintf("https://a.example/%0*d", length, i))
		}
		return strings.Join(all, ",")
	}
	r := inServer(t)
	r.Has(r.Command("ann", "study", links(6, 173)), "do not fit")
	r.Command("ann", "study", links(6, 172))
	board := r.Board()
	r.Has(bottest.Transcribe(board.Message, false), "[Join]* [Solved on the judge]\n")
	crowd(r, 20)
	r.Has(board.Text, "⬜⬜⬜⬜⬜⬜ p0", "more", "makes you a member")
	crowd(r, 21)
	r.Has(board.Text, "21 members", "⬜⬜⬜⬜⬜⬜ p0")
}

func TestOnlyAMockTestsResultsHaveTimesAndSharedMedals(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache", "minutes", "30")
	join(r, "ann", "bo", "cy", "di")
	for _, who := range []string{"ann", "bo", "cy"} {
		r.Press(who, "Begin")
	}
	r.Idle(time.Minute)
	r.Check("bo", "cache", "")
	r.Check("cy", "cache", "")
	r.Idle(time.Minute)
	r.Check("ann", "cache", "")
	r.Has(r.Board().Text, "✅ ann · 2 min\n✅ bo · 1 min\n✅ cy · 1 min\n⬜ di · not begun", "!Finished", "!Nobody finished")
	endNow(r, "ann")
	r.Has(r.Board().Text, "✅ bo · 1 min 🥇\n-# No. 1 at 1 min\n✅ cy · 1 min 🥇\n", "✅ ann · 2 min 🥉\n", "⬜ di\n\n",
		"Finished: ann, bo, cy")
	r.Has(r.Press("ann", "Next set"), "mock test of 30 minutes", "!**1.**")

	r.Command("ann", "study", "crane")
	r.Check("di", "crane", "")
	endNow(r, "ann")
	r.Has(r.Board().Text, "✅ di\n⬜ ann\n", "! min", "!🥇")
}

func TestTheResultsNameTheFirstHardestPuzzleAndItsCommonestMistake(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache, crane")
	mistakes := []string{"case_sensitive", "no_refresh", "no_refresh", "evict_on_hit", "evict_on_hit"}
	for i, who := range bottest.Guests(len(mistakes)) {
		join(r, who)
		r.Check(who, "cache", mistakes[i])
		r.Check(who, "crane", "counts_pairs")
	}
	endNow(r, "ann")
	r.Has(r.Board().Text, "Nobody finished", "**Cache** tripped the most: 5", r.Say("mistake.cache.no_refresh.name"))
}

func TestARefusalOffersTheStepThatIsLacking(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache", "minutes", "30")
	for _, c := range []struct{ key, want string }{
		{"own", "[Join]*"}, {"check", "[Join]*"}, {"join", "You are a member"}, {"check", "[Begin]*"}, {"own", "[Begin]*"},
	} {
		before := r.Log.Len()
		r.PressPublic("bo", "study.button."+c.key)
		_, private, _ := strings.Cut(r.Log.String()[before:], "(private)")
		r.Has(private, c.want)
	}
	endNow(r, "ann")
	r.Press("cy", "My line")
	r.Has(newest(r), "You have no line", "![Join]")
}

func TestAMockTestOfAPastTestIsSecretBeforeOneBegins(t *testing.T) {
	t.Parallel()
	for options, want := range map[[2]string]string{
		{"cache", ""}: "[Ask the group]", {"", "2018 1차"}: "![Ask the group]",
	} {
		r := inServer(t)
		r.Command("ann", "study", options[0], "test", options[1], "minutes", "30")
		join(r, "bo")
		r.Check("bo", "cache", "no_refresh")
		r.Has(newest(r), want)
	}
}

func TestAClaimInTimeCannotBeTakenFromTheResults(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache, crane")
	join(r, "ann")
	claim(r, "ann", "Cache")
	endNow(r, "ann")
	results := r.Board()
	r.Idle(time.Minute)
	claim(r, "ann", "Claw machine")
	r.Has(r.Press("ann", "Tally"), "✅ 1 · 🕓 1 · ❌ 0")
	claim(r, "ann", "Cache")
	claim(r, "ann", "Claw machine")
	r.Has(results.Text, "☑️⬜ ann")
	r.Has(r.Press("ann", "Tally"), "✅ 1 · 🕓 0 · ❌ 1")
}

func TestWhereTheBotMayNotPostAnOpeningPingsTen(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "study", "cache")
	join(r, bottest.Guests(11)...)
	endNow(r, "ann")
	r.Command("ann", "study", "crane")
	r.Has(r.Board().Text, "!you were in the last set")
	if len(r.Board().Pings) != 10 {
		t.Errorf("it pings %s", chat.Mentions(r.Board().Pings))
	}
}

func TestAnOpenSetsDeletedBoardIsPostedAnew(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache")
	join(r, "bo")
	r.Board().Deleted = true
	r.Check("bo", "cache", "")
	r.Pass(15 * time.Second)
	r.Has(r.Board().Text, "Due", "✅ bo")
	join(r, "cy")
	r.Has(r.Board().Text, "✅ bo\n⬜ cy")
}

func TestAPressTeachesTheSetThatTheBotMayPostNow(t *testing.T) {
	t.Parallel()
	for _, mayPost := range []bool{true, false} {
		r := bottest.NewRoom(t)
		r.IsInServer = !mayPost
		r.Command("ann", "study", "cache", "due", "wed")
		r.IsInServer = mayPost
		join(r, "bo")
		runUntil(r, "03-04 18:00")
		if isReminded := pings(r) != nil; isReminded != mayPost {
			t.Errorf("where it may post is %v, it pings %v", mayPost, pings(r))
		}
	}
}

func TestABoardIsEditedUpToItsLastChange(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache")
	join(r, "ann", "bo")
	for _, name := range []string{"Bora", "Boram"} {
		r.Names["bo"] = name
		r.Command("bo", "help")
		r.Pass(15 * time.Second)
		r.Has(r.Board().Text, "⬜ "+name+"\n")
	}
	r.Names["cy"] = "\u200b"
	join(r, "cy")
	r.Has(r.Board().Text, "⬜ Player 3")
	r.Has(r.Press("cy", "Tally"), "Player 3 · ✅ 0")
}
