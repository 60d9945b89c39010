// Package dart shows the dart game.
package dart

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzles/dart/dartboard"
	"github.com/starshot/starshot/bot/internal/puzzles/dart/mistakes"
	"github.com/starshot/starshot/games/dart"
)

type game struct{ drawer *dartboard.Drawer }

//go:embed words.*.toml
var words embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	g := game{dartboard.New(pool)}
	return puzzle.Puzzle{Name: "dart", Words: words, Calculator: g, Table: g, Daily: g, Coach: mistakes.New()}
}

func (game) Examples() []string {
	return []string{"1S2D*3T", "1D2S#10S", "1D2S0T", "1S*2T*3S", "1D#2S*3S", "1T2D3D#", "1D2S3T*"}
}

func (game) RandomInput(random *rand.Rand) string { return dart.Random(random).String() }

func (g game) Find(text string) ([]puzzle.Case, error) {
	found, err := dart.Find(text)
	return puzzle.Cases(found, func(throws dart.Game) puzzle.Input { return input{throws, g.drawer} }), err
}

func (game) ReadAnswer(text string) (puzzle.Answer, error) {
	total, err := dart.ParseAnswer(text)
	return puzzle.Answer(strconv.Itoa(total)), err
}

type input struct {
	dart.Game
	drawer *dartboard.Drawer
}

func (in input) Case() coach.Case { return mistakes.Case{Game: in.Game} }

func (in input) Answer() puzzle.Answer { return in.Case().Answer() }

func (in input) Explain(v *locale.Voice, _ bool) puzzle.Explanation {
	return puzzle.Explanation{
		Answer:  v.Say("dart.total", "total", in.Total()),
		Reading: in.String(),
		Steps:   working(v, in.Game),
		Picture: &chat.Picture{
			Name: "dart.png", Key: v.Say("dart.key"), Alt: v.Say("dart.alt", "throws", in.Game, "total", in.Total()),
			Draw: func() ([]byte, error) { return in.drawer.Game(in.Game) },
		},
	}
}

func power(throw dart.Throw) string {
	return strconv.Itoa(throw.Number) + [...]string{dart.Single: "¹", dart.Double: "²", dart.Triple: "³"}[throw.Ring]
}

func working(v *locale.Voice, throws dart.Game) string {
	var rows, notes []string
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
	return chat.Lines(chat.Block(rows...), chat.Lines(notes...))
}

func (in input) Refute(v *locale.Voice, wrong puzzle.Answer) string {
	claimed, _ := strconv.Atoi(string(wrong))
	if claimed < in.Total() {
		return v.Say("dart.wrong.low", "by", in.Total()-claimed)
	}
	return v.Say("dart.wrong.high", "by", claimed-in.Total())
}
