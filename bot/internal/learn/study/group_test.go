package study_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

const boj = "https://www.acmicpc.net/problem/1260"

// at is a time in March 2026, in UTC.
func at(date, hour int) string {
	return chat.Moment(time.Date(2026, time.March, date, hour, 0, 0, 0, time.UTC))
}

// runUntil lets the bot do what falls due at a time, and post what that leads to.
func runUntil(r *bottest.Room, when string) {
	r.JumpTo(when)
	r.Idle(0)
	r.Pass(15 * time.Second)
}

func pings(r *bottest.Room) (all []string) {
	for _, post := range r.Posts {
		if post.Pings != nil {
			all = append(all, chat.Mentions(post.Pings))
		}
	}
	return all
}

func TestAnyProblemCanBeSetAndStaysText(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for i, c := range []struct{ typed, want string }{
		{boj, "[BOJ 1260](<" + boj + ">)"},
		{"https://school.programmers.co.kr/learn/courses/30/lessons/17680?language=go", "🗄️ [Cache]"},
		{"https://school.programmers.co.kr/learn/courses/30/lessons/43165", "[Programmers 43165]"},
		{"https://leetcode.com/problems/two-sum/", "[LeetCode two-sum]"},
		{"https://codeforces.com/contest/4/problem/A", "[Codeforces 4A]"},
		{"https://evil.example/lessons/17680", "[evil.example]"},
		{"BOJ 1260 https://acmicpc.net.evil.example/problem/1260", "BOJ 1260 · [acmicpc.net.evil.example]"},
		{"https://a.example/x>)@everyone", "(<https://a.example/x%3E%29%40everyone>)"},
		{"https://acmicpc.net@a.example/", "no web address"}, {"ftp://a.example/", "no web address"},
		{"타겟 넘버", "🔗 타겟 넘버"}, {"**@everyone** discord.gg/x", `\*\*\@everyone\*\* discord\.gg\/x`},
		{strings.Repeat("q", 40), "🔗 qq"}, {strings.Repeat("q", 41), "at most 40"},
		{"https://a.example/" + strings.Repeat("a", 182), "[a.example]"},
		{"https://a.example/" + strings.Repeat("a", 183), "at most 200"},
		{boj + " " + boj + "1 cache", "**3.** 🗄️"},
	} {
		r.Group = strconv.Itoa(i)
		r.Has(r.Command("ann", "study", c.typed), c.want)
	}
}

func TestANearMissIsOfferedFirst(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "study", "캐쉬, "+boj+", claw machin", "due", "sun 21:00"), "`캐쉬`", "/lessons/17680")
	r.Has(r.Press("ann", "Cache"), "`claw machin`", "/lessons/64061")
	r.Has(r.Press("ann", "No, another"), "**1.** 🗄️", "BOJ 1260", "**3.** 🔗 claw machin", at(8, 21))
}

func TestAGroupOutlivesItsSetsAndKeepsItsWeekday(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Has(r.Command("ann", "study", "cache, "+boj, "due", "sun 21:00"), "week 1", at(8, 21), "`UTC`")
	join(r, "ann", "bo", "cy")
	r.Press("cy", "My line")
	r.Press("cy", "Pings on/off")
	r.Has(r.Command("bo", "study", "crane"), "only its leader")
	r.Has(r.Command("ann", "study", "crane"), "Lined up", at(15, 21))
	runUntil(r, "03-08 14:59")
	if r.Has(fmt.Sprint(pings(r)), "[]"); r.Board() != r.Posts[0] {
		t.Fatalf("posted early: %s", r.Board().Text)
	}
	runUntil(r, "03-08 15:00")
	runUntil(r, "03-08 21:00")
	public := slices.DeleteFunc(slices.Clone(r.Posts), func(p *bottest.Post) bool { return p.Only != "" })
	if len(public) != 5 {
		t.Fatalf("want a board, a reminder, results, a board and pings:\n%s", &r.Log)
	}
	r.Has(public[0].Text, "moved further down")
	r.Has(public[2].Text, "week 1 · **results**")
	r.Has(public[3].Text, "week 2", at(15, 21), "⬜ ann\n⬜ bo\n⬜ cy")
	r.Has(fmt.Sprint(pings(r)), "[<@id-of-ann> <@id-of-bo> <@id-of-ann> <@id-of-bo>]")
	endNow(r, "ann")
	r.JumpTo("03-17 10:00")
	r.Has(r.Command("bo", "study", "tuple"), "week 3", at(22, 21))
	r.Has(r.Command("ann", "study", "newid", "due", "일요일"), at(23, 0))
}

