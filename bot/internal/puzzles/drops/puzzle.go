// Package drops is the lesson of dropping 1, 2 and 3.
package drops

import (
	"embed"
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/drops"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[drops.Input, []int]{
		Files:    files,
		Solve:    drops.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[drops.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

const root = 1

func explain(v *locale.Voice, in drops.Input) lesson.Working {
	steps := drops.Steps(in)
	working := lesson.Working{
		Opening: v.Say("drops.opening"),
		Steps:   lesson.Each(steps, func(i int, step drops.Step) string { return landingLine(v, i, step) }),
		Figure:  tree(v, in, steps),
	}
	if last := steps[len(steps)-1]; last.IsOverfull {
		working.Why = v.Say("drops.why.overfull", "drop", len(steps), "leaf", last.Leaf, "hits", last.Hits,
			"target", last.Target)
		return working
	}
	working.Steps = lesson.Then(working.Steps, lesson.Lines(v.Say("drops.numbers")),
		lesson.Each(steps, func(i int, step drops.Step) string {
			return v.Say("drops.number", "drop", i+1, "leaf", step.Leaf, "missing", step.Missing,
				"later", drops.Biggest*step.Later, "number", step.Number)
		}))
	working.Why = v.Say("drops.why", "count", len(steps))
	return working
}

// refute speaks only where one of the two answers says that there is no way.
func refute(v *locale.Voice, in drops.Input, wrong []int) string {
	if drops.Solve(in)[0] == drops.Impossible {
		return v.Say("drops.wrong.impossible")
	} else if slices.Equal(wrong, []int{drops.Impossible}) {
		return v.Say("drops.wrong.possible")
	}
	return ""
}

func landingLine(v *locale.Voice, i int, step drops.Step) string {
	const longestPath = 24
	key := "drops.landing.fits"
	if step.IsOverfull {
		key = "drops.landing.over"
	} else if drops.Biggest*step.Hits < step.Target {
		key = "drops.landing.short"
	}
	return v.Say(key, "drop", i+1, "path", lesson.Code(format.Numbers(step.Path, "→"), longestPath),
		"least", step.Hits, "most", drops.Biggest*step.Hits, "target", step.Target, "short", step.ShortCount)
}

// generate plays so many drops and takes its targets from them, since few other targets can be met.
// It then sometimes spoils one or two. The most drops go down a root that has all the leaves.
func generate(g *gen.Gen, count int) drops.Input {
	nodes := g.Edgy(2, min(count+2, drops.MaxEdges+1))
	if count > drops.MaxEdges {
		nodes = drops.MaxEdges + 1
	}
	edges := g.Tree(nodes, gen.OneOf(g, nodes, 2, 3))
	if g.OneIn(4) || count > drops.MaxEdges && g.OneIn(2) {
		for i := range edges {
			edges[i].From = 0
		}
	}
	in := played(g, g.Scrambled(edges, nodes, root), count)
	if g.OneIn(3) {
		leaf := gen.OneOf(g, leavesOf(in)...)
		in.Target[leaf-1] = min(in.Target[leaf-1]+g.Between(1, 4), drops.MaxTarget)
		if other := gen.OneOf(g, leavesOf(in)...); other != leaf && g.OneIn(3) {
			in.Target[other-1] = 0
		}
	}
	return in
}

// played gives a tree targets that so many drops can meet, or fewer if a leaf would pass the limit.
func played(g *gen.Gen, edges [][]int, count int) drops.Input {
	in := drops.Input{Edges: edges, Target: make([]int, len(edges)+1)}
	switches := switchesOf(in.Children())
	hits := make([]int, len(in.Target)+1)
	for range count {
		leaf := switches.drop()
		if hits[leaf] == drops.MaxTarget {
			break
		}
		hits[leaf]++
	}
	for _, leaf := range leavesOf(in) {
		in.Target[leaf-1] = g.Edgy(hits[leaf], min(drops.Biggest*hits[leaf], drops.MaxTarget))
	}
	return in
}

func leavesOf(in drops.Input) (leaves []int) {
	for node, children := range in.Children() {
		if node >= root && children == nil {
			leaves = append(leaves, node)
		}
	}
	return leaves
}

func question(g *gen.Gen) drops.Input {
	edges := gen.OneOf(g, [][]int{{1, 2}, {1, 3}}, [][]int{{1, 2}, {1, 3}, {2, 4}, {2, 5}},
		[][]int{{1, 2}, {1, 3}, {3, 4}, {3, 5}})
	return played(g, edges, 4)
}

func pose(v *locale.Voice, in drops.Input) lesson.Posed {
	var targets, branches []string
	for _, leaf := range leavesOf(in) {
		targets = append(targets, v.Say("drops.pose", "leaf", leaf, "target", in.Target[leaf-1]))
	}
	for node, children := range in.Children() {
		if children != nil {
			branches = append(branches, fmt.Sprintf("%d -> %s", node, format.Numbers(children, ", ")))
		}
	}
	return lesson.Posed{Text: chat.Lines(targets...), Figure: tree(v, in, nil), Diagram: chat.Block(branches...)}
}

// isPossible is true of numbers from 1 to 3 that add up to all the targets.
func isPossible(in drops.Input, numbers []int) bool {
	return sum(numbers) == sum(in.Target) && slices.Min(numbers) >= 1 && slices.Max(numbers) <= drops.Biggest
}

func sum(numbers []int) (total int) {
	for _, number := range numbers {
		total += number
	}
	return total
}
