package wall

import (
	"math/bits"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/wall"
)

func mistakes() []lesson.Mistake[wall.Input, int] {
	return []lesson.Mistake[wall.Input, int]{
		lesson.Wrong("no_wraparound", func(in wall.Input) int { return friendsAt(in, 0) }),
		lesson.Wrong("longest_first", sendsLongestFirst),
		lesson.Wrong("cut_at_widest_gap", cutsAtWidestGap),
		lesson.Wrong("end_point_missed", stopsShort),
		lesson.Wrong("everyone_means_failure", failsWithEveryone),
		lesson.Wrong("shorter_way_round", measuresPairs),
	}
}

// friendsAt tries only the cut before one weak point.
func friendsAt(in wall.Input, cut int) int {
	if step := wall.Steps(in)[cut]; step.IsComplete {
		return len(step.Walks)
	}
	return wall.Impossible
}

func cutsAtWidestGap(in wall.Input) int {
	gaps := gapsOf(in)
	return friendsAt(in, slices.Index(gaps, slices.Max(gaps)))
}

func stopsShort(in wall.Input) int {
	in.Dist = slices.Clone(in.Dist)
	for i := range in.Dist {
		in.Dist[i]--
	}
	return wall.Solve(in)
}

func failsWithEveryone(in wall.Input) int {
	if friends := wall.Solve(in); friends < len(in.Dist) {
		return friends
	}
	return wall.Impossible
}

func least(sizes []int) int {
	if len(sizes) == 0 {
		return wall.Impossible
	}
	return slices.Min(sizes)
}

func sendsLongestFirst(in wall.Input) int {
	distances := slices.SortedFunc(slices.Values(in.Dist), func(a, b int) int { return b - a })
	var sizes []int
	for _, step := range wall.Steps(in) {
		left := step.Line
		for i, distance := range distances {
			covered, _ := slices.BinarySearch(left, left[0]+distance+1)
			left = left[covered:]
			if len(left) == 0 {
				sizes = append(sizes, i+1)
				break
			}
		}
	}
	return least(sizes)
}

// measuresPairs is a wrong solution. It lets a friend cover any run of weak points in which each pair is within range,
// the shorter way round, though one walk must pass them all.
func measuresPairs(in wall.Input) int {
	var sizes []int
	for _, step := range wall.Steps(in) {
		covered := make([]int, 1<<len(in.Dist))
		for team, done := range covered {
			if done == len(in.Weak) {
				sizes = append(sizes, bits.OnesCount(uint(team)))
				continue
			}
			for friend, distance := range in.Dist {
				if larger := team | 1<<friend; larger != team {
					covered[larger] = max(covered[larger], done+nearEachOther(step.Line[done:], distance, in.N))
				}
			}
		}
	}
	return least(sizes)
}

func nearEachOther(line []int, distance, n int) int {
	for count, next := range line {
		if slices.ContainsFunc(line[:count], func(point int) bool { return min(next-point, n-next+point) > distance }) {
			return count
		}
	}
	return len(line)
}
