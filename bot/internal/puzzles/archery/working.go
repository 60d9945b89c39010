package archery

import (
	"cmp"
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
		Opening: v.Say("archery.opening"),
		Steps: lesson.Then(
			lesson.Lines(chat.Lines(v.Say("archery.columns"), chat.Block(ringRows(apeach, ryan)...))),
			lesson.Lines(bestChoices(v, apeach)...)),
		Why: chat.Lines(outcome(v, apeach, ryan), tieBreak(v, apeach, ryan), topDown(v, apeach, ryan)),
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

// ringRows gives, under a header, what taking each ring costs Ryan and adds to his margin, and who scores it.
func ringRows(apeach, ryan archery.Volley) []string {
	rows := []string{"ring arrows margin  goes to"}
	for i := range zeroRing {
		taker := "-"
		if ryan[i] > apeach[i] {
			taker = "Ryan"
		} else if apeach[i] > 0 {
			taker = "Apeach"
		}
		rows = append(rows, fmt.Sprintf("%4d %6d %+6d  %s", archery.Value(i), apeach[i]+1, gainOf(apeach, i), taker))
	}
	return rows
}

// gainOf counts one of Apeach's rings twice, since she also loses it.
func gainOf(apeach archery.Volley, i int) int { return archery.Value(i) * (1 + min(apeach[i], 1)) }

// bestChoices tries every choice of rings, as the hints do, and tells the first few.
func bestChoices(v *locale.Voice, apeach archery.Volley) []string {
	const shown = 3
	bestFirst := func(a, b choice) int { return cmp.Or(b.gain-a.gain, b.spare-a.spare, byLowRings(b.ryan, a.ryan)) }
	var best []choice // sorting all the choices would cost more than the rest of the reply
	count := 0
	eachChoice(apeach, func(c *choice) {
		count++
		if len(best) < shown || c.gain >= best[shown-1].gain {
			at, _ := slices.BinarySearchFunc(best, *c, bestFirst)
			best = slices.Insert(best, at, *c)[:min(len(best)+1, shown)]
		}
	})
	start := archery.Score(apeach, archery.Volley{}).Margin()
	lines := []string{v.Say("archery.choices", "choices", count, "count", apeach.Arrows(), "start", start)}
	for _, c := range best {
		var taken []int
		terms := []int{start}
		for i := range zeroRing {
			if c.ryan[i] > 0 {
				taken = append(taken, archery.Value(i))
				terms = append(terms, gainOf(apeach, i))
			}
		}
		line := v.Say("archery.choice", "count", len(taken), "rings", format.Numbers(taken, ", "),
			"sum", format.Numbers(terms, " + "), "margin", start+c.gain)
		if c.spare > 0 {
			line += v.Say("archery.choice.spare", "count", c.spare)
		}
		lines = append(lines, line)
	}
	return lines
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
