// Package distancing shows the social distancing puzzle.
package distancing

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/distancing"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// roomsAcross is how many fit a phone's line.
const roomsAcross = 3

type view struct{ pool *picture.Pool }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	w := view{pool}
	return puzzle.Def[distancing.Input, []int]{
		Name: "distancing", Files: files,
		Source: puzzle.Source{
			Number: 81302, Level: 2,
		},
		Validate: distancing.Input.Validate, Solve: distancing.Solve, Explain: w.explain,
		Examples: []puzzle.Example{{
			Input: `[["POOOP","OXXOX","OPXPX","OOXOX","POXXP"],["POOPX","OXPXP","PXXXO","OXXXO","OOOPP"],` +
				`["PXOPX","OXOXP","OXPOX","OXXOP","PXPOX"],["OOOXX","XOOOX","OOOXX","OXOOX","OOOOO"],` +
				`["PXPXP","XPXPX","PXPXP","XPXPX","PXPXP"]]`,
			Answer: "[1,0,1,1,1]",
		}},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{2, 3, 5, 9, side * side}, Quick: 4, Cuts: cuts,
		Quiz: &puzzle.Quiz[distancing.Input]{
			Generate: puzzle.Telling(4, question, distancing.Solve, mistakes()), Pose: pose, Picture: w.rooms,
		},
	}.Puzzle()
}

func (w view) explain(v *locale.Voice, in distancing.Input) puzzle.Working {
	var steps, failed []string
	for i, room := range in.Places {
		if i%roomsAcross == 0 {
			steps = append(steps, plans(in, i))
		}
		pairs := distancing.Pairs(room)
		steps = append(steps, verdictLine(v, i, pairs))
		if slices.ContainsFunc(pairs, distancing.Pair.IsTooClose) {
			failed = append(failed, chat.Code(nameOf(i)))
		}
	}
	why := v.Say("distancing.why.none")
	if failed != nil {
		why = v.Say("distancing.why", "rooms", strings.Join(failed, ", "))
	}
	return puzzle.Working{
		Opening: v.Say("distancing.opening"), Steps: slices.Values(steps), Why: why, Picture: w.verdicts(v, in),
	}
}

func nameOf(room int) string { return fmt.Sprintf("places[%d]", room) }

// plans shows as many rooms as fit a line, from one of them on.
func plans(in distancing.Input, from int) string {
	boards := [][]string{{" ", " ", "0", "1", "2", "3", "4"}}
	for i := from; i < min(from+roomsAcross, len(in.Places)); i++ {
		board := []string{fmt.Sprintf(" [%d] ", i), "01234"}
		for _, row := range in.Places[i] {
			board = append(board, strings.ReplaceAll(row, string(distancing.Table), "."))
		}
		boards = append(boards, board)
	}
	return chat.Block(format.Beside("   ", boards...)...)
}

// verdictLine names the first pair that is too close, if there is one.
func verdictLine(v *locale.Voice, room int, pairs []distancing.Pair) string {
	name, at := chat.Code(nameOf(room)), slices.IndexFunc(pairs, distancing.Pair.IsTooClose)
	if pairs == nil {
		return v.Say("distancing.step.apart", "room", name)
	} else if at < 0 {
		return v.Say("distancing.step.cut", "room", name, "count", len(pairs))
	}
	pair, key, open := pairs[at], "distancing.step.adjacent", ""
	if pair.Open != nil {
		key, open = "distancing.step.line", written(pair.Open[0])
	}
	if len(pair.Open)+len(pair.Cut) == 2 {
		key = "distancing.step.diagonal"
	}
	return v.Say(key, "room", name, "first", written(pair.First), "second", written(pair.Second), "open", open)
}

func written(cell distancing.Cell) string { return fmt.Sprintf("(%d,%d)", cell.Row, cell.Column) }

func pose(_ *locale.Voice, in distancing.Input) string {
	return chat.Lines(plans(in, 0), plans(in, roomsAcross))
}
