package study_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

const day = bottest.Day

func join(r *bottest.Room, people ...string) {
	for _, who := range people {
		r.PressPublic(who, "study.button.join")
	}
}

func claim(r *bottest.Room, who, title string) {
	r.Press(who, r.Say("study.button.solved"))
	r.Press(who, title)
}

// endNow ends the open set, whose results are then the newest message.
func endNow(r *bottest.Room, who string) {
	r.Idle(time.Second) // what is done at the very end is late
	for _, verb := range []string{"manage", "ask_end", "end"} {
		r.Press(who, r.Say("study.button."+verb))
	}
}

// inServer is a room in which the bot may post and edit, and only "admin" manages.
func inServer(t testing.TB) *bottest.Room {
	r := bottest.NewRoom(t)
	r.IsInServer = true
	return r
}

func TestAWeekOfAStudyGroup(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		r.IsInServer = true
		r.Check("di", "crane", "")
		r.Has(r.Command("ann", "study", "cache, 64061"), "/lessons/17680", "/lessons/64061", "!ann")
		board := r.Board()
		join(r, "ann", "bo", "cy", "di", "ed")
		r.Check("ann", "cache", "")
		r.Check("bo", "cache", "no_refresh")
		r.Check("cy", "cache", "no_refresh")
		r.Check("di", "cache", "case_sensitive")
		r.Check("outsider", "cache", "")
		claim(r, "ann", r.Say("crane.title"))
		r.Has(board.Text, "✅☑️ ann", "🟨⬜ bo", "🟨✅ di", "⬜⬜ ed", "!outsider")

		r.Press("cy", r.Say("study.button.own"))
		r.Press("cy", r.Say("study.button.pings"))
		r.Press("ed", r.Say("study.button.leave"))
		r.Check("di", "cache", "")
		r.JumpTo("03-09 17:59")
		r.Idle(0)
		if r.Board() != board {
			t.Fatalf("posted early: %s", r.Board().Text)
		}
		r.Idle(time.Minute)
		r.Idle(time.Hour)
		if reminder := r.Board(); len(reminder.Pings) != 1 || reminder.Pings[0].ID != "id-of-bo" {
			t.Fatalf("the reminder pings %v", reminder.Pings)
		}
		r.Restart(0)
		r.Idle(5*time.Hour - time.Millisecond)
		r.Has(board.Text, r.Say("study.advice"))
		r.Pass(10 * time.Second)
		board = r.Board()
		r.Has(board.Text, r.Say("study.finished", "names", "ann, di"), r.Say("mistake.cache.no_refresh.name"), "!⬜ ed",
			r.Say("study.hardest", "puzzle", "🗄️ **"+r.Say("cache.title")+"**", "count", 3))
		r.Check("bo", "cache", "")
		r.Has(board.Text, "🕓⬜ bo", r.Say("study.finished", "names", "ann, di"))

		next := r.Press("bo", r.Say("study.button.next"))
		r.Has(next, "**3.**", "!**4.**", "!17680", "!64061")
		r.Press("bo", r.Say("study.button.open"))
		r.Has(r.Board().Text, "**3.**", " ann\n", "! ed")
	})
}

func TestAMockTestRunsOnEachMembersClock(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		r.IsInServer = true
		begin := r.Say("study.button.begin")
		r.Check("ann", "cache", "")
		r.Has(r.Command("ann", "study", "cache crane", "minutes", "30", "days", "1"), "!17680", "!"+r.Say("cache.title"))
		board := r.Board()
		r.Has(r.Press("bo", begin), r.Say("study.not_joined"), "!17680")
		join(r, "bo", "ann", "cy", "di")
		r.Has(r.Press("ann", r.Say("study.button.check")), r.Say("study.begin_first"))
		for _, sitting := range []struct {
			who   string
			after time.Duration
		}{{"ann", 20 * time.Minute}, {"bo", 30*time.Minute - time.Millisecond}, {"cy", 30 * time.Minute}} {
			r.Has(r.Press(sitting.who, begin), "17680", "64061")
			r.Check(sitting.who, "crane", "counts_pairs")
			r.Redeliver()
			for _, u := range r.Controls(sitting.who) {
				r.Has(u.Label, "!"+r.Say("check.ask"))
			}
			r.Idle(sitting.after)
			r.Press(sitting.who, r.Say("study.button.leave"))
			r.Has(board.Text, "!"+sitting.who+" ", "!"+sitting.who+"\n")
			join(r, sitting.who)
			r.Press(sitting.who, begin) // which starts no second clock
			r.Check(sitting.who, "crane", "")
		}
		r.Has(board.Text, "⬜✅ ann", "⬜✅ bo", "⬜🕓 cy", "!17680", "!"+r.Say("crane.title"))
		r.Idle(2 * day)
		r.Idle(0)
		minutes := func(count int) string { return r.Say("table.minutes", "minutes", count) }
		r.Has(r.Board().Text, "17680", "⬜✅ ann · "+minutes(20)+" 🥇\n", "⬜✅ bo · "+minutes(30)+" 🥈\n", "⬜🕓 cy\n⬜⬜ di")
	})
}

