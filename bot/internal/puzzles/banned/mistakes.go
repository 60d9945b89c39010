package banned

import (
	"path"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/banned"
)

func mistakes() []lesson.Mistake[banned.Input, int] {
	return []lesson.Mistake[banned.Input, int]{
		lesson.Wrong("counts_assignments", countsAssignments),
		lesson.Wrong("multiplies_matches", multiplies),
		lesson.Wrong("user_used_twice", sharesUsers),
		lesson.Wrong("length_ignored",
			fitting(func(mask, id string) bool { return matches(mask, "?", id[:min(len(id), len(mask))]) }),
			fitting(func(mask, id string) bool {
				shared := min(len(id), len(mask))
				return matches(mask[:shared], "?", id[:shared])
			})),
		lesson.Wrong("star_matches_many",
			fitting(func(mask, id string) bool { return matches(mask, "*", id) }),
			fitting(func(mask, id string) bool { return matches(mask, "?*", id) })),
		lesson.Wrong("equal_masks_merged", func(in banned.Input) int {
			in.BannedID = slices.Compact(slices.Sorted(slices.Values(in.BannedID)))
			return banned.Solve(in)
		}),
	}
}

// matches reads each star of a mask as a pattern for file names. No valid mask makes a bad pattern.
func matches(mask, star, id string) bool {
	isMatch, _ := path.Match(strings.ReplaceAll(mask, "*", star), id)
	return isMatch
}

func fitsRightly(mask, id string) bool { return matches(mask, "?", id) }

// assignments counts the ways to reach each set of users.
func assignments(in banned.Input, fits func(mask, id string) bool, mayShare bool) map[banned.Set]int {
	ways := map[banned.Set]int{0: 1}
	for _, mask := range in.BannedID {
		grown := map[banned.Set]int{}
		for user, id := range in.UserID {
			if !fits(mask, id) {
				continue
			}
			for set, count := range ways {
				if mayShare || !set.Has(user) {
					grown[set|1<<user] += count
				}
			}
		}
		ways = grown
	}
	return ways
}

func fitting(fits func(mask, id string) bool) func(banned.Input) int {
	return func(in banned.Input) int { return len(assignments(in, fits, false)) }
}

func sharesUsers(in banned.Input) int { return len(assignments(in, fitsRightly, true)) }

func countsAssignments(in banned.Input) (total int) {
	for _, count := range assignments(in, fitsRightly, false) {
		total += count
	}
	return total
}

func multiplies(in banned.Input) int {
	product := 1
	for _, step := range banned.Steps(in) {
		product *= len(step.Fits)
	}
	return product
}
