package dart

import (
	"fmt"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games/dart"
)

// minNotableOdds is the least chance of a prize, in percent, that the short odds mention.
const minNotableOdds = 20

func (m match) Prompt(v *locale.Voice, _ playable.Names) string {
	if m.Round() > 1 {
		return chat.Lines(v.Say("dart.prompt.short"),
			shortOdds(v, dart.Steady)+" · "+shortOdds(v, dart.Bold),
			shortOdds(v, dart.AllIn)+" · "+shortOdds(v, dart.ForStar))
	}
	lines := []string{v.Say("dart.prompt")}
	for aim := range dart.Aims {
		lines = append(lines, fullOdds(v, aim))
	}
	return chat.Lines(lines...)
}

func fullOdds(v *locale.Voice, aim dart.Aim) string {
	odds := aim.Odds()
	where := chat.Code(fmt.Sprintf("%d–%d%s", odds.Low, odds.High, odds.Ring))
	return aimEmoji(aim) + " " + aimName(v, aim) + " " + where + " " + pointsRange(v, odds) + prizeOdds(odds, 1)
}

// shortOdds leaves the aim's name to its button, which has the same emoji.
func shortOdds(v *locale.Voice, aim dart.Aim) string {
	return aimEmoji(aim) + " " + pointsRange(v, aim.Odds()) + prizeOdds(aim.Odds(), minNotableOdds)
}

func pointsRange(v *locale.Voice, odds dart.Odds) string {
	low, high := dart.Throw{Number: odds.Low, Ring: odds.Ring}, dart.Throw{Number: odds.High, Ring: odds.Ring}
	return v.Say("dart.odds", "low", low.Power(), "high", high.Power())
}

func prizeOdds(odds dart.Odds, least int) (text string) {
	for prize, percent := range [...]int{dart.Star: odds.Star, dart.Oops: odds.Oops} {
		if percent >= least {
			text += fmt.Sprintf(" %s%d%%", chat.Code(dart.Prize(prize).String()), percent)
		}
	}
	return text
}