func TestInAGroupDMTheNextPressShowsWhatHasChanged(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "study", "cache")
	board := r.Board()
	join(r, "ann")
	r.Idle(time.Hour)
	r.Check("ann", "cache", "")
	r.Has(board.Text, "⬜ ann")
	r.Press("ann", "My line")
	r.Has(board.Text, "✅ ann")
	r.Idle(7 * day)
	r.Idle(day)
	r.Has(r.Board().Text, "Due")
	r.Has(r.Press("bo", "Tally"), "results", "Finished: ann", "ann · ✅ 1")
	r.Has(board.Text, "moved further down")
	r.Has(r.Command("bo", "study"), "A new study set")
	r.Has(r.Command("bo", "study", "crane"), "<@id-of-ann>, a new study set", "week 2")
	r.Command("bo", "study", "tuple")
	r.Idle(7 * day)
	r.Has(r.Command("bo", "study"), "week 2 · **results**")
	r.Has(r.Press("bo", "Next set"), "<@id-of-ann>", "week 3")
}

func TestOnlyTheOpenerOrAManagerChangesTheSet(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("admin", "settings", "Seoul")
	endOf := func(days int) string { return chat.Moment(time.Date(2026, time.March, 2+days, 15, 0, 0, 0, time.UTC)) }
	r.Has(r.Command("ann", "study", "cache"), endOf(7))
	first := r.Board()
	r.Has(r.Command("bo", "study", "crane"), "has a set already")
	r.Has(r.Press("bo", "Manage"), "Only the group's leader")
	r.Has(r.Command("bo", "study", "", "days", "2"), "Only the group's leader")
	r.Has(r.Command("ann", "study", "", "days", "1"), endOf(1))
	r.Has(first.Text, "moved further down")
	r.Press("admin", "Manage")
	r.Has(r.Press("admin", "-1 day"), endOf(0))
	r.Has(r.Redeliver(), endOf(0))
	r.Has(r.Press("admin", "-1 day"), "from tonight")
	r.Has(r.Command("ann", "study", "", "days", "59"), endOf(59))
	r.Has(r.Press("admin", "+1 day"), endOf(60))
	r.Has(r.Press("admin", "+1 day"), "to 60 days")
	moving := r.Find("admin", "-1 day")
	endNow(r, "admin")
	r.Has(r.Board().Text, "results")
	r.Has(r.Use("admin", moving), "has ended")
}

func TestTheLimitsOfASet(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	names := puzzles.All().Names()
	for i, c := range []struct {
		options []string
		want    string
	}{
		{[]string{strings.Join(names[:10], ",")}, "**10.**"}, {[]string{strings.Join(names[:11], " ")}, "at most 10"},
		{[]string{"Claw machine, cache, 캐시"}, "!**3.**"}, {[]string{"cache", "due", "soon"}, "cannot read"},
		{[]string{"cache", "due", "5/1"}, "Due"}, {[]string{"cache", "due", "5/2"}, "within 60 days"},
		{[]string{"cache", "due", "sun", "days", "1"}, "not both"},
		{[]string{"cache", "days", "0"}, "1 to 60"}, {[]string{"cache", "days", "60"}, "Due"},
		{[]string{"cache", "days", "61"}, "1 to 60"}, {[]string{"cache", "days", "a week"}, "1 to 60"},
		{[]string{"cache", "minutes", "29"}, "30 to 300"}, {[]string{"cache", "minutes", "300"}, "300 min"},
		{[]string{"cache", "minutes", "301"}, "30 to 300"},
	} {
		r.Group = strconv.Itoa(i)
		r.Has(r.Command("ann", "study", c.options...), c.want)
	}
	if got := r.Suggest("study", "puzzles", "17680, claw"); len(got) != 1 || got[0].Value != "17680, Claw machine" {
		t.Errorf("it suggests %v", got)
	}
}

func TestThePickerKeepsItsChoicesInItsControls(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "study", "", "days", "60", "minutes", "300")
	for _, game := range puzzles.All()[:10] {
		r.Has(r.Press("ann", strconv.Itoa(game.Source.Number)), strconv.Itoa(game.Source.Number))
	}
	r.Has(r.Press("ann", strconv.Itoa(puzzles.All()[10].Source.Number)), "at most 10")
	r.Has(r.Press("ann", "17682"), "!17682", "**9.**")
	r.Press("ann", "Shortest paths")
	r.Has(r.Press("ann", "Use these"), "300 min", "9 puzzles")

	r.Group = "another"
	r.Check("ann", "crane", "")
	r.Command("ann", "study")
	r.Press("ann", "Simulation")
	r.Has(r.Press("ann", "Suggest three"), "**3.**", "!64061", "!17682")
}

func TestAMockTestsSuggestionCannotBeWorkedOut(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for i := range 3 {
		r.Group = strconv.Itoa(i)
		r.Command("ann", "study", "", "minutes", "60")
		r.Press("ann", "Suggest three")
	}
	r.Has(r.Rows(t, `SELECT COUNT(DISTINCT puzzles) FROM study_sets`), "3")
}

