// Package dice shows the puzzle of choosing dice.
package dice

import (
	"embed"
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games/dice"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[dice.Input, []int]{
		Name: "dice", Files: files,
		Source: puzzle.Source{
			Number: 258709, Level: 3,
		},
		Validate: dice.Input.Validate, Solve: dice.Solve, Explain: explain, Refute: refute,
		Examples: []puzzle.Example{
			{Input: "[[40,41,42,43,44,45],[43,43,42,42,41,41],[1,1,80,80,80,80],[70,70,1,1,70,70]]", Answer: "[1,3]"},
			{Input: "[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]", Answer: "[1,4]"},
			{Input: "[[1,2,3,4,5,6],[2,2,4,4,6,6]]", Answer: "[2]"},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{2, 4, 6, 8, dice.MaxDice}, Quick: 2, Cuts: cuts,
		Quiz: &puzzle.Quiz[dice.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

func byWins(a, b dice.Choice) int { return a.Wins - b.Wins }

func refute(v *locale.Voice, in dice.Input, wrong puzzle.Answer) string {
	choices := dice.Choices(in)
	at := slices.IndexFunc(choices, func(c dice.Choice) bool { return signature.Of(c.Dice) == wrong })
	if at < 0 {
		return v.Say("dice.wrong.shape", "count", len(in.Dice)/2, "dice", len(in.Dice))
	}
	return v.Say("dice.wrong.fewer", "wins", choices[at].Wins, "most", slices.MaxFunc(choices, byWins).Wins)
}

func pose(_ *locale.Voice, in dice.Input) string {
	var rows []string
	for i, die := range in.Dice {
		rows = append(rows, fmt.Sprintf("#%d: %s", i+1, format.Numbers(die, " ")))
	}
	return chat.Block(rows...)
}
