package banned

import (
	"cmp"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxUsers  = 8
	MaxLength = 8 // of an ID, and of a mask
)

// The faults of this puzzle's own. Text is the ID or the mask.
const (
	RepeatedID games.Kind = "banned.repeated_id" // the ID is also at index Got
	NoStar     games.Kind = "banned.no_star"
	NoUserLeft games.Kind = "banned.no_user_left" // the masks up to this one cannot each have a user
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := cmp.Or(in.checkUsers(), in.checkMasks()); err != nil {
		return err
	}
	for i, step := range Steps(in) {
		if len(step.Sets) == 0 {
			return limit.Of("banned_id", i).Broken(games.InputError{Kind: NoUserLeft, Text: step.Mask})
		}
	}
	return nil
}

func (in Input) checkUsers() error {
	err := limit.Of("user_id").Entries(len(in.UserID), 1, MaxUsers)
	for i := 0; err == nil && i < len(in.UserID); i++ {
		err = limit.Of("user_id", i).Text(in.UserID[i], 1, MaxLength, "a-z 0-9")
	}
	if err != nil {
		return err
	}
	return limit.Of("user_id").Distinct(in.UserID, RepeatedID)
}

func (in Input) checkMasks() error {
	err := limit.Of("banned_id").Entries(len(in.BannedID), 1, len(in.UserID))
	for i := 0; err == nil && i < len(in.BannedID); i++ {
		mask := in.BannedID[i]
		err = limit.Of("banned_id", i).Text(mask, 1, MaxLength, "a-z 0-9 *")
		if err == nil && !strings.Contains(mask, "*") {
			err = limit.Of("banned_id", i).Broken(games.InputError{Kind: NoStar, Text: mask})
		}
	}
	return err
}
