// Package dart shows the dart game.
package dart

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/locale"
	"github.com/starshot/starshot/bot/internal/view"
	"github.com/starshot/starshot/bot/internal/view/dart/board"
	"github.com/starshot/starshot/games/dart"
)

type game struct{ painter *board.Painter }

// New returns the game.
func New() view.Game { return game{board.New()} }

func (game) Name() string { return "dart" }

func (game) Examples() []string {
	return []string{"1S2D*3T", "1D2S#10S", "1D2S0T", "1S*2T*3S", "1D#2S*3S", "1T2D3D#", "1D2S3T*"}
}

func (game) Traps() []view.Trap {
	return []view.Trap{
		{Input: "1D2S#10S", Mistake: "dart.trap.ten"},
		{Input: "1D2S3T*", Mistake: "dart.trap.reach"},
		{Input: "10T#10T*0S*", Mistake: "dart.trap.stack"},
		{Input: "5D*1S1S", Mistake: "dart.trap.first"},
	}
}

func (game) RandomInput(random *rand.Rand) string { return dart.Random(random).String() }

func (game) Answer(input string) (string, error) {
	throws, err := dart.Parse(input)
	return strconv.Itoa(throws.Total()), err
}

func (g game) Explain(v *locale.Voice, question view.Question) (view.Explanation, error) {
	throws, pasted, err := dart.ParseRow(question.Input)
	if err != nil {
		return view.Explanation{}, err
	}
	verdict, err := view.Verdict(question, pasted, func(claim string) (string, error) { return judge(v, throws, claim) })
	return view.Explanation{
		Answer:  v.Say("dart.total", "total", throws.Total()),
		Reading: throws.String(),
		Verdict: verdict,
		Steps:   working(v, throws),
		Picture: &view.Picture{
			Name: "dart.png", Key: v.Say("dart.key"), Alt: v.Say("dart.alt", "throws", throws, "total", throws.Total()),
			Draw: func() ([]byte, error) { return g.painter.Game(throws) },
		},
	}, err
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

func judge(v *locale.Voice, throws dart.Game, claim string) (string, error) {
	claimed, err := dart.ParseAnswer(claim)
	if err != nil {
		return "", err
	}
	if claimed == throws.Total() {
		return v.Say("verdict.right", "claim", claimed), nil
	}
	wrong := v.Say("verdict.wrong", "claim", claimed) + " "
	for _, slip := range slips() {
		if slip.total(throws) == claimed {
			return wrong + v.Say(slip.key), nil
		}
	}
	if off := claimed - throws.Total(); off < 0 {
		return wrong + v.Say("dart.wrong.low", "by", -off), nil
	}
	return wrong + v.Say("dart.wrong.high", "by", claimed-throws.Total()), nil
}
