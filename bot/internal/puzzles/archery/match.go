package archery

import (
	"math/rand/v2"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/puzzles/archery/target"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/archery"
)

type match struct {
	*archery.Match
	drawer *target.Drawer
}

func (game) RoundFactor() int { return 2 }

func (g game) NewMatch(terms playable.Terms, _ *rand.Rand) playable.Match {
	return match{archery.NewMatch(terms.Seats), g.drawer}
}

func (g game) LoadMatch(data []byte) (playable.Match, error) {
	loaded, err := archery.LoadMatch(data)
	return match{loaded, g.drawer}, err
}

func (m match) arrows() int { return archery.ArrowsIn(m.Round()) }

func (m match) Stage(v *locale.Voice) string {
	return v.Say("archery.stage", "round", m.Round(), "of", archery.Ends)
}

// Line puts the last end's volley beside the score, where they fit however many play.
func (m match) Line(v *locale.Voice, seat int, over bool) (score, detail string) {
	score = "**" + strconv.Itoa(m.Score(seat).Points) + "**"
	end := m.lastEnd()
	if end == nil || end[seat].Arrows() == 0 {
		return score, ""
	}
	took := spoilsOf(end, seat)
	if !over && !m.isOver() {
		score += " 🏹 " + took.marked(end[seat])
	}
	return score, chat.Code(rings(end[seat])) + " " + took.words(v)
}

// lastEnd is nil before the first has been shot.
func (m match) lastEnd() archery.End {
	if m.Round() == 1 {
		return nil
	}
	return m.End(m.Round() - 1)
}

func (m match) isOver() bool { return m.Round() > archery.Ends }

func (m match) Prompt(v *locale.Voice, _ playable.Names) string {
	if m.Round() > 1 {
		return v.Say("archery.prompt.short", "arrows", m.arrows())
	}
	return v.Say("archery.prompt", "arrows", m.arrows())
}

func (match) Epilogue(*locale.Voice) string { return "" }

func (match) Actions(v *locale.Voice) []playable.Action {
	return []playable.Action{{Verb: playable.Compose, Label: v.Say("archery.shoot"), Emoji: "🏹"}, atRandom(v)}
}

func (match) Describe(_ *locale.Voice, move games.Move) string {
	return chat.Code(rings(archery.VolleyOf(move)))
}

func (m match) Review(v *locale.Voice, seat int) string {
	lead, mostGained := v.Say("archery.review.perfect"), 0
	var lines []string
	for number := 1; number < m.Round() && m.End(number)[seat].Arrows() > 0; number++ {
		end := m.End(number)
		best, most := end.Best(seat)
		gain := most - end.Points(seat)
		args := []any{"end", number, "shot", chat.Code(rings(end[seat])), "points", end.Points(seat),
			"best", chat.Code(rings(best)), "most", most, "gain", gain}
		if gain == 0 {
			lines = append(lines, v.Say("archery.review.best", args...))
			continue
		}
		lines = append(lines, v.Say("archery.review.worse", args...))
		if gain > mostGained {
			lead, mostGained = v.Say("archery.review.lead", args...), gain
		}
	}
	return chat.Paragraphs(lead, chat.Lines(lines...), chat.Small(v.Say("archery.review.hindsight")))
}
