package archery

import (
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games/archery"
)

func (g game) explain(v *locale.Voice, in input) lesson.Working {
	apeach := in.apeach()
	ryan, wins := archery.Solve(apeach)
	working := lesson.Working{
		Opening: chat.Lines(outcome(v, apeach, ryan), v.Say("archery.columns")),
		Steps:   slices.Values(ringRows(apeach, ryan)), IsTable: true,
		Why: chat.Lines(v.Say("archery.why"), tieBreak(v, apeach, ryan), topDown(v, apeach, ryan)),
		Figure: &lesson.Figure{
			Key:  v.Say("archery.key"),
			Alt:  v.Say("archery.alt", "apeach", rings(apeach), "ryan", rings(ryan)),
			Draw: func() ([]byte, error) { return g.drawer.Duel(apeach, ryan) },
		},
	}
	if !wins {
		working.Answer = v.Say("archery.answer.none", "volley", puzzle.Quote("[-1]"))
	}
	return working
}

// rings writes a volley as players type it: "10 10 9".
func rings(volley archery.Volley) string {
	var values []int
	for i, count := range volley {
		for range count {
			values = append(values, archery.Value(i))
		}
	}
	return format.Numbers(values, " ")
}

func scores(duel archery.Duel) []any {
	return []any{"ryan", duel.Ryan, "apeach", duel.Apeach, "margin", duel.Margin()}
}

// ringRows gives each ring's arrows, what taking it costs Ryan and adds to his margin, and who scores it.
func ringRows(apeach, ryan archery.Volley) (rows []string) {
	for i := range archery.Rings {
		taker := "-"
		gain := archery.Value(i)
		if apeach[i] > 0 {
			taker = "A"
			gain *= 2
		}
		if ryan[i] > apeach[i] {
			taker = "R"
		}
		if gain > 0 || taker != "-" {
			rows = append(rows, fmt.Sprintf("%2d | A%-2d R%-2d |%2d→+%-2d | %s",
				archery.Value(i), apeach[i], ryan[i], apeach[i]+1, gain, taker))
		}
	}
	return rows
}

func outcome(v *locale.Voice, apeach, ryan archery.Volley) string {
	duel := archery.Score(apeach, ryan)
	key := "archery.wins"
	if duel.Margin() <= 0 {
		key = "archery.closest"
	}
	return v.Say(key, append(scores(duel), "volley", chat.Code(ryan.String()))...)
}

// decidingRing is the lowest ring in which two volleys differ, as the arguments of a message.
func decidingRing(best, other archery.Volley) []any {
	i := archery.Rings - 1
	for i > 0 && best[i] == other[i] {
		i--
	}
	return []any{"ring", archery.Value(i), "best", best[i], "other", other[i], "volley", chat.Code(other.String())}
}

func tieBreak(v *locale.Voice, apeach, ryan archery.Volley) string {
	other, tied := archery.RunnerUp(apeach)
	if !tied || archery.Score(apeach, ryan).Margin() <= 0 {
		return ""
	}
	return v.Say("archery.tie_break", decidingRing(ryan, other)...)
}

func topDown(v *locale.Voice, apeach, ryan archery.Volley) string {
	greedy := archery.Score(apeach, archery.TopDown(apeach))
	if greedy.Margin() == archery.Score(apeach, ryan).Margin() {
		return ""
	}
	return v.Say("archery.top_down", scores(greedy)...)
}

func refute(v *locale.Voice, in input, wrong []int) string {
	apeach := in.apeach()
	claimed, claimsWin, _ := archery.ParseAnswer(string(signature.Of(wrong)))
	best, _ := archery.Solve(apeach)
	duel := archery.Score(apeach, claimed)
	widest := archery.Score(apeach, best).Margin()
	switch {
	case !claimsWin:
		return v.Say("archery.wrong.can_win", "widest", widest)
	case claimed.Arrows() != in.Arrows:
		return v.Say("archery.wrong.illegal", "count", claimed.Arrows(), "want", in.Arrows)
	case duel.Margin() <= 0:
		return v.Say("archery.wrong.no_win", scores(duel)...)
	case duel.Margin() < widest:
		return v.Say("archery.wrong.narrow", append(scores(duel), "widest", widest)...)
	}
	return v.Say("archery.wrong.tie_break", decidingRing(best, claimed)...)
}
