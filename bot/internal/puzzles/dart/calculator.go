// Package dart shows the dart game.
package dart

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/bot/internal/puzzles/dart/dartboard"
	"github.com/starshot/starshot/bot/internal/puzzles/dart/mistakes"
	"github.com/starshot/starshot/games/dart"
)

type game struct{ drawer *dartboard.Drawer }

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	g := game{dartboard.New(pool)}
	return puzzle.Def[mistakes.Case, int]{
		Name: "dart", Files: files,
		Source: puzzle.Source{
			Number: 17682, Level: 1,
		},
		Solve: mistakes.Case.Total, Explain: g.explain, Refute: refute, Notation: notation(),
		Examples: []puzzle.Example{
			{Input: "1S2D*3T", Answer: "37"}, {Input: "1D2S#10S", Answer: "9"}, {Input: "1D2S0T", Answer: "3"},
			{Input: "1S*2T*3S", Answer: "23"}, {Input: "1D#2S*3S", Answer: "5"}, {Input: "1T2D3D#", Answer: "-4"},
			{Input: "1D2S3T*", Answer: "59"},
		},
		Mistakes: mistakes.All(), Generate: mistakes.Generate, Sizes: []int{3, 7, 12}, Quick: 3,
		Cuts: mistakes.Case.Cuts, All: mistakes.Every, Count: mistakes.Count,
		Quiz:  &puzzle.Quiz[mistakes.Case]{Generate: func(r *rand.Rand) mistakes.Case { return mistakes.Generate(r, 4) }},
		Table: g, Daily: g,
	}.Puzzle()
}

type arguments struct {
	Throws string `json:"dartResult"`
}

func notation() *puzzle.Notation[mistakes.Case] {
	return &puzzle.Notation[mistakes.Case]{
		Signature: signature.For[arguments, int](),
		Arguments: func(c mistakes.Case) []signature.Value { return signature.Arguments(arguments{c.String()}) },
		Write:     mistakes.Case.String, Size: mistakes.Case.Size,
		Find: puzzle.Wrapping(dart.Find, func(throws dart.Game) mistakes.Case { return mistakes.Case{Game: throws} }),
		ReadAnswer: func(text string) (puzzle.Answer, error) {
			total, err := dart.ParseAnswer(text)
			return signature.Of(total), err
		},
	}
}

func (g game) explain(v *locale.Voice, c mistakes.Case) puzzle.Working {
	rows, why := working(v, c.Game)
	return puzzle.Working{
		Steps: slices.Values(rows), IsTable: true, Why: why,
		Picture: &chat.Picture{
			Name: "dart.png", Key: v.Say("dart.key"), Alt: v.Say("dart.alt", "throws", c.Game, "total", c.Total()),
			Draw: func() ([]byte, error) { return g.drawer.Game(c.Game) },
		},
	}
}

func power(throw dart.Throw) string {
	return strconv.Itoa(throw.Number) + [...]string{dart.Single: "¹", dart.Double: "²", dart.Triple: "³"}[throw.Ring]
}

func working(v *locale.Voice, throws dart.Game) (rows []string, why string) {
	var notes []string
	for i, step := range throws.Steps() {
		factor := ""
		if step.Factor != 1 {
			factor = "×" + strconv.Itoa(step.Factor)
		}
		rows = append(rows, fmt.Sprintf("%-5s %3s %-3s = %5d", step.Throw, power(step.Throw), factor, step.Points))
		switch prize := step.Throw.Prize; {
		case prize == dart.Oops:
			notes = append(notes, v.Say("dart.note.oops", "throw", i+1))
		case prize == dart.Star && i == 0:
			notes = append(notes, v.Say("dart.note.first_star"))
		case prize == dart.Star:
			notes = append(notes, v.Say("dart.note.star", "throw", i+1, "before", i))
		}
	}
	if len(notes) == 0 {
		notes = append(notes, v.Say("dart.note.none"))
	}
	return rows, strings.Join(notes, " ")
}

func refute(v *locale.Voice, in mistakes.Case, wrong puzzle.Answer) string {
	claimed, _ := strconv.Atoi(string(wrong))
	if claimed < in.Total() {
		return v.Say("dart.wrong.low", "by", in.Total()-claimed)
	}
	return v.Say("dart.wrong.high", "by", claimed-in.Total())
}
