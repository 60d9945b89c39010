// Package sheep is the lesson of the puzzle of sheep and wolves.
package sheep

import (
	"embed"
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
	"github.com/starshot/starshot/games/sheep"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[sheep.Input, int]{
		Files:    files,
		Solve:    sheep.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[sheep.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in sheep.Input) lesson.Working {
	steps := sheep.Steps(in)
	route := sheep.Route(steps)
	best := route[len(route)-1]
	order := format.Numbers(best.Visited, " → ")
	return lesson.Working{
		Opening: v.Say("sheep.opening"),
		Steps:   lesson.Each(steps, func(_ int, step sheep.Step) string { return stepLine(v, step) }),
		Why:     v.Say("sheep.why", "count", len(steps), "sheep", best.Sheep, "order", order),
		Figure:  tree(in, route, v.Say("sheep.key"), v.Say("sheep.alt", "order", order)),
	}
}

func stepLine(v *locale.Voice, step sheep.Step) string {
	set := chat.Code("{" + format.Numbers(slices.Sorted(slices.Values(step.Visited)), ",") + "}")
	parts := []string{v.Say("sheep.step", "set", set, "sheep", step.Sheep, "wolves", step.Wolves)}
	if step.Open != nil {
		parts = append(parts, v.Say("sheep.step.open", "nodes", format.Numbers(step.Open, ", ")))
	}
	if step.Blocked != nil {
		parts = append(parts, v.Say("sheep.step.blocked", "nodes", format.Numbers(step.Blocked, ", ")))
	}
	return strings.Join(parts, " · ")
}

// nameOf puts S before the number of a sheep's node, and W before that of a wolf's.
func nameOf(in sheep.Input, node int) string { return string("SW"[in.Info[node]]) + strconv.Itoa(node) }

func childrenOf(in sheep.Input) [][]int {
	children := make([][]int, len(in.Info))
	for _, edge := range in.Edges {
		children[edge[0]] = append(children[edge[0]], edge[1])
	}
	return children
}

func generate(g *gen.Gen, nodes int) sheep.Input {
	switch {
	case nodes == sheep.MaxNodes && g.OneIn(2):
		return flock(g, nodes)
	case g.OneIn(2):
		return gated(g, nodes)
	}
	animals := g.Numbers(nodes, sheep.Sheep, sheep.Wolf)
	clear(animals[:g.Between(1, 1+nodes/4)])
	return renumbered(g, animals, g.Tree(nodes, sheep.MaxChildren))
}

// flock is a balanced tree of sheep, which can be visited in the most orders.
func flock(g *gen.Gen, nodes int) sheep.Input {
	var edges []gen.Edge
	for node := 1; node < nodes; node++ {
		edges = append(edges, gen.Edge{From: (node - 1) / 2, To: node})
	}
	return renumbered(g, make([]int, nodes), edges)
}

// gated hangs branches of wolves and then sheep from a few free sheep, whose lead may pay for only one of them.
func gated(g *gen.Gen, nodes int) sheep.Input {
	animals := []int{sheep.Sheep}
	var edges []gen.Edge
	var forks []int // the nodes that have one child, and so have room for a branch
	grow := func(parent, animal, count int) (last int) {
		for range min(count, nodes-len(animals)) {
			if parent == len(animals)-1 {
				forks = append(forks, parent)
			}
			edges = append(edges, gen.Edge{From: parent, To: len(animals)})
			parent = len(animals)
			animals = append(animals, animal)
		}
		return parent
	}
	lead := g.Between(1, 1+nodes/5)
	grow(0, sheep.Sheep, lead)
	for len(animals) < nodes {
		at := g.Below(min(len(forks), lead))
		fork := forks[at]
		forks = slices.Delete(forks, at, at+1)
		gate := grow(fork, sheep.Wolf, g.Between(max(lead-1, 1), lead+1))
		grow(gate, sheep.Sheep, g.Between(1, 3))
	}
	return renumbered(g, animals, edges)
}

// renumbered keeps the root at 0, and lets any other parent have a higher number than its child.
func renumbered(g *gen.Gen, animals []int, edges []gen.Edge) sheep.Input {
	numbers := append([]int{0}, g.Permutation(len(animals)-1, 1)...)
	in := sheep.Input{Info: make([]int, len(animals))}
	for _, edge := range gen.Shuffled(g, edges) {
		in.Info[numbers[edge.To]] = animals[edge.To]
		in.Edges = append(in.Edges, []int{numbers[edge.From], numbers[edge.To]})
	}
	return in
}

// question mostly leaves a sheep out of reach, or the highest choice would usually be right.
func question(g *gen.Gen) sheep.Input {
	for {
		in := lowTree(g)
		if sheep.Solve(in) < sheepIn(in) || g.OneIn(5) {
			return in
		}
	}
}

func sheepIn(in sheep.Input) (count int) {
	for _, animal := range in.Info {
		if animal == sheep.Sheep {
			count++
		}
	}
	return count
}

// lowTree keeps the numbers in order, since a question shows the tree and not its edges.
// With a wolf fewer, nearly every answer would be 3 or 6.
func lowTree(g *gen.Gen) sheep.Input {
	const s, w = sheep.Sheep, sheep.Wolf
	rest := append([]int{w, w, w, w}, slices.Repeat([]int{s}, g.Between(3, 5))...)
	in := sheep.Input{Info: append([]int{s, s, w}, gen.Shuffled(g, rest)...)}
	// Each node offers two places to the nodes after it. The oldest are taken, which keeps the tree low.
	places := []int{0, 0}
	for node := 1; node < len(in.Info); node++ {
		at := g.Below(min(len(places), 4))
		in.Edges = append(in.Edges, []int{places[at], node})
		places = append(slices.Delete(places, at, at+1), node, node)
	}
	return in
}

func pose(v *locale.Voice, in sheep.Input) lesson.Posed {
	children := childrenOf(in)
	var lines []string
	var write func(node int, branch, indent string)
	write = func(node int, branch, indent string) {
		lines = append(lines, branch+nameOf(in, node))
		for i, child := range children[node] {
			if i == len(children[node])-1 {
				write(child, indent+"└ ", indent+"  ")
			} else {
				write(child, indent+"├ ", indent+"│ ")
			}
		}
	}
	write(0, "", "")
	return lesson.Posed{
		Text:    v.Say("sheep.pose"),
		Figure:  tree(in, nil, v.Say("sheep.pose.key"), v.Say("sheep.pose.alt", "tree", outline(in, children, 0))),
		Diagram: chat.Block(lines...),
	}
}

// outline writes a tree on one line, with each node's children in brackets after it.
func outline(in sheep.Input, children [][]int, node int) string {
	text := nameOf(in, node)
	var below []string
	for _, child := range children[node] {
		below = append(below, outline(in, children, child))
	}
	if below == nil {
		return text
	}
	return text + " (" + strings.Join(below, ", ") + ")"
}

// isPossible is true from the sheep that no wolf guards up to all the sheep.
func isPossible(in sheep.Input, count int) bool {
	free := search{allows: func(_, wolves int) bool { return wolves == 0 }}.solve(in)
	return free <= count && count <= sheepIn(in)
}
