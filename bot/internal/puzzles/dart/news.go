package dart

import (
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games/dart"
)

// minStrikingSwing is more than any aim but All in can win or lose by itself.
const minStrikingSwing = 500

// News tells of the striking throw that moved a total most.
func (m match) News(v *locale.Voice, name playable.Names) (news string) {
	widest := minStrikingSwing - 1
	for seat := range m.Seats() {
		throws := m.Game(seat)
		if len(throws) == 0 || len(throws) < m.Round()-1 {
			continue
		}
		change := lastChange(throws)
		if key, swing := newsKey(throws[len(throws)-1], change), max(change, -change); key != "" && swing > widest {
			news, widest = v.Say(key, "name", name(seat), "points", swing), swing
		}
	}
	return news
}

func newsKey(throw dart.Throw, change int) string {
	switch {
	case throw.Prize == dart.Oops:
		return "dart.news.oops"
	case throw.Prize == dart.Star && change < 0:
		return "dart.news.backfire"
	case throw.Prize == dart.Star:
		return "dart.news.star"
	case throw.Number == dart.MaxNumber && throw.Ring == dart.Triple:
		return "dart.news.top"
	}
	return ""
}

func (match) Spoils(*locale.Voice, playable.Names) string { return "" }

// Margins each take in about a fifth of the duels between normal computers.
func (match) Margins() (narrow, rout int) { return 100, 1350 }
