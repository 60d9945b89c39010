// Package halls is the lesson of the puzzle of dividing exam halls.
package halls

import (
	"embed"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/halls"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[halls.Input, int]{
		Files:    files,
		Solve:    halls.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[halls.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in halls.Input) lesson.Working {
	answer := halls.Solve(in)
	bounds := in.Bounds()
	split := halls.Split(in, answer)
	caps := []int{answer}
	why := v.Say("halls.why.largest", "cap", answer, "k", in.K)
	if answer > bounds.Low {
		caps = append(caps, answer-1)
		why = v.Say("halls.why", "cap", answer, "k", in.K, "less", answer-1, "groups", groupsOf(halls.Split(in, answer-1)))
	}
	return lesson.Working{
		Opening: v.Say("halls.opening", "low", bounds.Low, "high", bounds.High),
		Steps: lesson.Then(
			lesson.Each(halls.Steps(in), func(_ int, step halls.Step) string { return trialLine(v, in, step) }),
			lesson.Lines(v.Say("halls.split", "cap", answer)),
			lesson.Each(split, func(_ int, gathering halls.Gathering) string { return hallLine(v, gathering) })),
		Why:    why,
		Figure: splits(v, in, caps),
	}
}

func groupsOf(split []halls.Gathering) int {
	groups := 1
	for _, gathering := range split {
		groups += gathering.Cuts
	}
	return groups
}

func trialLine(v *locale.Voice, in halls.Input, step halls.Step) string {
	key := "halls.trial.over"
	if step.Fits {
		key = "halls.trial.fits"
	}
	return v.Say(key, "cap", step.Cap, "count", step.Groups, "k", in.K, "low", step.After.Low, "high", step.After.High)
}

func hallLine(v *locale.Voice, gathering halls.Gathering) string {
	kept := []int{gathering.People}
	var cuts string
	for _, child := range gathering.Children {
		if child.IsCut {
			cuts += v.Say("halls.cut", "hall", child.Hall, "load", child.Load)
		} else if child.Hall != halls.None {
			kept = append(kept, child.Load)
		}
	}
	slices.Sort(kept[1:]) // The lighter child is taken on first.
	sum := format.Numbers(kept, " + ")
	if len(kept) > 1 {
		sum += " = " + strconv.Itoa(gathering.Load)
	}
	return v.Say("halls.hall", "hall", gathering.Hall, "sum", sum) + cuts
}

// generate numbers the halls in any order, so that the root may be any. Few people in a hall make for ties,
// and a small k for an answer that is far above the largest hall.
func generate(g *gen.Gen, count int) halls.Input {
	links := linked(g, g.Tree(count, 2), count)
	most := gen.OneOf(g, 3, 9, 30, halls.MaxPeople, halls.MaxPeople)
	least := gen.OneOf(g, 1, 1, 1, most-1)
	return halls.Input{
		K:     min(count, gen.OneOf(g, 2, g.Between(2, 5), g.Between(1, count/2+1), g.Edgy(1, count))),
		Num:   g.Numbers(count, least, most),
		Links: links,
	}
}

func linked(g *gen.Gen, edges []gen.Edge, count int) [][]int {
	numbers := g.Permutation(count, 0)
	links := gen.List(count, func() []int { return []int{halls.None, halls.None} })
	for _, edge := range edges {
		children := links[numbers[edge.From]]
		side := g.Below(2)
		if children[side] != halls.None {
			side = 1 - side
		}
		children[side] = numbers[edge.To]
	}
	return links
}

// question has a root with two children, and two or three halls below those.
func question(g *gen.Gen) halls.Input {
	edges := []gen.Edge{{From: 0, To: 1}, {From: 0, To: 2}}
	for _, parent := range gen.Shuffled(g, []int{1, 1, 2, 2})[:g.Between(2, 3)] {
		edges = append(edges, gen.Edge{From: parent, To: len(edges) + 1})
	}
	count := len(edges) + 1
	return halls.Input{K: g.Between(2, 3), Num: g.Numbers(count, 1, 9), Links: linked(g, edges, count)}
}

func pose(v *locale.Voice, in halls.Input) lesson.Posed {
	return lesson.Posed{
		Text:    v.Say("halls.pose", "k", in.K),
		Figure:  plan(v, in),
		Diagram: chat.Block(outline(in, rootOf(in), "")...),
	}
}

// outline writes a hall's people, with its children indented below.
func outline(in halls.Input, hall int, indent string) []string {
	lines := []string{strconv.Itoa(in.Num[hall])}
	for _, child := range childrenOf(in, hall) {
		below := outline(in, child, indent+"   ")
		below[0] = indent + "+- " + below[0]
		lines = append(lines, below...)
	}
	return lines
}

func childrenOf(in halls.Input, hall int) []int {
	return slices.DeleteFunc(slices.Clone(in.Links[hall]), func(child int) bool { return child == halls.None })
}

func rootOf(in halls.Input) int { return halls.Split(in, 0)[len(in.Num)-1].Hall }

// isPossible is true from the largest hall and an even share, up to what leaves one person for each other group.
func isPossible(in halls.Input, size int) bool {
	bounds := in.Bounds()
	return size >= bounds.Low && size*in.K >= bounds.High && size <= bounds.High-(in.K-1)
}
