package rectangles

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinSide  = 4
	MaxSide  = 50
	MaxBlock = 200 // the largest number of a block
)

// BadShape is the fault of a board whose cells with the number Got are not one L, J or T.
const BadShape games.Kind = "rectangles.bad_shape"

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	side := len(in.Board)
	err := limit.Of("board").Entries(side, MinSide, MaxSide)
	for i := 0; err == nil && i < side; i++ {
		err = cmp.Or(
			limit.Of("board", i).Entries(len(in.Board[i]), side, side),
			limit.Of("board", i).Numbers(in.Board[i], 0, MaxBlock))
	}
	if err != nil {
		return err
	}
	for number, outline := range in.outlines() {
		if outline.cells > 0 && !in.isBlock(number, outline) {
			return limit.Of("board").Broken(games.InputError{Kind: BadShape, Got: number})
		}
	}
	return nil
}

// isBlock knows an L, J or T by its box of two by three, which has both gaps along one long side.
func (in Input) isBlock(number int, o outline) bool {
	height := o.bottomRight.Row - o.topLeft.Row + 1
	width := o.bottomRight.Column - o.topLeft.Column + 1
	if o.cells != 4 || height*width != 6 {
		return false
	}
	gaps := in.gaps(number, o)
	return height == 2 && gaps[0].Row == gaps[1].Row || width == 2 && gaps[0].Column == gaps[1].Column
}
