// Package archery shows the archery game.
package archery

import (
	"embed"
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/bot/internal/puzzles/archery/mistakes"
	"github.com/starshot/starshot/bot/internal/puzzles/archery/target"
	"github.com/starshot/starshot/games/archery"
)

type game struct{ drawer *target.Drawer }

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	g := game{target.New(pool)}
	return puzzle.Def[mistakes.Case, []int]{
		Name: "archery", Files: files,
		Source: puzzle.Source{
			Number: 92342, Level: 2,
		},
		Solve:   func(c mistakes.Case) []int { return mistakes.AnswerOf(archery.Solve(c.Apeach)) },
		Explain: g.explain, Refute: refute, Notation: notation(),
		Examples: []puzzle.Example{
			{Input: "5 [2,1,1,1,0,0,0,0,0,0,0]", Answer: "[0,2,2,0,1,0,0,0,0,0,0]"},
			{Input: "1 [1,0,0,0,0,0,0,0,0,0,0]", Answer: "[-1]"},
			{Input: "9 [0,0,1,2,0,1,1,1,1,1,1]", Answer: "[1,1,2,0,1,2,2,0,0,0,0]"},
			{Input: "10 [0,0,0,0,0,0,0,0,3,4,3]", Answer: "[1,1,1,1,1,1,1,1,0,0,2]"},
		},
		Mistakes: mistakes.All(), Generate: mistakes.Generate, Sizes: []int{2, 3, 4, 5, 6, 7, 8, 9, 10}, Quick: 6,
		Cuts: mistakes.Case.Cuts, All: mistakes.Every, Count: mistakes.Count,
		Quiz:  &puzzle.Quiz[mistakes.Case]{Generate: question, Pose: pose},
		Table: g, Daily: g,
	}.Puzzle()
}

type arguments struct {
	Arrows int   `json:"n"`
	Counts []int `json:"info"`
}

func notation() *puzzle.Notation[mistakes.Case] {
	return &puzzle.Notation[mistakes.Case]{
		Signature: signature.For[arguments, []int](),
		Arguments: func(c mistakes.Case) []signature.Value { return signature.Arguments(arguments{c.Size(), c.Apeach[:]}) },
		Write:     mistakes.Case.String, Size: mistakes.Case.Size,
		Find: puzzle.Wrapping(archery.Find, func(apeach archery.Volley) mistakes.Case {
			return mistakes.Case{Apeach: apeach}
		}),
		ReadAnswer: func(text string) (puzzle.Answer, error) {
			ryan, wins, err := archery.ParseAnswer(text)
			return signature.Of(mistakes.AnswerOf(ryan, wins)), err
		},
	}
}

func (g game) explain(v *locale.Voice, c mistakes.Case) puzzle.Working {
	apeach := c.Apeach
	ryan, wins := archery.Solve(apeach)
	working := puzzle.Working{
		Opening: chat.Lines(outcome(v, apeach, ryan), v.Say("archery.columns")),
		Steps:   slices.Values(ringRows(apeach, ryan)), IsTable: true,
		Why: chat.Lines(v.Say("archery.why"), tieBreak(v, apeach, ryan), topDown(v, apeach, ryan)),
		Picture: &chat.Picture{
			Name: "archery.png", Key: v.Say("archery.key"),
			Alt:  v.Say("archery.alt", "apeach", rings(apeach), "ryan", rings(ryan)),
			Draw: func() ([]byte, error) { return g.drawer.Duel(apeach, ryan) },
		},
	}
	if !wins {
		working.Answer = v.Say("archery.answer.none", "volley", puzzle.Quote(signature.Of(mistakes.AnswerOf(ryan, wins))))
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
		taker, gain := "-", archery.Value(i)
		if apeach[i] > 0 {
			taker, gain = "A", 2*gain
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
	duel, key := archery.Score(apeach, ryan), "archery.wins"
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

func refute(v *locale.Voice, in mistakes.Case, wrong puzzle.Answer) string {
	claimed, claimsWin, _ := archery.ParseAnswer(string(wrong))
	best, _ := archery.Solve(in.Apeach)
	duel, widest := archery.Score(in.Apeach, claimed), archery.Score(in.Apeach, best).Margin()
	switch {
	case !claimsWin:
		return v.Say("archery.wrong.can_win", "widest", widest)
	case claimed.Arrows() != in.Apeach.Arrows():
		return v.Say("archery.wrong.illegal", "count", claimed.Arrows(), "want", in.Apeach.Arrows())
	case duel.Margin() <= 0:
		return v.Say("archery.wrong.no_win", scores(duel)...)
	case duel.Margin() < widest:
		return v.Say("archery.wrong.narrow", append(scores(duel), "widest", widest)...)
	}
	return v.Say("archery.wrong.tie_break", decidingRing(best, claimed)...)
}
