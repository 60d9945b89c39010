package lock

import (
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/games/lock"
)

// largestSmall is the side of the largest lock among the quick sizes.
const largestSmall = 7

// isFair is false of a lock without holes and a key with a tooth in every corner.
// Only a key held clear of that lock has no clash, and accepted solutions differ on whether that counts.
func isFair(in lock.Input) bool {
	last := len(in.Key) - 1
	return in.Holes() > 0 || in.Key[0][0]+in.Key[0][last]+in.Key[last][0]+in.Key[last][last] < 4
}

// generate cuts a lock to fit its key, since a random one hardly ever opens. It then often spoils the fit a little.
func generate(g *gen.Gen, side int) lock.Input {
	// The largest key has the most placements, and the most cells to add in each.
	keySide := side
	isLarge := side > largestSmall
	if !isLarge {
		keySide = g.Edgy(lock.MinSide, side)
	}
	cells := gen.OneOf(g, []int{0, 1}, []int{0, 0, 0, 1}, []int{0, 1, 1, 1})
	in := lock.Input{Key: g.Grid(keySide, keySide, cells...), Lock: g.Grid(side, side, 1)}
	last := side + in.Margin() - 1
	cut(in, lock.Step{Key: in.Key, Top: g.Edgy(0, last), Left: g.Between(0, last)})
	if g.OneIn(2) || isLarge && g.OneIn(2) {
		spoil(g, &in)
	}
	for range g.Below(lock.Turns) {
		in.Key = lock.Turned(in.Key)
	}
	if !isFair(in) {
		in.Key[0][0] = 0
	}
	return in
}

// cut makes a hole under each tooth.
func cut(in lock.Input, step lock.Step) {
	for row, teeth := range teethOnLock(in, step) {
		for column, tooth := range teeth {
			in.Lock[row][column] -= tooth
		}
	}
}

// spoil mostly leaves a lock shut, which makes a solution try every placement.
func spoil(g *gen.Gen, in *lock.Input) {
	flip := func(grid [][]int) { grid[g.Below(len(grid))][g.Below(len(grid))] ^= 1 }
	switch g.Below(4) {
	case 0:
		flip(in.Key)
	case 1:
		in.Key = mirrored(in.Key)
	default:
		flip(in.Lock)
	}
}
