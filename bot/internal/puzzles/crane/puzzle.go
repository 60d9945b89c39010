// Package crane shows the claw machine.
package crane

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/crane"
)

//go:embed words.*.toml traps.txt
var files embed.FS

type view struct{ pool *picture.Pool }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	w := view{pool}
	return puzzle.Def[crane.Input, int]{
		Name: "crane", Files: files,
		Source: puzzle.Source{
			Number: 64061, Level: 1,
		},
		Validate: crane.Input.Validate, Solve: crane.Solve, Explain: w.explain,
		Examples: []puzzle.Example{
			{Input: "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]] [1,5,3,5,1,2,1,4]", Answer: "4"},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{5, 6, 7, 12, crane.MaxSide}, Quick: 3, Cuts: cuts,
		Quiz: &puzzle.Quiz[crane.Input]{Generate: question, Pose: pose, Picture: w.board},
	}.Puzzle()
}

func (w view) explain(v *locale.Voice, in crane.Input) puzzle.Working {
	steps := crane.Steps(in)
	pairs, uncovered := 0, 0
	for i, step := range steps {
		if step.Pairs {
			pairs++
			if wasUncovered(steps, i) {
				uncovered++
			}
		}
	}
	why := v.Say("crane.why", "pairs", pairs, "dolls", 2*pairs)
	if uncovered > 0 {
		why += " " + v.Say("crane.why.uncovered", "count", uncovered)
	}
	return puzzle.Working{
		Opening: v.Say("crane.opening"), Why: why, Picture: w.moves(v, in, steps),
		Steps: func(yield func(string) bool) {
			var basket []int
			for i, step := range steps {
				key := "crane.step"
				switch {
				case step.Doll == 0:
					key = "crane.step.empty"
				case !step.Pairs:
					basket = append(basket, step.Doll)
				case wasUncovered(steps, i):
					key, basket = "crane.step.uncovered", basket[:len(basket)-1]
				default:
					key, basket = "crane.step.pair", basket[:len(basket)-1]
				}
				if !yield(v.Say(key, "move", i+1, "column", step.Column+1, "doll", step.Doll, "basket", basketTop(basket))) {
					return
				}
			}
		},
	}
}

// wasUncovered reports whether other dolls lay on the partner of a step's doll, and vanished first.
func wasUncovered(steps []crane.Step, i int) bool {
	return slices.ContainsFunc(steps[steps[i].Partner+1:i], func(s crane.Step) bool { return s.Doll != 0 })
}

func basketTop(basket []int) string {
	const shown = 6
	if len(basket) > shown {
		return chat.Code("[… " + format.Numbers(basket[len(basket)-shown:], " ") + "]")
	}
	return chat.Code("[" + format.Numbers(basket, " ") + "]")
}

func pose(v *locale.Voice, in crane.Input) string {
	var rows []string
	for _, cells := range in.Board {
		rows = append(rows, strings.ReplaceAll(format.Numbers(cells, " "), "0", "."))
	}
	return chat.Lines(chat.Block(rows...), v.Say("crane.pose", "moves", chat.Code(format.Numbers(in.Moves, " "))))
}
