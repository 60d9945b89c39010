// Package secretmap shows the secret map.
package secretmap

import (
	"embed"
	"fmt"
	"math/bits"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/secretmap"
)

//go:embed words.*.toml traps.txt
var files embed.FS

type view struct{ pool *picture.Pool }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return puzzle.Def[secretmap.Input, []string]{
		Name: "secretmap", Files: files,
		Source: puzzle.Source{
			Number: 17681, Level: 1,
		},
		Validate: secretmap.Input.Validate, Solve: secretmap.Solve, Explain: view{pool}.explain,
		Examples: []puzzle.Example{
			{Input: "4 [9,3,12,0] [4,1,6,2]", Answer: `["## #","  ##","### ","  # "]`},
			{Input: "5 [9,20,28,18,11] [30,1,21,17,28]", Answer: `["#####","# # #","### #","#  ##","#####"]`},
			{
				Input:  "6 [46,33,33,22,31,50] [27,56,19,14,14,10]",
				Answer: `["######","###  #","##  ##"," #### "," #####","### # "]`,
			},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{2, 4, 7, 11, 15, secretmap.MaxSide}, Quick: 4, Cuts: cuts,
		Quiz: &puzzle.Quiz[secretmap.Input]{Generate: puzzle.Telling(4, question, secretmap.Solve, mistakes())},
	}.Puzzle()
}

func (w view) explain(v *locale.Voice, in secretmap.Input) puzzle.Working {
	steps := secretmap.Steps(in)
	var first, second, either, padded int
	for _, step := range steps {
		first += walls(step.First)
		second += walls(step.Second)
		either += walls(step.Either)
		if step.Drawn[0] == secretmap.Open {
			padded++
		}
	}
	why := v.Say("secretmap.why", "first", first, "second", second, "both", first+second-either, "walls", either)
	if padded > 0 {
		why += " " + v.Say("secretmap.why.padded", "count", padded, "n", in.N)
	}
	return puzzle.Working{
		Opening: v.Say("secretmap.opening", "n", in.N), IsTable: true, Why: why, Picture: w.maps(v, in, either),
		Steps: puzzle.Each(steps, func(row int, step secretmap.Step) string { return stacked(in.N, row, step) }),
	}
}

func walls(row int) int { return bits.OnesCount(uint(row)) }

// stacked puts each cell under the digits that make it.
func stacked(n, row int, step secretmap.Step) string {
	width := max(len(strconv.Itoa(1<<n-1)), len("OR"))
	line := func(name any, number int) string { return fmt.Sprintf("%*v %0*b", width, name, n, number) }
	const indent = "     "
	return chat.Lines(
		fmt.Sprintf("%-*s", len(indent), "["+strconv.Itoa(row)+"]")+line(step.First, step.First),
		indent+line(step.Second, step.Second),
		indent+line("OR", step.Either),
		indent+fmt.Sprintf("%*s%q", width, "", step.Drawn))
}
