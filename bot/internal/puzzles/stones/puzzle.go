// Package stones is the lesson of the stepping stones.
package stones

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
	"github.com/starshot/starshot/games/stones"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[stones.Input, int]{
		Files:    files,
		Solve:    stones.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[stones.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in stones.Input) lesson.Working {
	var last stones.Step
	for step := range stones.Steps(in) {
		last = step
	}
	return lesson.Working{
		Opening: v.Say("stones.opening", "k", in.K),
		Steps:   lesson.EachOf(stones.Steps(in), func(_ int, step stones.Step) string { return stepLine(v, in, step) }),
		Why:     v.Say("stones.why", "window", windowName(last.Weakest, in.K), "friends", last.Friends, "k", in.K),
		Figure:  river(v, in, last),
	}
}

func windowName(first, length int) string {
	if length == 1 {
		return fmt.Sprintf("#%d", first)
	}
	return fmt.Sprintf("#%d–%d", first, first+length-1)
}

func stepLine(v *locale.Voice, in stones.Input, step stones.Step) string {
	var events []string
	if step.HasExpired {
		events = append(events, v.Say("stones.step.expired", "value", in.Stones[step.First-1]))
	}
	key := "stones.step.joins"
	if len(step.Matched) > 0 {
		key = "stones.step.pushes"
	}
	events = append(events, v.Say(key, "value", in.Stones[step.Last], "matched", values(in, step.Matched, ", ")))
	line := v.Say("stones.step", "index", step.Last, "events", strings.Join(events, " "),
		"deque", chat.Code("["+values(in, step.Deque, " ")+"]"))
	if !step.IsFull {
		return line
	}
	return chat.Lines(line,
		v.Say("stones.step.window", "window", windowName(step.First, in.K), "tallest", step.Tallest, "least", step.Friends))
}

// values writes what some stones hold. Of many, it keeps both ends, where a deque changes.
func values(in stones.Input, indexes []int, between string) string {
	const atEachEnd = 3
	if len(indexes) > 2*atEachEnd {
		front, back := indexes[:atEachEnd], indexes[len(indexes)-atEachEnd:]
		return values(in, front, between) + between + "…" + between + values(in, back, between)
	}
	var numbers []int
	for _, index := range indexes {
		numbers = append(numbers, in.Stones[index])
	}
	return format.Numbers(numbers, between)
}

// generate keeps a few stones low, so that they tie, and can be crossed friend by friend.
// Many stones are high, and often fall all the way, so that each slide of a wide window loses its tallest.
func generate(g *gen.Gen, count int) stones.Input {
	const fewStones = 100
	least := 1
	most := gen.OneOf(g, 3, 9, 2, 30)
	if count > fewStones {
		least = gen.OneOf(g, 1, 1, stones.MaxValue-count, stones.MaxValue-1)
		most = stones.MaxValue
	}
	in := stones.Input{K: gen.OneOf(g, g.Edgy(1, count), g.Between(1, min(count, 4)))}
	isWorst := count > fewStones && g.OneIn(2)
	if isWorst {
		least = 1
		in.K = count / 2
	}
	in.Stones = g.Numbers(count, least, most)
	if isWorst || g.OneIn(5) {
		slices.Sort(in.Stones)
		if isWorst || g.OneIn(2) {
			slices.Reverse(in.Stones)
		}
	}
	return in
}

func question(g *gen.Gen) stones.Input {
	return stones.Input{Stones: g.Distinct(g.Between(7, 8), 1, 9), K: g.Between(2, 3)}
}

func pose(v *locale.Voice, in stones.Input) lesson.Posed {
	return lesson.Posed{Text: v.Say("stones.pose", "stones", chat.Code(format.Numbers(in.Stones, " ")), "k", in.K)}
}

// isPossible is true of a stone's value, since the crossing ends as some stone wears out.
func isPossible(in stones.Input, friends int) bool { return slices.Contains(in.Stones, friends) }
