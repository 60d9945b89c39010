// Package stages shows the puzzle of failure rates.
package stages

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/stages"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[stages.Input, []int]{
		Name: "stages", Files: files,
		Source: puzzle.Source{
			Number: 42889, Level: 1,
		},
		Validate: stages.Input.Validate, Solve: stages.Solve, Explain: explain,
		Examples: []puzzle.Example{
			{Input: "5 [2,1,2,6,2,4,3,3]", Answer: "[3,4,2,1,5]"},
			{Input: "4 [4,4,4,4,4]", Answer: "[4,1,2,3]"},
		},
		Mistakes: mistakes(), Generate: generate, Cuts: cuts,
		Sizes: []int{3, 7, 14, 30, 1000, 20_000, stages.MaxPlayers}, Quick: 4,
		Quiz: &puzzle.Quiz[stages.Input]{Generate: question},
	}.Puzzle()
}

// explain keeps the stages in their own order, so that the players can be seen to thin out.
func explain(v *locale.Voice, in stages.Input) puzzle.Working {
	steps, order := stages.Steps(in), stages.Solve(in)
	stageWidth, playerWidth := len(strconv.Itoa(in.N)), len(strconv.Itoa(len(in.Stages)))
	gap := "  "
	if stageWidth+playerWidth > 7 { // a phone has no room for wider gaps
		gap = " "
	}
	return puzzle.Working{
		Opening: v.Say("stages.opening"), Why: why(v, steps, order), IsTable: true,
		Steps: puzzle.Each(steps, func(_ int, step stages.Step) string {
			return strings.Join([]string{
				fmt.Sprintf("%*d", stageWidth, step.Stage),
				fmt.Sprintf("%*d/%-*d", playerWidth, step.Stuck, playerWidth, step.Reached),
				fmt.Sprintf("%5s", percent(step)),
				"#" + strconv.Itoa(slices.Index(order, step.Stage)+1),
			}, gap)
		}),
	}
}

func rate(step stages.Step) float64 { return float64(step.Stuck) / float64(max(step.Reached, 1)) }

// percent keeps 0% and 100% for the rates that are exactly that.
func percent(step stages.Step) string {
	switch exact := 100 * rate(step); {
	case exact == 0, exact == 100:
		return fmt.Sprintf("%.0f%%", exact)
	case exact < 0.1:
		return "<0.1%"
	default:
		return fmt.Sprintf("%.1f%%", min(exact, 99.9))
	}
}

// why names the first stage, and the first of each thing that a reader could trip over.
func why(v *locale.Voice, steps []stages.Step, order []int) string {
	top := steps[order[0]-1]
	if top.Stuck == 0 {
		return v.Say("stages.why.nobody")
	}
	var tie, near, unreached string
	for i := 1; i < len(order); i++ {
		first, second := steps[order[i-1]-1], steps[order[i]-1]
		switch isTie := first.Compare(second) == 0; {
		case isTie && tie == "":
			tie = v.Say("stages.why.tie", "first", first.Stage, "second", second.Stage)
		case !isTie && near == "" && percent(first) == percent(second):
			near = v.Say("stages.why.near", "first", first.Stage, "second", second.Stage)
		}
	}
	if i := slices.IndexFunc(steps, func(step stages.Step) bool { return step.Reached == 0 }); i >= 0 {
		unreached = v.Say("stages.why.unreached", "stage", steps[i].Stage)
	}
	sentences := []string{v.Say("stages.why", "stage", top.Stage, "stuck", top.Stuck, "reached", top.Reached)}
	sentences = append(sentences, near, unreached, tie)
	return strings.Join(slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" }), " ")
}
