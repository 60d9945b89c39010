package settings_test

import (
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/group/settings"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func TestSettingsAreShownChangedAndReset(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithZone(t, "Europe/Paris"), bottest.WithRound(45))
	defaults := []string{"Europe/Paris`, now 13:00 (default)", "The opener's", "45 seconds (default)", "Live", "off"}
	r.Has(r.Set("ann"), defaults...)
	r.Has(r.Set("ann", "timezone", "부산", "language", "ko", "round_seconds", "20", "pace", "relaxed"), "Saved")
	r.Restart(0)
	r.Has(r.Set("bo"), "Asia/Seoul`, now 21:00", "Korean", "20 seconds", "Relaxed", "!(default)")
	r.Has(r.Set("ann", "timezone", "Default", "language", "opener", "round_seconds", "기본값", "pace", "live"), defaults...)
	if r.Board().Text != "" {
		t.Errorf("everybody saw %q", r.Board().Text)
	}
}

func TestARefusedSettingChangesNothing(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Set("ann", "timezone", "Seoul", "daily_post", "true"), "cannot post here")
	r.IsInServer = true
	r.Has(r.Set("ann", "timezone", "Seoul"), "Manage Server", "changed nothing")
	for _, bad := range []string{"Atlantis", "Local", "UTC+15", "", strings.Repeat("x", 6000)} {
		r.Has(r.Set("admin", "timezone", bad, "pace", "relaxed"), "no city or time zone")
	}
	r.Has(r.Set("admin", "timezone", "seou"), "Did you mean `Asia/Seoul`")
	for _, bad := range []string{"9", "301", "1.5", "soon"} {
		r.Has(r.Set("admin", "timezone", "Seoul", "round_seconds", bad), "from 10 to 300", bad)
	}
	r.Has(r.Set("admin", "language", "fr"), "not one of the choices")
	r.Has(r.Set("admin", "pace", "slow"), "not one of the choices")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!group_settings", "!short_days")
}

func TestZonesAreSuggestedByCity(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for typed, want := range map[string]string{
		"": "default", "seo": "Asia/Seoul", "뉴욕": "America/New_York",
		"san fr": "America/Los_Angeles", "a": "America/New_York",
	} {
		request := chat.Request{Options: map[string]string{"timezone": typed}, Voice: r.App.Router.Catalogue.In(r.Language)}
		reply, err := r.App.Settings.Command().Options[0].Suggest(t.Context(), &request)
		if err != nil || len(reply.Choices) == 0 || len(reply.Choices) > 25 || reply.Choices[0].Value != want {
			t.Errorf("%q suggests %v (%v)", typed, reply.Choices, err)
		}
	}
}

func TestATableTakesItsGroupsLanguageAndRound(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Set("ann", "language", "ko", "round_seconds", "20")
	r.Command("ann", "play", "dart")
	r.Language = "ko"
	r.Press("bo", r.Say("table.button.join"))
	r.Press("ann", r.Say("table.button.start"))
	r.Has(r.Board().Text, chat.Countdown(r.Now().Add(20*time.Second)))
	r.Group, r.Language = "elsewhere", "en"
	r.Seat("dart", "cy", "di")
	r.Has(r.Board().Text, chat.Countdown(r.Now().Add(time.Minute)))
}

func TestGroups25HoursApartShareEachDatesAttempt(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Group = "west"
	r.Set("ann", "timezone", "Pago Pago")
	r.JumpTo("03-02 10:30")
	r.Has(r.SolveGroupsDaily("ann"), "2026-03-01", "1 day in a row")
	r.Group = "east"
	r.Set("bo", "timezone", "Kiritimati")
	r.Has(r.SolveGroupsDaily("ann"), "2026-03-03")
	r.Group = "west"
	r.JumpTo("03-02 11:00")
	r.Has(r.SolveGroupsDaily("ann"), "2026-03-02", "3 days in a row")
	r.JumpTo("03-03 11:00")
	r.Has(r.Command("ann", "daily", "archery"), "2026-03-03", "Solved on the first try", "3 days in a row")
}

func TestChangingTheZoneGivesNoSecondAttemptAndBreaksNoStreak(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Set("ann", "timezone", "Pago Pago")
	r.SolveGroupsDaily("ann")
	r.JumpTo("03-04 10:30") // half an hour before the end of the 3rd, which Ann has yet to play
	r.Set("bo", "timezone", "Kiritimati")
	r.Has(r.Command("bo", "daily"), "2026-03-05", "Group streak: 1 day")
	r.Has(r.SolveGroupsDaily("ann"), "2026-03-05", "2 days in a row")
	r.Has(r.Command("bo", "daily"), "Group streak: 2 days")

	r.Set("bo", "timezone", "Pago Pago")
	r.Has(r.Command("bo", "daily"), "2026-03-03", "Group streak: 2 days")
	r.JumpTo("03-05 12:00")
	r.Has(r.Command("ann", "daily", "archery"), "2026-03-05", "Solved on the first try", "2 days in a row")
	r.JumpTo("03-07 12:00") // the 6th was a whole day
	r.Has(r.SolveGroupsDaily("ann"), "1 day in a row")
	r.Has(r.Command("bo", "daily"), "Group streak: 1 day")
}

func TestANameWithSeveralZonesOffersThem(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Set("ann", "timezone", "Spain", "round_seconds", "90"), "several time zones")
	r.Has(r.Set("ann"), "!90")
	r.Has(r.Press("ann", "Canary · 12:00"), "Atlantic/Canary", "90")
	r.Has(r.Set("ann", "timezone", "utc+9"), "`UTC+9`", "21:00")
	for _, country := range []string{"United States", "USA", "us", "America"} {
		r.Has(r.Set("ann", "timezone", country), "several time zones")
	}
	r.Has(r.Press("ann", "New York"), "America/New_York")
}

func TestARepeatedCommandUndoesNoLaterChange(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Set("ann", "round_seconds", "20")
	first := r.Last
	r.Set("ann", "round_seconds", "30")
	r.Has(r.Deliver(r.App, first), "30 seconds")
}

func TestOnlyAJumpAheadShortensDays(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	const short = `SELECT 'short', COUNT(*) FROM short_days`
	r.Set("ann", "timezone", "Reykjavik")
	r.Has(r.Rows(t, short), "short 0")
	r.Set("ann", "timezone", "Kiritimati")
	r.Has(r.Rows(t, short), "short 2")
}

func TestAZoneIsSuggestedOnceByItsCity(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for _, typed := range []string{"America/New_York", "n.e-w york"} {
		got := r.Suggest("settings", "timezone", typed)
		if len(got) != 1 || got[0].Label != "New York · America/New_York · 07:00" {
			t.Errorf("%q suggests %v", typed, got)
		}
	}
	if got := r.Suggest("settings", "timezone", "a"); len(got) != chat.MostChoices {
		t.Errorf("one letter suggests %d", len(got))
	}
}

func TestAMorningPostIsDueAtTheNextNineOfADateThatHadNone(t *testing.T) {
	t.Parallel()
	today := groupdb.DayOf(bottest.Noon())
	for _, c := range []struct {
		hour         int
		posted, want groupdb.Day
	}{{8, today - 1, today}, {9, today - 1, today + 1}, {8, today, today + 1}} {
		post := groupdb.MorningPost{Channel: "1", Day: c.posted}
		settings.Schedule(&post, time.UTC, today.At(c.hour, time.UTC))
		if !post.Due.Equal(c.want.At(9, time.UTC)) {
			t.Errorf("%+v: it is due %v", c, post.Due)
		}
	}
}
