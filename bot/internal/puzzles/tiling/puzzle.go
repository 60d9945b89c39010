// Package tiling is the lesson of the puzzle of the mountain-shaped tiling.
package tiling

import (
	"embed"
	"fmt"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/tiling"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[tiling.Input, int]{
		Files:    files,
		Solve:    tiling.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[tiling.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in tiling.Input) lesson.Working {
	last := finalWays(in)
	return lesson.Working{
		Opening: v.Say("tiling.opening"),
		Steps:   lesson.EachOf(tiling.Steps(in), func(i int, step tiling.Step) string { return stepLine(v, i, step) }),
		Why:     v.Say("tiling.why", "free", last.Free, "taken", last.Taken, "total", reduced(last.Free+last.Taken)),
		Figure:  counts(v, in),
	}
}

func finalWays(in tiling.Input) (ways tiling.Ways) {
	for step := range tiling.Steps(in) {
		ways = step.After
	}
	return ways
}

func stepLine(v *locale.Voice, i int, step tiling.Step) string {
	key := "tiling.step"
	if step.HasTop {
		key = "tiling.step.top"
	}
	before, choices := step.Before, step.Choices
	free := fmt.Sprintf("%d×%d + %d×%d = %s", before.Free, choices.Free, before.Taken, choices.Taken,
		reduced(before.Free*choices.Free+before.Taken*choices.Taken))
	taken := fmt.Sprintf("%d + %d = %s", before.Free, before.Taken, reduced(before.Free+before.Taken))
	return v.Say(key, "number", i+1, "free", free, "taken", taken)
}

// reduced writes a count, and then its remainder if that differs.
func reduced(count int) string {
	if count < tiling.Modulus {
		return fmt.Sprintf("**%d**", count)
	}
	return fmt.Sprintf("%d, %% %d = **%d**", count, tiling.Modulus, count%tiling.Modulus)
}

func generate(g *gen.Gen, n int) tiling.Input {
	if n < tiling.MaxN {
		n -= g.Below(min(n, 3))
	}
	tops := gen.OneOf(g, []int{0, 1}, []int{0, 1}, []int{0, 0, 0, 1}, []int{0, 1, 1, 1}, []int{0}, []int{1})
	return tiling.Input{N: n, Tops: gen.List(n, func() int { return gen.OneOf(g, tops...) })}
}

func question(g *gen.Gen) tiling.Input {
	n := g.Between(2, 3)
	return tiling.Input{N: n, Tops: g.Numbers(n, 0, 1)}
}

func pose(v *locale.Voice, in tiling.Input) lesson.Posed {
	var tops string
	for _, top := range in.Tops {
		tops += [...]string{"    ", "  △ "}[top]
	}
	return lesson.Posed{
		Text:    v.Say("tiling.pose", "triangles", 2*in.N+1, "tops", strings.Count(tops, "△")),
		Figure:  mountain(v, in),
		Diagram: chat.Block(strings.TrimRight(tops, " "), strings.Repeat("△ ▽ ", in.N)+"△"),
	}
}

// isPossible is true of more ways than if no triangle paired right, up to as many as if no two could clash.
func isPossible(in tiling.Input, ways int) bool {
	return product(in, 2) < ways && ways <= product(in, 3)
}
