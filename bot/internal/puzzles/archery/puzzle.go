// Package archery shows the archery game.
package archery

import (
	"embed"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/bot/internal/puzzles/archery/target"
	"github.com/starshot/starshot/games/archery"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// volleyCount is how many ways there are to put 1 to 10 arrows into 11 rings.
const volleyCount = 352_715

type game struct{ drawer *target.Drawer }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	g := game{target.New(pool)}
	return lesson.Def[input, []int]{
		Files:    files,
		Solve:    solve,
		Explain:  g.explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
		All:      everyVolley,
		Count:    volleyCount,
		Notation: &lesson.Notation[input]{Find: lesson.Wrapping(archery.Find, inputOf), ReadAnswer: readAnswer},
		Table:    g,
		Daily:    g,
	}.Puzzle(pool)
}

// input is the arguments of solution(…).
type input struct {
	Arrows int   `json:"n"`
	Counts []int `json:"info"`
}

func inputOf(apeach archery.Volley) input { return input{apeach.Arrows(), apeach[:]} }

// Validate checks the limits, and that the counts add up to n.
func (in input) Validate() error { return archery.Check(in.Arrows, in.Counts) }

func (in input) apeach() archery.Volley { return archery.Volley(in.Counts) }

func solve(in input) []int { return answerOf(archery.Solve(in.apeach())) }

// answerOf is Ryan's counts if they win, and otherwise [-1].
func answerOf(ryan archery.Volley, wins bool) []int {
	if wins {
		return ryan[:]
	}
	return []int{-1}
}

func readAnswer(text string) (puzzle.Answer, error) {
	ryan, wins, err := archery.ParseAnswer(text)
	return signature.Of(answerOf(ryan, wins)), err
}

// everyVolley lists all volleys, the fewest arrows first, and of those the ones in high rings.
func everyVolley(yield func(input) bool) {
	var spread func(volley archery.Volley, ring, left int) bool
	spread = func(volley archery.Volley, ring, left int) bool {
		if ring == archery.Rings-1 {
			volley[ring] = left
			return yield(inputOf(volley))
		}
		for count := left; count >= 0; count-- {
			volley[ring] = count
			if !spread(volley, ring+1, left-count) {
				return false
			}
		}
		return true
	}
	for arrows := 1; arrows <= archery.MaxArrows; arrows++ {
		if !spread(archery.Volley{}, 0, arrows) {
			return
		}
	}
}

// generate shoots into a few piles, since an even scatter seldom makes a ring dear. It then moves the piles about,
// in search of one of the kinds of input that solutions fail on. The moves take no luck, so that its draws stay few.
func generate(g *gen.Gen, arrows int) input {
	const mostMoves = 80 // after which a rare kind gives up its turn
	if arrows == archery.MaxArrows && g.OneIn(100) {
		// Two variants of lowest_ring_only fail on this volley alone, which luck would not find.
		return inputOf(archery.Volley{4, 0, 3, 2, 0, 1})
	}
	isOfKind := gen.OneOf(g, func(archery.Volley) bool { return true }, isTie, hasSpare, isDeepTie,
		func(apeach archery.Volley) bool { return isDeepTie(apeach) && !hasSpare(apeach) })
	piles := g.Distinct(g.Between(2, archery.Rings), 0, zeroRing)
	shots := g.Numbers(arrows, 0, len(piles)-1)
	for move := 0; ; move++ {
		var apeach archery.Volley
		for _, pile := range shots {
			apeach[piles[pile]]++
		}
		if move == mostMoves || isOfKind(apeach) {
			return inputOf(apeach)
		}
		moved := shots[move%arrows]
		piles[moved] = (piles[moved] + 1 + move/arrows) % archery.Rings
	}
}

func isTie(apeach archery.Volley) bool {
	_, isTied := archery.RunnerUp(apeach)
	return isTied
}

func hasSpare(apeach archery.Volley) bool {
	ryan, _ := archery.Solve(apeach)
	return ryan[zeroRing] > 0
}

// isDeepTie is true of a tie that the lowest ring used does not settle.
func isDeepTie(apeach archery.Volley) bool {
	ryan, _ := archery.Solve(apeach)
	other, isTied := archery.RunnerUp(apeach)
	return isTied && lowestUsed(ryan) == lowestUsed(other)
}

// questionRings is how many of the highest rings Apeach hits in a question, so that only those need thought.
const questionRings = 5

func question(g *gen.Gen) input {
	var apeach archery.Volley
	for range g.Between(2, 3) {
		apeach[g.Below(questionRings)]++
	}
	return inputOf(apeach)
}

func pose(v *locale.Voice, in input) lesson.Posed {
	return lesson.Posed{Text: v.Say("archery.pose", "arrows", in.Arrows, "rings", chat.Code(rings(in.apeach())))}
}

// isPossible is true of n arrows of which none is wasted or in a low ring,
// and of no win if Apeach has exactly one arrow in the 10.
func isPossible(in input, answer []int) bool {
	if len(answer) != archery.Rings {
		return slices.Equal(answer, []int{-1}) && in.Counts[0] == 1
	}
	for i, count := range answer {
		if count != 0 && (count != in.Counts[i]+1 || i > questionRings) {
			return false
		}
	}
	return archery.Volley(answer).Arrows() == in.Arrows
}
