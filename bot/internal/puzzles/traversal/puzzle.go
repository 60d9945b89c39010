// Package traversal is the lesson of the path-finding game.
package traversal

import (
	"embed"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/traversal"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[traversal.Input, [][]int]{
		Files:    files,
		Solve:    traversal.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		IsFair:   isFair,
		Quiz:     &lesson.Quiz[traversal.Input, [][]int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in traversal.Input) lesson.Working {
	steps := func(yield func(string) bool) {
		var entered, left int
		for step := range traversal.Steps(in) {
			var line string
			if step.IsLeaving {
				left++
				line = v.Say("traversal.step.leave", "node", step.Node, "place", left)
			} else {
				entered++
				line = entryLine(v, in, step, entered)
			}
			if !yield(line) {
				return
			}
		}
	}
	return lesson.Working{
		Opening: v.Say("traversal.opening"),
		Steps:   steps,
		Why:     v.Say("traversal.why", "root", traversal.Solve(in)[0][0]),
		Figure:  strips(v, in),
	}
}

func entryLine(v *locale.Voice, in traversal.Input, step traversal.Step, place int) string {
	if step.Parent == 0 {
		return v.Say("traversal.step.root", "node", step.Node, "x", step.X)
	}
	strip := "x"
	if step.LeftWall != 0 {
		strip = fmt.Sprintf("%d<%s", xOf(in, step.LeftWall), strip)
	}
	if step.RightWall != 0 {
		strip = fmt.Sprintf("%s<%d", strip, xOf(in, step.RightWall))
	}
	return v.Say("traversal.step.enter", "strip", chat.Code(strip), "node", step.Node, "x", step.X, "place", place)
}

func xOf(in traversal.Input, node int) int { return in.NodeInfo[node-1][0] }
func yOf(in traversal.Input, node int) int { return in.NodeInfo[node-1][1] }

// levelsOf counts the nodes on the longest path down.
func levelsOf(in traversal.Input) (levels int) {
	for step := range traversal.Steps(in) {
		levels = max(levels, step.Depth+1)
	}
	return levels
}

// isFair counts the limit on depth in nodes, since the statement does not say whether it means nodes or edges.
func isFair(in traversal.Input) bool { return levelsOf(in) <= traversal.MaxDepth }

// generate spaces the nodes and the levels unevenly, so that the nearest node one level up is often not the parent.
func generate(g *gen.Gen, nodes int) traversal.Input {
	const fewestAlwaysDeep = 1000
	depths := shape(g, nodes, nodes >= fewestAlwaysDeep || g.OneIn(4))
	spread := func(count int) []int {
		widest := gen.OneOf(g, count-1, 2*count, 4*count, traversal.MaxCoordinate)
		values := slices.Sorted(slices.Values(g.Distinct(count, 0, widest)))
		if g.OneIn(4) {
			values[count-1] = widest
		}
		return values
	}
	xs := spread(nodes)
	ys := spread(slices.Max(depths) + 1)
	slices.Reverse(ys)
	return traversal.Input{NodeInfo: gen.Shuffled(g, points(xs, ys, depths))}
}

// shape lists the depths of a tree's nodes, from left to right. A deep tree is a path for as long as
// the rest of its nodes have room below, which is the worst case for recursion and for inserting from the root.
func shape(g *gen.Gen, nodes int, isDeep bool) (depths []int) {
	turns := gen.OneOf(g, []int{0}, []int{1}, []int{0, 1}) // 1 leaves all the rest on the left
	var grow func(count, depth int)
	grow = func(count, depth int) {
		if count == 0 {
			return
		}
		var onLeft int
		switch {
		case !isDeep:
			onLeft = g.Below(count)
		case depth+bits.Len(uint(count)) < traversal.MaxDepth:
			onLeft = gen.OneOf(g, turns...) * (count - 1)
		default:
			onLeft = count / 2
		}
		grow(onLeft, depth+1)
		depths = append(depths, depth)
		grow(count-1-onLeft, depth+1)
	}
	grow(nodes, 0)
	return depths
}

func points(xs, ys, depths []int) (all [][]int) {
	for i, depth := range depths {
		all = append(all, []int{xs[i], ys[depth]})
	}
	return all
}

// question always has node 1 as its root, so that other questions' answers make likely choices.
func question(g *gen.Gen) traversal.Input {
	depths := shape(g, 5, false)
	all := points([]int{1, 2, 3, 4, 5}, []int{5, 4, 3, 2, 1}, depths)
	root := slices.Index(depths, 0)
	all[0], all[root] = all[root], all[0]
	gen.Shuffled(g, all[1:])
	return traversal.Input{NodeInfo: all}
}

func pose(v *locale.Voice, in traversal.Input) lesson.Posed {
	p := plotOf(in)
	rows := gen.List(len(p.ys), func() []string { return slices.Repeat([]string{"."}, len(p.xs)) })
	for node := 1; node <= len(in.NodeInfo); node++ {
		row, column := p.cell(node)
		rows[row][column] = strconv.Itoa(node)
	}
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.Join(row, " "))
	}
	return lesson.Posed{Text: v.Say("traversal.pose"), Figure: scatter(v, p), Diagram: chat.Block(lines...)}
}

// isPossible is true of two orders of all the nodes, with the root first in one and last in the other.
func isPossible(in traversal.Input, orders [][]int) bool {
	right := traversal.Solve(in)[0]
	hasAll := func(order []int) bool {
		return slices.Equal(slices.Sorted(slices.Values(order)), slices.Sorted(slices.Values(right)))
	}
	return len(orders) == 2 && hasAll(orders[0]) && hasAll(orders[1]) &&
		orders[0][0] == right[0] && orders[1][len(right)-1] == right[0]
}