func TestAReminderComesOnTheLastDayWhilePeopleAreAwake(t *testing.T) {
	t.Parallel()
	for due, want := range map[string]string{
		"wed": "03-04 18:00", "wed 21:00": "03-04 15:00", "wed 10:00": "03-04 09:00",
		"wed 9:59": "03-03 20:00", "wed 3:00": "03-03 20:00",
	} {
		r := inServer(t)
		r.Command("ann", "study", "cache", "due", due)
		join(r, "bo")
		r.JumpTo(want)
		r.Idle(-time.Millisecond)
		r.Idle(0)
		r.Has(due+fmt.Sprint(pings(r)), "[]")
		r.Pass(10 * time.Second)
		r.Has(due+fmt.Sprint(pings(r)), "[<@id-of-bo>]")
	}
}

func TestAReminderLeavesOutWhoIsExcused(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache", "due", "wed")
	join(r, "ann", "bo")
	r.Press("ann", "Manage")
	r.Press("ann", "Excuse a member")
	r.Has(r.Use("ann", r.Controls("ann")[1]), "no misses in this set")
	r.JumpTo("03-04 18:00")
	r.Pass(10 * time.Second)
	r.Has(fmt.Sprint(pings(r)), "[<@id-of-ann>]")
}

func TestAReminderThatAnOutageHeldUpWaitsForTheMorning(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache", "due", "tue 21:00")
	join(r, "bo")
	runUntil(r, "03-03 08:00")
	r.Restart(15 * time.Hour)
	runUntil(r, "03-04 08:59")
	r.Has(fmt.Sprint(pings(r)), "[]")
	runUntil(r, "03-04 09:00")
	r.Has(fmt.Sprint(pings(r)), "[<@id-of-bo>]")
}

func TestTheTallyAddsUpASeason(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Names["cy"] = "=1+1;@씨"
	r.Command("ann", "study", "cache, "+boj)
	join(r, "ann", "bo", "cy")
	r.Check("ann", "cache", "")
	claim(r, "ann", "BOJ 1260")
	r.Press("ann", "Manage")
	r.Press("ann", "Amount per miss")
	r.Has(r.Fill("ann", "1000001"), "0 to 1000000")
	r.Press("ann", "Amount per miss")
	r.Has(r.Fill("ann", "1,500원"), "Each miss counts 1,500")
	r.Has(r.Use("bo", r.Find("ann", "Remove a member")), "Only the group's leader")
	endNow(r, "ann")
	r.Idle(time.Minute)
	claim(r, "bo", "BOJ 1260")
	r.Command("ann", "study", "crane")
	r.Press("ann", "Manage")
	r.Press("ann", "Excuse a member")
	r.Has(r.Use("ann", r.Controls("ann")[1]), "no misses in this set")
	endNow(r, "ann")
	r.Has(r.Press("bo", "Tally"), "ann · ✅ 2 · 🕓 0 · ❌ 1 · **1,500**", "bo · ✅ 0 · 🕓 1 · ❌ 1 · **1,500**",
		"씨 · ✅ 0 · 🕓 0 · ❌ 3 · **4,500**", "7,500 in all", "Week 2", "Claw machine\nWeek 1", "Cache, BOJ 1260")
	r.Press("bo", "Download")
	r.Has(string(r.Newest().Files[0].Data), "\ufeffName,Done,Late,Missed,Amount,Missed in week 1,Missed in week 2\r\n"+
		"ann,2,0,1,1500,0,1\r\nbo,0,1,1,1500,1,excused\r\n'=1+1;'@씨,0,0,3,4500,2,1\r\n")
	r.Has(r.Command("bo", "leaderboard"), "🥇 ann · 2 problems", "!Darts", "!This week")
	r.Has(r.Command("bo", "stats"), "1 problem done in study sets", "!Puzzles passed", "!/play")
	r.Posts = r.Posts[:len(r.Posts)-2]
	r.Press("cy", "Leave")
	r.Has(r.Press("bo", "Tally"), "**4,500** · has left")
	r.Press("ann", "Manage")
	r.Press("ann", "New season")
	r.Press("ann", "Start it")
	r.Check("bo", "crane", "")
	r.Has(r.Command("ann", "study", "tuple"), "week 1", "⬜ ann\n⬜ bo\n", "!씨")
	r.Has(r.Press("bo", "Tally"), "bo · ✅ 0 · 🕓 0 · ❌ 0", "!씨", "!Week")
}

