// Package stages is the lesson of failure rates.
package stages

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
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/stages"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[stages.Input, []int]{
		Files:    files,
		Solve:    stages.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[stages.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// explain keeps the stages in their own order, so that the players can be seen to thin out.
func explain(v *locale.Voice, in stages.Input) lesson.Working {
	steps := stages.Steps(in)
	order := stages.Solve(in)
	return lesson.Working{
		Opening: v.Say("stages.opening", "count", len(in.Stages)),
		Steps: lesson.Each(steps, func(_ int, step stages.Step) string {
			key := "stages.step"
			if isUnreached(step) {
				key = "stages.step.unreached"
			}
			return v.Say(key, "stage", step.Stage, "stuck", step.Stuck, "reached", step.Reached,
				"rate", percent(step), "place", slices.Index(order, step.Stage)+1)
		}),
		Why:    why(v, steps, order),
		Figure: funnel(v, steps),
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
	if i := slices.IndexFunc(steps, isUnreached); i >= 0 {
		unreached = v.Say("stages.why.unreached", "stage", steps[i].Stage)
	}
	sentences := []string{v.Say("stages.why", "stage", top.Stage, "stuck", top.Stuck, "reached", top.Reached)}
	sentences = append(sentences, near, unreached, tie)
	return strings.Join(slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" }), " ")
}

// generate has stages that nobody reaches, and rates that tie or nearly do.
// Its largest inputs mostly have every stage, which is the worst case for a solution that recounts for each.
func generate(g *gen.Gen, players int) stages.Input {
	in := stages.Input{N: g.Edgy(1, min(players/2+4, stages.MaxStages))}
	if players == stages.MaxPlayers && !g.OneIn(4) {
		in.N = stages.MaxStages
	}
	from := 1 // the players who are not placed yet are on this stage or later
	switch g.Below(4) {
	case 1:
		in.Stages = tiedStages(g, in.N, players)
		from = in.N + 1
	case 2, 3:
		from = g.Edgy(1, max(in.N-1, 1))
		in.Stages = nearTie(g, from, players)
		from = min(from+2, in.N+1)
	}
	to := gen.OneOf(g, in.N+1, in.N+1, max(in.N, from), g.Between(from, in.N+1))
	in.Stages = append(in.Stages, g.Numbers(players-len(in.Stages), from, to)...)
	slices.Sort(in.Stages)
	if g.Below(4) > 0 {
		gen.Shuffled(g, in.Stages)
	}
	return in
}

// tiedStages has each stage stop nobody, or one part in so many of its players, as nearly as can be.
func tiedStages(g *gen.Gen, count, players int) (placed []int) {
	parts := gen.OneOf(g, 2, 3, g.Between(2, count+2))
	for stage := 1; stage <= count; stage++ {
		left := players - len(placed)
		stuck := gen.OneOf(g, 0, left/parts, left/parts, (left+parts-1)/parts)
		placed = append(placed, slices.Repeat([]int{stage}, stuck)...)
	}
	return placed
}

// nearTie places players on a stage and the next, so that the next one's rate is only just the higher.
func nearTie(g *gen.Gen, stage, players int) []int {
	next := func(stuck int) int { return stuck*(players-stuck)/players + 1 }
	lead := func(stuck int) int { return next(stuck)*players - stuck*(players-stuck) }
	from := g.Between(1, max(players/3, 1))
	closest := from
	for stuck := from; stuck <= from+players/8; stuck++ {
		if lead(stuck) < lead(closest) {
			closest = stuck
		}
	}
	return append(slices.Repeat([]int{stage}, closest), slices.Repeat([]int{stage + 1}, next(closest))...)
}

// question is sorted, for easy counting.
func question(g *gen.Gen) stages.Input {
	count := g.Between(3, 4)
	players := g.Numbers(g.Between(6, 8), 1, count+1)
	slices.Sort(players)
	return stages.Input{N: count, Stages: players}
}

func pose(v *locale.Voice, in stages.Input) lesson.Posed {
	players := chat.Code(format.Numbers(in.Stages, " "))
	return lesson.Posed{Text: v.Say("stages.pose", "stages", in.N, "players", players)}
}

// isPossible is true of all the stages, in an order that starts with one that stops somebody if any does.
func isPossible(in stages.Input, order []int) bool {
	right := stages.Solve(in)
	return slices.Equal(slices.Sorted(slices.Values(order)), slices.Sorted(slices.Values(right))) &&
		slices.Contains(in.Stages, order[0]) == slices.Contains(in.Stages, right[0])
}
