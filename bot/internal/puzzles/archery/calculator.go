// Package archery shows the archery game.
package archery

import (
	"embed"
	"fmt"
	"math/rand/v2"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzles/archery/mistakes"
	"github.com/starshot/starshot/bot/internal/puzzles/archery/target"
	"github.com/starshot/starshot/games/archery"
)

type game struct{ drawer *target.Drawer }

//go:embed words.*.toml
var words embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	g := game{target.New(pool)}
	return puzzle.Puzzle{Name: "archery", Words: words, Calculator: g, Table: g, Daily: g, Coach: mistakes.New()}
}

func (game) Examples() []string {
	return []string{"5 [2,1,1,1,0,0,0,0,0,0,0]", "1 [1,0,0,0,0,0,0,0,0,0,0]",
		"9 [0,0,1,2,0,1,1,1,1,1,1]", "10 [0,0,0,0,0,0,0,0,3,4,3]"}
}

func (game) RandomInput(random *rand.Rand) string {
	// Small n has few inputs, so the larger of two draws spends more cases where the variety is.
	return mistakes.Case{
		Apeach: archery.Random(1+max(random.IntN(archery.MaxArrows), random.IntN(archery.MaxArrows)), random),
	}.String()
}

func (g game) Find(text string) ([]puzzle.Case, error) {
	found, err := archery.Find(text)
	return puzzle.Cases(found, func(apeach archery.Volley) puzzle.Input { return input{apeach, g.drawer} }), err
}

func (game) ReadAnswer(text string) (puzzle.Answer, error) {
	ryan, wins, err := archery.ParseAnswer(text)
	return mistakes.AnswerOf(ryan, wins), err
}

type input struct {
	apeach archery.Volley
	drawer *target.Drawer
}

func (in input) Case() coach.Case { return mistakes.Case{Apeach: in.apeach} }

func (in input) String() string { return in.Case().String() }

func (in input) Answer() puzzle.Answer { return in.Case().Answer() }

func (in input) Explain(v *locale.Voice, _ bool) puzzle.Explanation {
	apeach := in.apeach
	ryan, wins := archery.Solve(apeach)
	answer := v.Say("archery.answer", "volley", chat.Code(ryan.String()))
	if !wins {
		answer = v.Say("archery.answer.none", "volley", puzzle.Quote(mistakes.NoWin))
	}
	return puzzle.Explanation{
		Answer:  answer,
		Reading: in.String(),
		Steps:   chat.Lines(working(v, apeach, ryan), tieBreak(v, apeach, ryan), topDown(v, apeach, ryan)),
		Picture: &chat.Picture{
			Name: "archery.png", Key: v.Say("archery.key"),
			Alt:  v.Say("archery.alt", "apeach", rings(apeach), "ryan", rings(ryan)),
			Draw: func() ([]byte, error) { return in.drawer.Duel(apeach, ryan) },
		},
	}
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

func working(v *locale.Voice, apeach, ryan archery.Volley) string {
	var rows []string
	for i := range archery.Rings {
		taker := "A"
		if ryan[i] > apeach[i] {
			taker = "R"
		}
		if ryan[i]+apeach[i] > 0 {
			rows = append(rows, fmt.Sprintf("%2d | A %-2d R %-2d | %s +%d",
				archery.Value(i), apeach[i], ryan[i], taker, archery.Value(i)))
		}
	}
	duel, outcome := archery.Score(apeach, ryan), "archery.wins"
	if duel.Margin() <= 0 {
		outcome = "archery.closest"
	}
	return chat.Lines(v.Say(outcome, append(scores(duel), "volley", chat.Code(ryan.String()))...),
		v.Say("archery.columns"), chat.Block(rows...))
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

func (in input) Refute(v *locale.Voice, wrong puzzle.Answer) string {
	claimed, claimsWin, _ := archery.ParseAnswer(string(wrong))
	best, _ := archery.Solve(in.apeach)
	duel, widest := archery.Score(in.apeach, claimed), archery.Score(in.apeach, best).Margin()
	switch {
	case !claimsWin:
		return v.Say("archery.wrong.can_win", "widest", widest)
	case claimed.Arrows() != in.apeach.Arrows():
		return v.Say("archery.wrong.illegal", "count", claimed.Arrows(), "want", in.apeach.Arrows())
	case duel.Margin() <= 0:
		return v.Say("archery.wrong.no_win", scores(duel)...)
	case duel.Margin() < widest:
		return v.Say("archery.wrong.narrow", append(scores(duel), "widest", widest)...)
	}
	return v.Say("archery.wrong.tie_break", decidingRing(best, claimed)...)
}
