package pillars

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinSize     = 5
	MaxSize     = 100
	MaxCommands = 1000
)

// The faults of a command, given what the earlier ones have built.
const (
	AlreadyStanding games.Kind = "pillars.already_standing"
	NotStanding     games.Kind = "pillars.not_standing"
)

const commands = "build_frame"

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("n").Number(in.N, MinSize, MaxSize),
		limit.Of(commands).Entries(len(in.BuildFrame), 1, MaxCommands))
	for i := 0; err == nil && i < len(in.BuildFrame); i++ {
		err = in.checkCommand(i)
	}
	if err != nil {
		return err
	}
	return in.checkHistory()
}

func (in Input) checkCommand(i int) error {
	command := in.BuildFrame[i]
	if err := limit.Of(commands, i).Entries(len(command), 4, 4); err != nil {
		return err
	}
	// The shape is 1 for a beam, which needs a place to its right and may not lie on the ground.
	shape := command[2]
	return cmp.Or(
		limit.Of(commands, i, 2).Number(shape, 0, 1),
		limit.Of(commands, i, 3).Number(command[3], 0, 1),
		limit.Of(commands, i, 0).Number(command[0], 0, in.N-shape),
		limit.Of(commands, i, 1).Number(command[1], shape, in.N-1+shape))
}

// checkHistory has to build the frame, because an ignored command leaves its piece as it was.
func (in Input) checkHistory() error {
	next := 0
	err := in.checkChanges(next, nil)
	for step := range Steps(in) {
		next++
		if err != nil || next == len(in.BuildFrame) {
			break
		}
		err = in.checkChanges(next, step.Standing)
	}
	return err
}

// checkChanges checks that a command asks for a change to what is standing before it.
func (in Input) checkChanges(i int, standing frame) error {
	piece, isAdd := parse(in.BuildFrame[i])
	switch {
	case isAdd && standing[piece]:
		return limit.Of(commands, i).Broken(games.InputError{Kind: AlreadyStanding})
	case !isAdd && !standing[piece]:
		return limit.Of(commands, i).Broken(games.InputError{Kind: NotStanding})
	}
	return nil
}
