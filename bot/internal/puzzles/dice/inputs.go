package dice

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/dice"
)

// generate keeps the faces in a range: narrow for draws, around a new digit, at the top, or as wide as can be.
// Half the time the dice are near copies with one average, so that the best choice wins by little.
func generate(random *rand.Rand, count int) dice.Input {
	ranges := [][2]int{{1, 4}, {1, 6}, {2, 12}, {45, 55}, {97, dice.MaxFace}, {1, dice.MaxFace}, {1, dice.MaxFace}}
	for {
		var in dice.Input
		faces, areAlike := puzzle.OneOf(random, ranges...), random.IntN(2) == 0
		model := anyDie(random, faces[0], faces[1])
		for range count {
			if areAlike {
				in.Dice = append(in.Dice, nudged(random, model, faces[0], faces[1]))
			} else {
				in.Dice = append(in.Dice, anyDie(random, faces[0], faces[1]))
			}
		}
		if in.Validate() == nil {
			return in
		}
	}
}

// anyDie often repeats its faces, and may have only one.
func anyDie(random *rand.Rand, least, most int) []int {
	die, kinds := make([]int, dice.Faces), puzzle.OneOf(random, 1, 2, 3, dice.Faces, dice.Faces, dice.Faces)
	for i := range die {
		if i < kinds {
			die[i] = puzzle.Edgy(random, least, most)
		} else {
			die[i] = puzzle.OneOf(random, die[:kinds]...)
		}
	}
	return die
}

// nudged copies a die, moves pips between its faces, and now and then adds one.
func nudged(random *rand.Rand, model []int, least, most int) []int {
	die := slices.Clone(model)
	for range random.IntN(2 * dice.Faces) {
		from, to := random.IntN(dice.Faces), random.IntN(dice.Faces)
		moved := puzzle.Between(random, 0, min(die[from]-least, most-die[to]))
		die[from] -= moved
		die[to] += moved
	}
	if at := random.IntN(3 * dice.Faces); at < dice.Faces {
		die[at] = min(die[at]+1, most)
	}
	return die
}

// question has three dice that show one number each, so that only the faces of the fourth need counting.
// No choice is sure to win, and half the time the highest average misleads.
func question(random *rand.Rand) dice.Input {
	misleads := random.IntN(2) == 0
	for {
		var varied []int
		for len(varied) < dice.Faces {
			varied = append(varied, slices.Repeat([]int{puzzle.Between(random, 1, 12)}, puzzle.Between(random, 1, 3))...)
		}
		in := dice.Input{Dice: [][]int{slices.Sorted(slices.Values(varied[:dice.Faces]))}}
		for _, face := range random.Perm(7)[:3] {
			plain := slices.Repeat([]int{face + 2}, dice.Faces)
			in.Dice = slices.Insert(in.Dice, random.IntN(len(in.Dice)+1), plain)
		}
		best := slices.MaxFunc(dice.Choices(in), byWins)
		if best.Draws+best.Losses > 0 && misleads != slices.Equal(best.Dice, heaviest(in, 1)) && in.Validate() == nil {
			return in
		}
	}
}

// cuts takes out two dice, or lowers faces on all the dice together, which keeps most comparisons as they are.
func cuts(in dice.Input) iter.Seq[dice.Input] {
	return func(yield func(dice.Input) bool) {
		for second := range in.Dice {
			for first := range second {
				if !yield(dice.Input{Dice: puzzle.Without(puzzle.Without(in.Dice, second, second+1), first, first+1)}) {
					return
				}
			}
		}
		faces := slices.Compact(slices.Sorted(slices.Values(slices.Concat(in.Dice...))))
		changes := []func(int) int{
			func(face int) int { return slices.Index(faces, face) + 1 },
			func(face int) int { return face - faces[0] + 1 },
			func(face int) int { return (face + 1) / 2 },
		}
		for _, from := range faces {
			changes = append(changes, func(face int) int { return max(face-1, min(face, from-1)) })
		}
		for _, change := range changes {
			if !yield(refaced(in, change)) {
				return
			}
		}
	}
}

func refaced(in dice.Input, change func(face int) int) (next dice.Input) {
	for _, die := range in.Dice {
		faces := make([]int, len(die))
		for i, face := range die {
			faces[i] = change(face)
		}
		next.Dice = append(next.Dice, faces)
	}
	return next
}
