// Package track shows the race track.
package track

import (
	"embed"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/track"
)

//go:embed words.*.toml traps.txt
var files embed.FS

type view struct{ pool *picture.Pool }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	w := view{pool}
	return puzzle.Def[track.Input, int]{
		Name: "track", Files: files,
		Source: puzzle.Source{
			Number: 67259, Level: 3,
		},
		Validate: track.Input.Validate, Solve: track.Solve, Explain: w.explain,
		Examples: []puzzle.Example{
			{Input: "[[0,0,0,0,0],[0,1,1,1,0],[0,0,1,0,0],[1,0,0,0,1],[1,1,1,0,0]]", Answer: "3000"},
			{Input: "[[0,0,0],[0,0,0],[0,0,0]]", Answer: "900"},
			{
				Input: "[[0,0,0,0,0,0,0,1],[0,0,0,0,0,0,0,0],[0,0,0,0,0,1,0,0],[0,0,0,0,1,0,0,0]," +
					"[0,0,0,1,0,0,0,1],[0,0,1,0,0,0,1,0],[0,1,0,0,0,1,0,0],[1,0,0,0,0,0,0,0]]",
				Answer: "3800",
			},
			{Input: "[[0,0,1,0],[0,0,0,0],[0,1,0,1],[1,0,0,0]]", Answer: "2100"},
			{Input: "[[0,0,0,0,0,0],[0,1,1,1,1,0],[0,0,1,0,0,0],[1,0,0,1,0,1],[0,1,0,0,0,1],[0,0,0,0,0,0]]", Answer: "3200"},
		},
		Mistakes: mistakes(), Generate: generate, Cuts: cuts,
		Sizes: []int{4, 5, 7, largestQuick, 12, 18, 24, track.MaxSide}, Quick: 4,
		Quiz: &puzzle.Quiz[track.Input]{
			Generate: puzzle.Telling(10, question, track.Solve, mistakes()), Pose: pose, Picture: w.board,
		},
	}.Puzzle()
}
