package bot

import (
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

func (r *room) callOff(host string) string {
	r.t.Helper()
	r.pressPublic(host, "night.button.off")
	return r.press(host, r.say("night.button.end"))
}

func TestEverybodysRematchMakesOneSignUp(t *testing.T) {
	r, people := newRoom(t), guests(9)
	r.startNight(people...)
	r.callOff("p0")
	r.beforeLanding = func(*chat.Request) { // a second press is quicker than the first one's answer
		r.beforeLanding = nil
		r.has(r.press("p1", "Rematch"), "in the next night")
	}
	for _, who := range people[:8] {
		r.press(who, "Rematch")
	}
	r.has(r.board().Text, "8 of 64", "p0 (host)")
	if r.publicPosts() != 2 {
		t.Errorf("%d public messages for two nights", r.publicPosts())
	}

	r.pass(9 * time.Minute)
	r.has(r.press("p1", "Rematch"), "in the next night")
	r.has(r.press("p8", "Rematch"), "in the next night")
	r.pass(2 * time.Minute)
	r.has(r.press("p8", "Rematch"), "9 of 64") // the old message's token is about to expire
}

func TestANightThatOnlyItsHostSeesLeavesTheChannelFree(t *testing.T) {
	r := newRoom(t)
	unseen := func(who string) string {
		return r.deliver(r.app, pending{request: r.request(who, chat.Request{Kind: chat.Typed, Command: "night", IsUnseen: true})})
	}
	unseen("ann")
	anns := r.board()
	r.press("ann", "Start")
	r.has(unseen("bo"), "1 of 64", "bo (host)", "Nobody else can see")
	r.has(r.command("cy", "night"), "1 of 64", "cy (host)", "!Nobody else can see")
	r.has(anns.Text, "game 1 of 3")
	r.has(unseen("ann"), "game 1 of 3")
	r.has(unseen("di"), "stays where everybody")
	r.has(r.command("cy", "night"), "2 of 64", "di")
}

func TestAnyMoveBringsBackANightsLostMessage(t *testing.T) {
	r, people := newRoom(t), guests(9)
	r.isInServer = true
	r.startNight(people...)
	r.playNight("after game 1", people...)
	r.board().deleted = true
	r.pass(time.Minute)
	r.press("p0", "Random")
	r.has(r.board().Text, "game 2 of 3")
	r.has(r.ownBoard("p0").Text, "✅ p0")
}

func TestANightTellsTheWithdrawnHowToComeBack(t *testing.T) {
	r := newRoom(t)
	r.startNight("ann")
	r.playNight("after game 1")
	r.has(r.board().Text, "🚪 ann", "Nobody is left", "!Next: 🏹")
	r.has(r.press("ann", "Join"), "Next: 🏹", "Playing next: ann", "!Nobody is left", "!withdrawn")
	r.press("bo", "Join")
	r.playNight("after game 2", "bo")
	r.has(r.board().Text, "🚪 ann", "withdrawn", "**Join**", "Next: 🃏")
	r.has(r.callOff("bo"), "called off")
}

func TestStandingsShowNothingForAGameThatIsStillOn(t *testing.T) {
	r := newRoom(t)
	r.startNight("ann", "bo")
	r.has(r.pressPublic("bo", "night.button.standings"), "ann", "bo", "!🥇")
	r.playNight("game 2 of 3", "ann", "bo")
	r.has(r.pressPublic("bo", "night.button.standings"), "🥇", "!+0")
	r.playNight("after game 2", "ann", "bo")
	r.has(r.pressPublic("bo", "night.button.standings"), "+")
}
