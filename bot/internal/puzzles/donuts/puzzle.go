// Package donuts is the lesson of the puzzle of donut and bar graphs.
package donuts

import (
	"embed"
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/donuts"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[donuts.Input, []int]{
		Files:    files,
		Solve:    donuts.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[donuts.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in donuts.Input) lesson.Working {
	const mostListedInFull = 28
	isShort := len(in.Edges) <= mostListedInFull
	opening := v.Say("donuts.opening")
	if !isShort {
		opening += " " + v.Say("donuts.opening.part")
	}
	answer := donuts.Solve(in)
	return lesson.Working{
		Opening: opening,
		Steps: lesson.EachOf(donuts.Steps(in), func(_ int, step donuts.Step) string {
			if step.Role == donuts.Plain && !isShort {
				return ""
			}
			return stepLine(v, step)
		}),
		Why: v.Say("donuts.why", "hub", answer[0], "shapes", shapesIn(answer),
			"donuts", answer[donuts.Donut], "bars", answer[donuts.Bar], "eights", answer[donuts.Eight]),
		Figure: around(v, in, answer),
	}
}

func shapesIn(answer []int) int {
	return answer[donuts.Donut] + answer[donuts.Bar] + answer[donuts.Eight]
}

func stepLine(v *locale.Voice, step donuts.Step) string {
	roles := [...]string{donuts.Plain: "plain", donuts.Hub: "hub", donuts.BarEnd: "bar", donuts.Centre: "eight"}
	return v.Say("donuts.step."+roles[step.Role], "vertex", chat.Code(strconv.Itoa(step.Vertex)),
		"in", step.In, "out", step.Out, "bars", step.Bars, "eights", step.Eights)
}

func refute(v *locale.Voice, in donuts.Input, wrong []int) string {
	right := donuts.Solve(in)
	if len(wrong) != len(right) {
		return ""
	}
	// The donuts are what the other counts leave, so they are blamed last.
	names := [...]string{"hub", "donuts", "bars", "eights"}
	for _, at := range []donuts.Kind{0, donuts.Bar, donuts.Eight, donuts.Donut} {
		if wrong[at] != right[at] {
			return v.Say("donuts.wrong."+names[at], "got", wrong[at], "want", right[at])
		}
	}
	return ""
}

// graph is one that is being built. Its hub is vertex 0.
type graph struct {
	edges []gen.Edge
	last  int // the highest vertex
}

// arrowsOf counts a shape's arrows, with the one from the hub.
func arrowsOf(kind donuts.Kind, size int) int {
	return [...]int{donuts.Donut: size + 1, donuts.Bar: size, donuts.Eight: 2*size + 3}[kind]
}

func (b *graph) add(g *gen.Gen, kind donuts.Kind, size int) {
	b.last++
	first := b.last
	extend := func(vertices int) (end int) {
		end = first
		for range vertices {
			b.last++
			b.edges = append(b.edges, gen.Edge{From: end, To: b.last})
			end = b.last
		}
		return end
	}
	loop := func(vertices int) {
		end := extend(vertices)
		b.edges = append(b.edges, gen.Edge{From: end, To: first})
	}
	switch kind {
	case donuts.Donut:
		loop(size - 1)
	case donuts.Bar:
		extend(size - 1)
	case donuts.Eight:
		loop(size)
		loop(size)
	}
	b.edges = append(b.edges, gen.Edge{From: 0, To: g.Edgy(first, b.last)})
}

func (b *graph) input(g *gen.Gen, numbers []int) donuts.Input {
	in := donuts.Input{Edges: make([][]int, len(b.edges))}
	for i, edge := range gen.Shuffled(g, b.edges) {
		in.Edges[i] = []int{numbers[edge.From], numbers[edge.To]}
	}
	return in
}

func anyKind(g *gen.Gen) donuts.Kind { return gen.OneOf(g, donuts.Bar, donuts.Donut, donuts.Eight) }

// generate makes so many arrows. A large graph has one shape that is too long to recurse on, and very many small ones.
func generate(g *gen.Gen, arrows int) donuts.Input {
	var b graph
	isLarge := arrows > 100
	if isLarge {
		b.add(g, anyKind(g), arrows/4)
	}
	largest := gen.OneOf(g, 2, 3, 6)
	for len(b.edges) < arrows {
		room := min(arrows-len(b.edges), arrows-1) // so that there is a second shape
		kind, size := anyKind(g), g.Between(1, largest)
		if arrowsOf(kind, size) > room {
			kind = donuts.Bar
			size = min(size, room)
		}
		b.add(g, kind, size)
	}
	vertices := b.last + 1
	switch {
	case !g.OneIn(3):
		return b.input(g, g.Permutation(vertices, 1))
	case isLarge:
		return b.input(g, g.Permutation(donuts.MaxVertex, 1))
	}
	return b.input(g, g.Distinct(vertices, 1, vertices+3))
}

// question has three small shapes, and lists the arrows by the vertex that they leave.
func question(g *gen.Gen) donuts.Input {
	var b graph
	for range 3 {
		if kind := anyKind(g); kind == donuts.Eight {
			b.add(g, kind, 1)
		} else {
			b.add(g, kind, g.Between(1, 2))
		}
	}
	// One hub for all questions lets their answers serve as one another's wrong choices.
	in := b.input(g, append([]int{1}, g.Permutation(b.last, 2)...))
	slices.SortFunc(in.Edges, slices.Compare)
	return in
}

func pose(v *locale.Voice, in donuts.Input) lesson.Posed {
	var lines []string
	for i, edge := range in.Edges {
		if i > 0 && in.Edges[i-1][0] == edge[0] {
			lines[len(lines)-1] += fmt.Sprintf(", %d", edge[1])
		} else {
			lines = append(lines, fmt.Sprintf("%d → %d", edge[0], edge[1]))
		}
	}
	return lesson.Posed{Text: chat.Lines(v.Say("donuts.pose"), chat.Block(lines...))}
}

// isPossible is true of the right hub, with a shape for each of its arrows and enough arrows for those shapes.
func isPossible(in donuts.Input, answer []int) bool {
	right := donuts.Solve(in)
	if len(answer) != len(right) || answer[0] != right[0] || slices.Min(answer) < 0 {
		return false
	}
	fewest := 0
	for kind := donuts.Donut; kind <= donuts.Eight; kind++ {
		fewest += answer[kind] * arrowsOf(kind, 1)
	}
	return shapesIn(answer) == shapesIn(right) && fewest <= len(in.Edges)
}
