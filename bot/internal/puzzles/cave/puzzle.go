// Package cave is the lesson of the cave with locked rooms.
package cave

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/cave"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[cave.Input, bool]{
		Files:    files,
		Solve:    cave.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in cave.Input) lesson.Working {
	var visited, waits int
	for step := range cave.Steps(in) {
		visited = step.Visited
		if step.IsLocked {
			waits++
		}
	}
	working := lesson.Working{
		Answer:  v.Say("cave.answer.true"),
		Opening: v.Say("cave.opening"),
		Steps:   lesson.EachOf(cave.Steps(in), func(_ int, step cave.Step) string { return stepLine(v, step) }),
		Why:     v.Say("cave.why", "rooms", in.N, "count", waits),
	}
	var deadlock []cave.Lock
	if visited < in.N {
		deadlock = cave.Deadlock(in)
		working.Answer = v.Say("cave.answer.false")
		working.Why = v.Say("cave.why.stuck", "visited", visited, "rooms", in.N) + " " + circle(v, deadlock)
	}
	working.Figure = tree(v, in, visited, deadlock)
	return working
}

func stepLine(v *locale.Voice, step cave.Step) string {
	key := "cave.step.visit"
	switch {
	case step.IsLocked:
		key = "cave.step.wait"
	case step.IsAwaited:
		key = "cave.step.awaited"
	case step.Unlocks != cave.None:
		key = "cave.step.key"
	case step.KeyRoom != cave.None:
		key = "cave.step.unlock"
	}
	return v.Say(key, "room", step.Room, "keyRoom", step.KeyRoom, "unlocks", step.Unlocks)
}

// circle says behind which lock the key to each lies.
func circle(v *locale.Voice, deadlock []cave.Lock) string {
	const mostTold = 4
	var sentences []string
	for i, lock := range deadlock[:min(len(deadlock), mostTold)] {
		behind := deadlock[(i+1)%len(deadlock)].Room
		sentences = append(sentences, v.Say("cave.why.lock", "room", lock.Room, "keyRoom", lock.KeyRoom, "behind", behind))
	}
	if len(deadlock) > mostTold {
		sentences = append(sentences, v.Say("cave.why.more", "locks", len(deadlock)))
	}
	return strings.Join(sentences, " ")
}

// generate starts from a cave that has a tour, and then may swap a key with its lock, or with another key.
func generate(g *gen.Gen, rooms int) cave.Input {
	const large = 1000
	shape := gen.OneOf(g, branching, branching, branching, relay)
	if rooms >= large {
		shape = gen.OneOf(g, relay, relay, branching)
	}
	passages, pairs := shape(g, rooms)
	one, other := &pairs[g.Below(len(pairs))], &pairs[g.Below(len(pairs))]
	switch g.Below(4) {
	case 2:
		one.From, one.To = one.To, one.From
	case 3:
		one.From, other.From = other.From, one.From
	}
	numbers := append([]int{0}, g.Permutation(rooms-1, 1)...)
	in := cave.Input{N: rooms}
	for _, passage := range gen.Shuffled(g, passages) {
		in.Path = append(in.Path, gen.Shuffled(g, []int{numbers[passage.From], numbers[passage.To]}))
	}
	for _, pair := range gen.Shuffled(g, pairs) {
		in.Order = append(in.Order, []int{numbers[pair.From], numbers[pair.To]})
	}
	return in
}

// branching is any tree. Its rooms can be visited in rising order, so each key is in the lower room of its pair.
func branching(g *gen.Gen, rooms int) (passages, pairs []gen.Edge) {
	for pair := range slices.Chunk(g.Distinct(2*g.Edgy(1, rooms/2), 0, rooms-1), 2) {
		pairs = append(pairs, gen.Edge{From: slices.Min(pair), To: slices.Max(pair)})
	}
	return g.Tree(rooms, rooms), pairs
}

// relay is a corridor, which is deep for a recursion, and then a hall of locked doors.
// Each of those hides the key to the next, so a search that starts again opens only one in a round.
func relay(g *gen.Gen, rooms int) (passages, pairs []gen.Edge) {
	hall := gen.OneOf(g, 0, rooms/2-1, max(rooms-3, 0))
	for room := 1; room < rooms; room++ {
		parent := room - 1
		if room > hall && (room-hall)%2 == 1 {
			parent = hall
			pairs = append(pairs, gen.Edge{From: room - 1, To: room})
		}
		passages = append(passages, gen.Edge{From: parent, To: room})
	}
	return passages, pairs
}
