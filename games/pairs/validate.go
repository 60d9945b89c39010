package pairs

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	Side       = 4
	MaxPicture = 6
)

// The faults of a board.
const (
	NoCards  games.Kind = "pairs.no_cards"
	Unpaired games.Kind = "pairs.unpaired" // Got cards, not two, have the picture Want
)

// Validate returns a *games.InputError for the first limit that is broken.
// The pictures may have gaps, since no limit says that they run from 1.
func (in Input) Validate() error {
	return cmp.Or(
		checkBoard(in.Board),
		limit.Of("r").Number(in.R, 0, Side-1),
		limit.Of("c").Number(in.C, 0, Side-1))
}

func checkBoard(board [][]int) error {
	if err := limit.Of("board").Entries(len(board), Side, Side); err != nil {
		return err
	}
	var counts [MaxPicture + 1]int
	for row, pictures := range board {
		place := limit.Of("board", row)
		err := cmp.Or(place.Entries(len(pictures), Side, Side), place.Numbers(pictures, 0, MaxPicture))
		if err != nil {
			return err
		}
		for _, picture := range pictures {
			counts[picture]++
		}
	}
	if counts[0] == Side*Side {
		return limit.Of("board").Broken(games.InputError{Kind: NoCards})
	}
	for picture, count := range counts {
		if picture != 0 && count != 0 && count != 2 {
			return limit.Of("board").Broken(games.InputError{Kind: Unpaired, Got: count, Want: picture})
		}
	}
	return nil
}
