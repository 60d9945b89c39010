// Package keys counts the smallest sets of columns that tell a table's rows apart. It is Programmers problem 42890.
package keys

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxRows    = 20
	MaxColumns = 8
	MaxValue   = 8 // characters
)

// RepeatedRow is the fault of a row that is the same as the one at index Got.
const RepeatedRow games.Kind = "keys.repeated_row"

// Input is the arguments of solution(…).
type Input struct {
	Relation [][]string `json:"relation"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("relation").Entries(len(in.Relation), 1, MaxRows); err != nil {
		return err
	}
	width := len(in.Relation[0])
	err := limit.Of("relation", 0).Entries(width, 1, MaxColumns)
	for i, row := range in.Relation {
		err = cmp.Or(err, limit.Of("relation", i).Entries(len(row), width, width))
		for j := 0; err == nil && j < width; j++ {
			err = limit.Of("relation", i, j).Text(row[j], 1, MaxValue, "a-z 0-9")
		}
	}
	if err != nil {
		return err
	}
	if twins := findTwins(in.Relation, columnsOf(1<<width-1)); twins != nil {
		fault := games.InputError{Kind: RepeatedRow, Got: twins[0]}
		return limit.Of("relation", twins[1]).Broken(fault)
	}
	return nil
}

// Step is the verdict on one set of columns. Rows and columns are counted from 0.
type Step struct {
	Columns []int
	IsKey   bool
	Within  []int // a smaller key inside the set, which is then skipped; or nil
	Twins   []int // two rows that the set cannot tell apart, the upper first; or nil
	Total   int   // the keys so far
}

// Steps judges every set of columns of a valid input but the empty one, in layers from small to large.
func Steps(in Input) []Step {
	var steps []Step
	var found []uint
	for _, set := range setsBySize(len(in.Relation[0])) {
		step := Step{Columns: columnsOf(set)}
		isInside := func(key uint) bool { return key&set == key }
		if at := slices.IndexFunc(found, isInside); at >= 0 {
			step.Within = columnsOf(found[at])
		} else {
			step.Twins = findTwins(in.Relation, step.Columns)
			step.IsKey = step.Twins == nil
		}
		if step.IsKey {
			found = append(found, set)
		}
		step.Total = len(found)
		steps = append(steps, step)
	}
	return steps
}

// Solve returns how many candidate keys a valid input has. Each column of a lone row is one.
func Solve(in Input) int {
	steps := Steps(in)
	return steps[len(steps)-1].Total
}

// setsBySize lists the sets as bit masks, and those of one size in dictionary order.
func setsBySize(width int) []uint {
	var sets []uint
	for set := uint(1); set < 1<<width; set++ {
		sets = append(sets, set)
	}
	slices.SortFunc(sets, func(a, b uint) int {
		return cmp.Or(
			cmp.Compare(bits.OnesCount(a), bits.OnesCount(b)),
			cmp.Compare(bits.Reverse(b), bits.Reverse(a)))
	})
	return sets
}

func columnsOf(set uint) []int {
	columns := make([]int, 0, bits.OnesCount(set))
	for ; set != 0; set &= set - 1 {
		columns = append(columns, bits.TrailingZeros(set))
	}
	return columns
}

// findTwins returns the first two rows that agree in all the columns, or nil.
func findTwins(rows [][]string, columns []int) []int {
	rowWith := make(map[[MaxColumns]string]int, len(rows))
	for i, row := range rows {
		var values [MaxColumns]string
		for _, column := range columns {
			values[column] = row[column]
		}
		if earlier, isSeen := rowWith[values]; isSeen {
			return []int{earlier, i}
		}
		rowWith[values] = i
	}
	return nil
}
