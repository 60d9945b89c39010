package training

import (
	"cmp"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxSkill    = 150
	MaxProblems = 100
	MaxGain     = 30
	MaxTime     = 100
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("alp").Number(in.Alp, 0, MaxSkill),
		limit.Of("cop").Number(in.Cop, 0, MaxSkill),
		limit.Of("problems").Entries(len(in.Problems), 1, MaxProblems))
	for i := 0; err == nil && i < len(in.Problems); i++ {
		err = checkProblem(i, in.Problems[i])
	}
	return err
}

func checkProblem(index int, row []int) error {
	if err := limit.Of("problems", index).Entries(len(row), 5, 5); err != nil {
		return err
	}
	return cmp.Or(
		limit.Of("problems", index, 0).Number(row[0], 0, MaxSkill),
		limit.Of("problems", index, 1).Number(row[1], 0, MaxSkill),
		limit.Of("problems", index, 2).Number(row[2], 0, MaxGain),
		limit.Of("problems", index, 3).Number(row[3], 0, MaxGain),
		limit.Of("problems", index, 4).Number(row[4], 1, MaxTime))
}
