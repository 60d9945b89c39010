package dart

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/puzzles/dart/dartboard"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/dart"
)

type match struct {
	*dart.Match
	drawer *dartboard.Drawer
}

func (game) RoundFactor() int { return 1 }

func (g game) NewMatch(terms playable.Terms, _ *rand.Rand) playable.Match {
	return match{dart.NewMatch(terms.Seats), g.drawer}
}

func (g game) LoadMatch(data []byte) (playable.Match, error) {
	loaded, err := dart.LoadMatch(data)
	return match{loaded, g.drawer}, err
}

func aimName(v *locale.Voice, aim dart.Aim) string {
	return v.Say([dart.Aims]string{"dart.aim.steady", "dart.aim.bold", "dart.aim.all_in", "dart.aim.star"}[aim])
}

func aimEmoji(aim dart.Aim) string { return [dart.Aims]string{"🐢", "💪", "🔥", "⭐"}[aim] }

func (m match) Stage(v *locale.Voice) string {
	return v.Say("dart.stage", "round", m.Round(), "of", dart.Throws)
}

func spaced(throws dart.Game) string {
	words := make([]string, len(throws))
	for i, throw := range throws {
		words[i] = throw.String()
	}
	return strings.Join(words, " ")
}

// lastChange is what the last throw did to the total.
func lastChange(throws dart.Game) int { return throws.Total() - throws[:len(throws)-1].Total() }

func (m match) Line(v *locale.Voice, seat int, _ bool) (score, detail string) {
	throws := m.Game(seat)
	score = "**" + strconv.Itoa(throws.Total()) + "**"
	if len(throws) == 0 {
		return score, ""
	}
	last := len(throws) - 1
	throw := throws[last]
	key := "dart.landed"
	switch {
	case throw.Prize == dart.Oops:
		key = "dart.landed.oops"
	case throw.Prize == dart.Star && last == 0:
		key = "dart.landed.first_star"
	case throw.Prize == dart.Star:
		key = "dart.landed.star"
	}
	return score + " " + chat.Code(spaced(throws)),
		v.Say(key, "aim", aimName(v, m.Aims(seat)[last]), "power", power(throw), "change", format.Signed(lastChange(throws)))
}

func (match) Epilogue(*locale.Voice) string { return "" }

func (match) Actions(v *locale.Voice) (actions []playable.Action) {
	for aim := range dart.Aims {
		actions = append(actions, playable.Action{
			Verb: playable.Pick, Move: games.Move(aim), Label: aimName(v, aim), Emoji: aimEmoji(aim),
		})
	}
	return actions
}

func (match) Describe(v *locale.Voice, move games.Move) string { return aimName(v, dart.Aim(move)) }
