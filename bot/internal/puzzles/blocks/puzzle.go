// Package blocks shows Friends 4 Block.
package blocks

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/blocks"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// A phone's line holds three boards of widestThree, or two of largestShown.
const widestThree, largestShown = 8, 13

type view struct{ pool *picture.Pool }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	w := view{pool}
	return puzzle.Def[blocks.Input, int]{
		Name: "blocks", Files: files,
		Source: puzzle.Source{
			Number: 17679, Level: 2,
		},
		Validate: blocks.Input.Validate, Solve: blocks.Solve, Explain: w.explain,
		Examples: []puzzle.Example{
			{Input: `4 5 ["CCBDE","AAADE","AAABF","CCBBF"]`, Answer: "14"},
			{Input: `6 6 ["TTTANT","RRFACC","RRRFCC","TRRRAA","TTMMMF","TMMTTJ"]`, Answer: "15"},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{3, 5, 6, 8, 16, blocks.MaxSide}, Quick: 4, Cuts: cuts,
		Quiz: &puzzle.Quiz[blocks.Input]{
			Generate: puzzle.Telling(10, question, blocks.Solve, mistakes()), Pose: pose, Picture: w.board,
		},
	}.Puzzle()
}

func (w view) explain(v *locale.Voice, in blocks.Input) puzzle.Working {
	steps, opening := blocks.Steps(in), "blocks.opening"
	isShown := max(in.M, in.N) <= largestShown
	switch {
	case steps == nil:
		return puzzle.Working{Steps: slices.Values([]string{}), Why: v.Say("blocks.why.none"), Picture: w.board(v, in)}
	case !isShown:
		opening = "blocks.opening.large"
	case in.N > widestThree:
		opening = "blocks.opening.wide"
	}
	return puzzle.Working{
		Opening: v.Say(opening), Why: why(v, steps), Picture: w.rounds(v, in, steps),
		Steps: puzzle.Each(steps, func(i int, step blocks.Step) string {
			if !isShown {
				return roundLine(v, i, step)
			}
			return chat.Lines(roundLine(v, i, step), stages(step))
		}),
	}
}

func roundLine(v *locale.Voice, i int, step blocks.Step) string {
	key, twice := "blocks.step", 4*len(step.Squares)-step.Removed
	if twice > 0 {
		key = "blocks.step.overlap"
	}
	return v.Say(key, "round", i+1, "count", len(step.Squares), "twice", twice, "removed", step.Removed)
}

// stages shows a round's boards, the first with its squares in small letters.
func stages(step blocks.Step) string {
	marked := make([]string, len(step.Before))
	for row, cells := range step.Before {
		for column, block := range cells {
			if rune(step.Cleared[row][column]) != block {
				block += 'a' - 'A'
			}
			marked[row] += string(block)
		}
	}
	if len(marked[0]) > widestThree {
		return chat.Block(format.Beside("  ", marked, step.Fallen)...)
	}
	return chat.Block(format.Beside("  ", marked, step.Cleared, step.Fallen)...)
}

func why(v *locale.Voice, steps []blocks.Step) string {
	first, total := steps[0].Removed, 0
	for _, step := range steps {
		total += step.Removed
	}
	key := "blocks.why.chain"
	if len(steps) == 1 {
		key = "blocks.why.once"
	}
	return v.Say(key, "first", first, "later", total-first, "total", total)
}

func pose(_ *locale.Voice, in blocks.Input) string { return chat.Block(format.Spread(in.Board)...) }

// kindsOf lists a board's letters in the order in which they first come.
func kindsOf(board []string) (kinds string) {
	for _, block := range strings.Join(board, "") {
		if !strings.ContainsRune(kinds, block) {
			kinds += string(block)
		}
	}
	return kinds
}
