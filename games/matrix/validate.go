package matrix

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinSide       = 2
	MaxSide       = 50_000
	MaxCells      = 100_000
	MaxValue      = 1_000_000
	MaxOperations = 100_000
)

// TooManyCells is the fault of a matrix with Got cells, where Want is the most.
const TooManyCells games.Kind = "matrix.too_many_cells"

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return cmp.Or(checkRows(in.Rows), checkOperations(in.Operations))
}

func checkRows(rows [][]int) error {
	if err := limit.Of("rc").Entries(len(rows), MinSide, MaxSide); err != nil {
		return err
	}
	width := len(rows[0])
	err := limit.Of("rc", 0).Entries(width, MinSide, MaxSide)
	for i := 0; err == nil && i < len(rows); i++ {
		err = cmp.Or(
			limit.Of("rc", i).Entries(len(rows[i]), width, width),
			limit.Of("rc", i).Numbers(rows[i], 1, MaxValue))
	}
	if cells := len(rows) * width; err == nil && cells > MaxCells {
		return limit.Of("rc").Broken(games.InputError{Kind: TooManyCells, Got: cells, Want: MaxCells})
	}
	return err
}

func checkOperations(operations []string) error {
	if err := limit.Of("operations").Entries(len(operations), 1, MaxOperations); err != nil {
		return err
	}
	for i, operation := range operations {
		if operation != ShiftRow && operation != Rotate {
			return limit.Of("operations", i).Misshapen(operation, ShiftRow+" | "+Rotate)
		}
	}
	return nil
}
