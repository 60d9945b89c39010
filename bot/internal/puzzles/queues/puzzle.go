// Package queues is the lesson of the two queues whose sums must be equal.
package queues

import (
	"cmp"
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
	"github.com/starshot/starshot/games/queues"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[queues.Input, int]{
		Files:    files,
		Solve:    queues.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[queues.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in queues.Input) lesson.Working {
	var last queues.Step
	for step := range queues.Steps(in) {
		last = step
	}
	total := last.Sum1 + last.Sum2
	if total%2 != 0 {
		return lesson.Working{
			Answer: v.Say("queues.answer.never"),
			Steps:  lesson.Lines(),
			Why:    v.Say("queues.why.odd", "sum1", last.Sum1, "sum2", last.Sum2, "total", total),
		}
	}
	working := lesson.Working{
		Opening: v.Say("queues.opening", "total", total, "half", total/2),
		Steps: lesson.EachOf(queues.Steps(in), func(_ int, step queues.Step) string {
			return stepLine(v, step, total/2)
		}),
		Why:    v.Say("queues.why", "count", last.Moves, "half", total/2),
		Figure: arcs(v, in, last.Moves),
	}
	if last.Sum1 != last.Sum2 {
		working.Answer = v.Say("queues.answer.never")
		working.Why = v.Say("queues.why.never", "moves", last.Moves, "half", total/2)
	}
	return working
}

// refute speaks only where one of the two answers says that there is no way.
func refute(v *locale.Voice, in queues.Input, wrong int) string {
	if queues.Solve(in) == queues.Never {
		return v.Say("queues.wrong.impossible")
	} else if wrong == queues.Never {
		return v.Say("queues.wrong.possible")
	}
	return ""
}

func stepLine(v *locale.Voice, step queues.Step, half int64) string {
	key := [...]string{"queues.step.start", "queues.step.lose", "queues.step.gain"}[step.From]
	comparison := fmt.Sprintf("%d %c %d", step.Sum1, "<=>"[1+cmp.Compare(step.Sum1, half)], half)
	return v.Say(key, "move", step.Moves, "element", step.Element, "comparison", comparison)
}

func halves(ring []int) queues.Input {
	n := len(ring) / 2
	return queues.Input{Queue1: ring[:n:n], Queue2: ring[n:]}
}

// balance raises one element, so that the arc from front to before end holds half the total.
func balance(ring []int, front, end int) {
	excess := 0
	for i, element := range ring {
		if front <= i && i < end {
			excess += element
		} else {
			excess -= element
		}
	}
	if excess < 0 {
		ring[front] -= excess
	} else {
		ring[end%len(ring)] += excess
	}
}

// generate mostly plants an answer, and then sometimes just spoils it. A next-to-last element that is
// half the total takes the most moves. Some inputs are scaled up until their sums pass 32 bits.
func generate(g *gen.Gen, length int) queues.Input {
	const long = 1000
	ring := g.Numbers(2*length, 1, gen.OneOf(g, 3, 1, 9, 100))
	switch shape := g.Below(4); {
	case shape == 1 && length > 1, shape > 1 && length > long:
		lone := gen.OneOf(g, length, 2*length) - 2
		balance(ring, lone, lone+1)
	case shape > 1:
		front := g.Edgy(0, len(ring)-2)
		balance(ring, front, g.Edgy(front+1, len(ring)-1))
	}
	ring[g.Below(len(ring))] += gen.OneOf(g, 0, 0, 0, 0, 1, 2)
	if g.OneIn(3) {
		scale := queues.MaxElement / slices.Max(ring)
		for i := range ring {
			ring[i] *= scale
		}
	}
	return halves(ring)
}

// question can be solved, in at most five moves, and is not solved at the start.
func question(g *gen.Gen) queues.Input {
	const length = 4
	ring := g.Numbers(2*length, 1, 5)
	balance(ring, g.Between(1, 2), length+g.Between(0, 3))
	if queues.Solve(halves(ring)) == 0 {
		// One of these is outside the planted arc and one inside, so it stays balanced.
		ring[0]++
		ring[length-1]++
	}
	return halves(ring)
}

func pose(v *locale.Voice, in queues.Input) lesson.Posed {
	one, two := chat.Code(format.Numbers(in.Queue1, " ")), chat.Code(format.Numbers(in.Queue2, " "))
	return lesson.Posed{Text: v.Say("queues.pose", "one", one, "two", two)}
}

// isPossible rules out 0 and -1, since the sums plainly differ, and the question says that they can be made equal.
func isPossible(in queues.Input, moves int) bool { return moves > 0 && moves < 2*len(in.Queue1) }
