package night_test

import (
	"slices"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
)

func callOff(r *bottest.Room, host string) string {
	r.T.Helper()
	if r.IsPlaying() {
		r.PressPublic(host, "table.button.more")
	}
	r.Press(host, r.Say("night.button.off"))
	return r.Press(host, r.Say("night.button.end"))
}

func TestEverybodysRematchMakesOneSignUp(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t), bottest.Guests(9)
	r.StartNight(people...)
	callOff(r, "p0")
	r.BeforeLanding = func(*chat.Request) { // a second press is quicker than the first one's answer
		r.BeforeLanding = nil
		r.Has(r.Press("p1", "Rematch"), "in the next night")
	}
	for _, who := range people[:8] {
		r.Press(who, "Rematch")
	}
	r.Has(r.Board().Text, "8 of 64", "p0 (host)")
	if publicPosts(r) != 2 {
		t.Errorf("%d public messages for two nights", publicPosts(r))
	}

	r.Pass(9 * time.Minute)
	r.Has(r.Press("p1", "Rematch"), "in the next night")
	r.Has(r.Press("p8", "Rematch"), "in the next night")
	r.Pass(2 * time.Minute)
	r.Has(r.Press("p8", "Rematch"), "9 of 64") // the old message's token is about to expire
}

func TestANightThatOnlyItsHostSeesLeavesTheChannelFree(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	unseen := func(who string) string {
		return r.Deliver(r.App, bottest.Pending{
			Request: r.Request(who, chat.Request{Kind: chat.Typed, Command: "night", IsForcedPrivate: true}),
		})
	}
	unseen("ann")
	anns := r.Board()
	r.Press("ann", "Start")
	r.Has(unseen("bo"), "1 of 64", "bo (host)", "Nobody else can see")
	r.Has(r.Command("cy", "night"), "1 of 64", "cy (host)", "!Nobody else can see")
	r.Has(anns.Text, "game 1 of 3")
	r.Has(unseen("ann"), "game 1 of 3")
	r.Has(unseen("di"), "stays where everybody")
	r.Has(r.Command("cy", "night"), "2 of 64", "di")
}

func TestAnyMoveBringsBackANightsLostMessage(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t), bottest.Guests(9)
	r.IsInServer = true
	r.StartNight(people...)
	r.PlayNight("after game 1", people...)
	r.Board().Deleted = true
	r.Pass(time.Minute)
	r.Press("p0", "Random")
	r.Has(r.Board().Text, "game 2 of 3")
	r.Has(r.OwnBoard("p0").Text, "✅ p0")
}

func TestANightTellsTheWithdrawnHowToComeBack(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.StartNight("ann")
	r.PlayNight("after game 1")
	r.Has(r.Board().Text, "🚪 ann", "Nobody is left", "!Next: 🏹")
	r.Has(r.Press("ann", "Join"), "Next: 🏹", "Playing next: ann", "!Nobody is left", "!withdrawn")
	r.Press("bo", "Join")
	r.PlayNight("after game 2", "bo")
	r.Has(r.Board().Text, "🚪 ann", "withdrawn", "**Join**", "Next: 🃏")
	r.Has(callOff(r, "bo"), "called off")
}

func TestStandingsShowNothingForAGameThatIsStillOn(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.StartNight("ann", "bo")
	r.Has(r.PressPublic("bo", "night.button.standings"), "ann", "bo", "!🥇")
	r.PlayNight("game 2 of 3", "ann", "bo")
	r.Has(r.PressPublic("bo", "night.button.standings"), "🥇", "!+0")
	r.PlayNight("after game 2", "ann", "bo")
	r.Has(r.PressPublic("bo", "night.button.standings"), "+")
}

func publicPosts(r *bottest.Room) (count int) {
	for _, p := range r.Posts {
		if p.Only == "" {
			count++
		}
	}
	return count
}

func TestADeletedNightComesBackAndLosesNoRound(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithRound(10))
	r.IsInServer = true
	r.StartNight("ann", "bo")
	r.Board().Deleted = true
	r.ExpectLogs, r.BeforePost = true, func() error { return bottest.ErrOutage }
	r.Pass(45 * time.Second)
	r.BeforePost = nil
	r.Pass(5 * time.Second)
	r.Has(r.Board().Text, "game 1 of 3", "throw 2 of 3", chat.Countdown(r.Now().Add(10*time.Second)))
}

func TestANightWhoseTokensExpireInAStopPutsNobodyOut(t *testing.T) {
	t.Parallel()
	for _, isInServer := range []bool{true, false} {
		r, people := bottest.NewRoom(t), bottest.Guests(9)
		r.IsInServer = isInServer
		r.StartNight(people...)
		r.Restart(16 * time.Minute)
		r.Pass(map[bool]time.Duration{true: 55 * time.Second, false: time.Hour}[isInServer])
		if want := map[bool]int{true: 2, false: 1}[isInServer]; publicPosts(r) != want {
			t.Errorf("in a server %v: %d public messages, want %d", isInServer, publicPosts(r), want)
		}
		for _, who := range people {
			r.Has(r.PressPublic(who, "night.button.play"), "game 1 of 3", "!timed out", "!withdrawn")
		}
	}
}

func TestAHiddenPrivateBoardHoldsItsTablesClock(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t), bottest.Guests(9)
	r.StartNight(people...)
	tokens := r.OwnBoard("p0").Tokens
	r.ExpectLogs, r.BeforeEdit = true, func(at chat.Address) error {
		if slices.Contains(tokens, at.Token) {
			return bottest.ErrOutage
		}
		return nil
	}
	r.Pass(5 * time.Minute)
	r.BeforeEdit = nil
	r.Pass(5 * time.Second)
	r.Has(r.OwnBoard("p0").Text, "throw 2 of 3", chat.Countdown(r.Now().Add(time.Minute)))
}