// crowd fills a set with members whose names are as long as any.
func crowd(r *bottest.Room, count int) {
	joining := r.Find("ann", r.Say("study.button.join"))
	for i := range count {
		who := "p" + strconv.Itoa(i)
		r.Names[who] = who + strings.Repeat("_", 30)
		r.Use(who, joining)
	}
}

func TestABoardCarries200(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", strings.Join(puzzles.All().Names()[:10], ","))
	board := r.Board()
	crowd(r, 20)
	r.Has(board.Text, "p0", "!members")
	r.Has(r.Press("late", "Join"), "21 members", "You have done 0 of 10")
	r.Press("late", "Leave")
	crowd(r, 200)
	r.Has(r.Press("late", "Join"), "full")
	r.Check("p150", "cache", "")
	r.Has(board.Text, "200 members, 0 done", "Level 2 · ✅ 1", "leaders:\n⬜⬜⬜✅⬜⬜⬜⬜⬜⬜ p150")
	r.Has(r.Press("p150", "My line"), "#1 of 200")
	runUntil(r, "03-09 18:00")
	pinged := 0
	for _, post := range r.Posts {
		pinged += len(post.Pings)
	}
	if pinged != 200 {
		t.Errorf("%d were reminded", pinged)
	}
	runUntil(r, "03-10 00:00")
	r.Has(r.Board().Text, "results")
	r.Has(r.Press("p150", "Tally"), "✅ 1 · 🕓 0 · ❌ 9")
	for range 9 {
		r.Press("p150", r.Say("page.next"))
	}
	r.Has(bottest.Transcribe(r.Newest().Message, true), "!"+r.Say("page.next"))
}

func TestAClaimCanBeTakenBack(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache")
	join(r, "ann")
	claim(r, "ann", "Cache")
	r.Has(r.Board().Text, "☑️ ann")
	r.Press("ann", "Cache")
	r.Has(r.Board().Text, "⬜ ann")
	r.Has(r.Command("ann", "stats"), "Nothing here yet")
}

func TestARecordShowsInStatsAndGoesWithForget(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache")
	board := r.Board()
	join(r, "ann", "bo")
	r.Check("ann", "cache", "no_refresh")
	r.Redeliver()
	r.Check("ann", "cache", "no_refresh")
	r.Check("ann", "crane", "")
	mistake := r.Say("mistake.cache.no_refresh.name")
	r.Has(r.Command("ann", "stats"), "passed: 1 of "+strconv.Itoa(len(puzzles.All())), "Level 1: 1/", "!Level 2",
		"2019 winter internship: 1/5", "Stacks and queues: 1/", mistake+" (×2)")
	r.Has(r.Board().Text, "!"+mistake)
	r.Has(r.Command("bo", "stats", "ann"), "passed: 1 of", "!"+mistake)
	r.Command("ann", "help")
	r.Press("ann", "Puzzles")
	r.Has(r.Press("ann", "Level 1"), "Claw machine ✅", "!Darts ✅")

	r.Command("ann", "forget")
	r.Press("ann", "Delete")
	r.Has(board.Text, "⬜ bo", "!ann")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!ann", "!no_refresh")
}

func TestASetTakesLatePassesFor30DaysAndIsKeptForItsSeason(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	r.Command("ann", "study", "cache, crane")
	join(r, "ann")
	endNow(r, "ann")
	results := r.Board()
	r.Idle(30 * day)
	r.Check("ann", "cache", "")
	r.Idle(time.Millisecond)
	r.Check("ann", "crane", "")
	r.Has(results.Text, "🕓⬜ ann")
	const kept = `SELECT (SELECT COUNT(*) FROM study_sets), (SELECT COUNT(*) FROM study_people), COUNT(*)
		FROM study_members`
	r.Idle(335*day - time.Millisecond)
	r.Has(r.Rows(t, kept), "1 1 1")
	r.Idle(time.Minute)
	r.Has(r.Rows(t, kept), "0 0 0")
	r.Has(r.Press("ann", "My line"), "That set is over")
}

func TestTwoCopiesOpenOneSetAndLoseNoMember(t *testing.T) {
	t.Parallel()
	r := inServer(t)
	copies, people := r.TwoCopies(t), bottest.Guests(8)
	for _, who := range people {
		r.Command(who, "study")
		r.Press(who, "Suggest three")
	}
	r.Together(copies, "Use these", people...)
	r.Together(copies, "Join", people...)
	r.Pass(10 * time.Second)
	r.Has(r.Rows(t, `SELECT COUNT(DISTINCT id), COUNT(*) FROM study_sets JOIN study_members ON id = set_id`), "1 8")
	r.Has(r.Board().Text, people...)
}

func TestOfEquallyCommonMistakesTheLatestComesFirst(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for _, mistake := range []string{"no_refresh", "case_sensitive", "case_sensitive", "no_refresh"} {
		r.Idle(time.Minute)
		r.Check("ann", "cache", mistake)
	}
	first, _, _ := strings.Cut(r.Command("ann", "stats"), "(×2)")
	r.Has(first, r.Say("mistake.cache.no_refresh.name"))
}
