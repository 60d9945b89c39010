// Package wall is the lesson of the wall inspection puzzle.
package wall

import (
	"cmp"
	"embed"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/wall"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[wall.Input, int]{
		Files:    files,
		Solve:    wall.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in wall.Input) lesson.Working {
	steps := wall.Steps(in)
	best := slices.MaxFunc(steps, func(a, b wall.Step) int {
		return cmp.Or(slices.Max(a.Covered)-slices.Max(b.Covered), len(b.Walks)-len(a.Walks))
	})
	working := lesson.Working{
		Opening: v.Say("wall.opening", "n", in.N),
		Steps:   lesson.Each(steps, func(_ int, step wall.Step) string { return stepLines(v, in, step) }),
		Why:     v.Say("wall.why", "cut", best.Line[0], "friends", len(best.Walks)),
		Figure:  unrolled(v, in, best),
	}
	if !best.IsComplete {
		working.Answer = v.Say("wall.answer.none")
		working.Why = v.Say("wall.why.none", "covered", slices.Max(best.Covered), "points", len(in.Weak))
	}
	return working
}

// refute speaks only where one of the two answers says that there is no way.
func refute(v *locale.Voice, in wall.Input, wrong int) string {
	if wall.Solve(in) == wall.Impossible {
		return v.Say("wall.wrong.impossible")
	} else if wrong == wall.Impossible {
		return v.Say("wall.wrong.possible")
	}
	return ""
}

func stepLines(v *locale.Voice, in wall.Input, step wall.Step) string {
	var teams, walks []string
	for _, team := range shownTeams(step) {
		teams = append(teams, teamOf(in, team)+" → "+strconv.Itoa(step.Covered[team]))
	}
	for _, walk := range step.Walks {
		walks = append(walks, v.Say("wall.walk", "friend", teamOf(in, 1<<walk.Friend), "from", walk.From, "to", walk.To))
	}
	outcome := v.Say("wall.short", "point", step.Line[min(slices.Max(step.Covered), len(step.Line)-1)])
	if step.IsComplete {
		outcome = v.Say("wall.complete", "count", len(walks), "walks", strings.Join(walks, ", "))
	}
	return chat.Lines(
		v.Say("wall.cut", "cut", step.Line[0], "line", chat.Code(format.Numbers(step.Line, " "))),
		v.Say("wall.teams", "teams", strings.Join(teams, ", ")),
		outcome)
}

// shownTeams lists the team of each size that covers the most, up to the plan's size.
func shownTeams(step wall.Step) []int {
	best := make([]int, len(step.Walks))
	for team, covered := range step.Covered {
		size := bits.OnesCount(uint(team))
		if size > 0 && size <= len(best) && covered > step.Covered[best[size-1]] {
			best[size-1] = team
		}
	}
	return best
}

// teamOf names friends by their distances.
func teamOf(in wall.Input, team int) string {
	var distances []int
	for friend, distance := range in.Dist {
		if team>>friend&1 == 1 {
			distances = append(distances, distance)
		}
	}
	return chat.Code("{" + format.Numbers(distances, ",") + "}")
}

// generate takes a number of weak points, with a friend for every two.
func generate(g *gen.Gen, points int) wall.Input {
	friends := (points + 1) / 2
	if !g.OneIn(3) {
		return fitted(g, points, friends)
	}
	count := g.Edgy(1, points)
	n := gen.OneOf(g, g.Between(count, 4*count), g.Edgy(count, wall.MaxLength))
	longest := min(gen.OneOf(g, 1+n/friends, 1+n/2, wall.MaxDistance), wall.MaxDistance)
	return wall.Input{
		N:    n,
		Weak: slices.Sorted(slices.Values(g.Distinct(count, 0, n-1))),
		Dist: g.Numbers(g.Between(1, min(friends+1, wall.MaxFriends)), 1, longest),
	}
}

// fitted puts a weak point at both ends of each friend's walk, so that everybody may be needed, in one order.
// That leaves a search the least to prune. Sometimes one friend then falls short.
func fitted(g *gen.Gen, points, friends int) wall.Input {
	longest := gen.OneOf(g, 4, 8, 12)
	in := wall.Input{Dist: g.Numbers(friends, 1, longest)}
	for _, distance := range in.Dist {
		in.Weak = append(in.Weak, in.N, in.N+distance)
		in.N += distance + gen.OneOf(g, longest+1, g.Between(1, longest))
	}
	in.Weak = in.Weak[:points]
	turn := g.Below(in.N)
	for i, point := range in.Weak {
		in.Weak[i] = (point + turn) % in.N
	}
	slices.Sort(in.Weak)
	if g.OneIn(4) {
		in.Dist[0] = max(in.Dist[0]-1, 1)
	}
	gen.Shuffled(g, in.Dist)
	return in
}
