// Package banned counts the sets of user IDs that a list of masked IDs can stand for.
// It is Programmers problem 64064.
package banned

// Input is the arguments of solution(…). BannedID holds the masks.
type Input struct {
	UserID   []string `json:"user_id"`
	BannedID []string `json:"banned_id"`
}

// Set is a set of users. Bit i stands for UserID[i].
type Set uint8

// Has reports whether the set holds the user with an index.
func (s Set) Has(user int) bool { return s&(1<<user) != 0 }

// Pick gives a mask one of the users that it fits, after the earlier masks have taken others.
type Pick struct {
	Before   Set
	User     int // an index of UserID
	After    Set
	IsRepeat bool // an earlier pick made the same set, which counts once
}

// Step is one mask.
type Step struct {
	Mask  string
	Fits  []int  // the indexes of the users that the mask fits
	Picks []Pick // each earlier set, with each fitting user that it lacks
	Sets  []Set  // the different sets that the masks so far can take, in the order found
}

// Steps takes the masks of a valid input one by one, starting from the empty set.
func Steps(in Input) []Step {
	steps := make([]Step, 0, len(in.BannedID))
	sets := []Set{0}
	// A set has one user for each mask so far, so no two masks can make the same set.
	var isMade [1 << MaxUsers]bool
	for _, mask := range in.BannedID {
		step := Step{Mask: mask}
		for user, id := range in.UserID {
			if fits(mask, id) {
				step.Fits = append(step.Fits, user)
			}
		}
		for _, before := range sets {
			for _, user := range step.Fits {
				if before.Has(user) {
					continue
				}
				after := before | 1<<user
				step.Picks = append(step.Picks, Pick{before, user, after, isMade[after]})
				if !isMade[after] {
					step.Sets = append(step.Sets, after)
				}
				isMade[after] = true
			}
		}
		steps = append(steps, step)
		sets = step.Sets
	}
	return steps
}

func fits(mask, id string) bool {
	if len(mask) != len(id) {
		return false
	}
	for i := range len(mask) {
		if mask[i] != '*' && mask[i] != id[i] {
			return false
		}
	}
	return true
}

// Solve returns how many different sets of users the masks of a valid input can stand for.
func Solve(in Input) int {
	steps := Steps(in)
	return len(steps[len(steps)-1].Sets)
}