func TestAPastTestHasItsOwnOrderLengthAndPassMark(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	if got := r.Suggest("study", "test", "2022"); len(got) != 2 {
		t.Errorf("it suggests %v", got)
	}
	r.Has(r.Command("ann", "study", "", "test", "2018"), "Which test?", "round 1", "round 3", "!2019")
	r.Has(r.Command("ann", "study", "", "test", "2018 공채 3차"), "round 3** · 240 min", "5 puzzles")
	join(r, "ann", "bo", "cy")
	r.Has(r.Press("ann", "Begin"), "**1.** ", "17687>) · Level 2\n⬜ **2.** ")
	r.Press("ann", "Solved on the judge")
	for problem := range 3 {
		r.Idle(10 * time.Minute)
		r.Use("ann", r.Controls("ann")[problem])
	}
	r.Idle(210*time.Minute - time.Millisecond)
	r.Has(r.Press("ann", "My line"), "clock runs until")
	r.Idle(time.Millisecond)
	r.Has(r.Press("ann", "My line"), "time was up")
	endNow(r, "ann")
	r.Has(r.Board().Text, "No. 1 at 10 min · No. 2 at 20 min · No. 3 at 30 min", "pass mark was 3 of 5. 1 member")
	r.Has(r.Command("ann", "study", "", "test", "2020 recruitment"), "300 min")
	endNow(r, "ann")
	r.Has(r.Board().Text, "results", "!pass mark")
}

func TestASuggestionFollowsTheGroupsLevelAndItsWeakness(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "gems, taxi")
	join(r, "ann", "bo")
	r.Check("bo", "taxi", strings.TrimPrefix(mustFind("taxi").Coach.Traps()[0].Mistake, "taxi."))
	endNow(r, "ann")
	picked := r.Press("ann", "Next set")
	isWeak := func(p puzzle.Puzzle) bool {
		return strings.Contains(picked, p.Source.URL()) && slices.Contains(p.Source.Techniques, "shortest_path")
	}
	if strings.Count(picked, "Level 3") != 3 || !slices.ContainsFunc(puzzles.All(), isWeak) {
		t.Errorf("it suggests:\n%s", picked)
	}
	r.Has(picked, "!67258", "!72413")
}

func mustFind(name string) puzzle.Puzzle { return puzzles.All().Among([]string{name})[0] }

// BenchmarkATallyOf200 presses in two groups in turn, so that the machine's changing speed reaches both alike.
func BenchmarkATallyOf200(b *testing.B) {
	after := func(sets int) (timePress func() time.Duration) {
		r := inServer(b)
		for i := range sets {
			r.Posts = nil
			r.Command("ann", "study", strings.Join(puzzles.All().Names()[i%60:][:7], ","))
			if i == 0 {
				crowd(r, 200)
			}
			endNow(r, "ann")
			r.Log.Reset()
			r.Clock.Add(day.Milliseconds())
		}
		tally := r.Pressing("p7", r.Find("p7", "Tally")).Request
		return func() time.Duration {
			start := time.Now()
			r.Serve("p7", tally)
			return time.Since(start)
		}
	}
	few, many := after(10), after(100)
	var early, late time.Duration
	for b.Loop() {
		early += few()
		late += many()
	}
	b.ReportMetric(float64(early.Microseconds())/float64(b.N), "µs-after-10")
	b.ReportMetric(float64(late.Microseconds())/float64(b.N), "µs-after-100")
}

func TestAListsLastPuzzleIsCompletedWithinDiscordsLimits(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for typed, want := range map[string]int{
		"": 25, "Cache, cache": 0, strings.Repeat("q", 93) + ", cache": 1, strings.Repeat("q", 94) + ", cache": 0,
	} {
		if got := r.Suggest("study", "puzzles", typed); len(got) != want {
			t.Errorf("%q gets %d suggestions", typed, len(got))
		}
	}
}

func TestADueDayOfTheNextSetFollowsTheOpenOne(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Has(r.Command("ann", "study", "cache"), "!`UTC`")
	r.Has(r.Command("ann", "study", "crane", "due", "wed 21:00"), "Lined up", at(11, 21), "Claw machine")
	r.Has(r.Command("ann", "study", "", "test", "2020 recruitment", "due", "wed 21:00"), at(11, 21), "hidden until")
	r.Has(r.Command("ann", "study", "", "due", "wed 21:00"), "week 1", at(4, 21))
}

func TestAPressAfterTheDeadlineEndsTheSetFirst(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "study", "cache", "days", "1")
	r.JumpTo("03-05 12:00")
	r.App.Contact.Heard(0)
	r.Has(r.Press("bo", "Join"), "**results**", "Nobody has joined")
}
