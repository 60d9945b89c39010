// Package wall sends the fewest friends to inspect the weak points of a circular wall.
// It is Programmers problem 60062.
package wall

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxLength   = 200
	MaxPoints   = 15
	MaxFriends  = 8
	MaxDistance = 100
)

// Impossible is the answer when all the friends together cannot cover the weak points.
const Impossible = -1

// NotRising is the fault of a weak point, Got, that is not beyond the one before it, Want.
const NotRising games.Kind = "wall.not_rising"

// Input is the arguments of solution(…).
type Input struct {
	N    int   `json:"n"`
	Weak []int `json:"weak"`
	Dist []int `json:"dist"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("n").Number(in.N, 1, MaxLength),
		limit.Of("weak").Entries(len(in.Weak), 1, MaxPoints),
		limit.Of("weak").Numbers(in.Weak, 0, in.N-1),
		limit.Of("dist").Entries(len(in.Dist), 1, MaxFriends),
		limit.Of("dist").Numbers(in.Dist, 1, MaxDistance))
	for i := 1; err == nil && i < len(in.Weak); i++ {
		if in.Weak[i] <= in.Weak[i-1] {
			fault := games.InputError{Kind: NotRising, Got: in.Weak[i], Want: in.Weak[i-1]}
			err = limit.Of("weak", i).Broken(fault)
		}
	}
	return err
}

// Walk is one friend's stretch of a line, from the first point that was not yet covered.
type Walk struct {
	Friend   int   // an index of Dist
	From, To int   // positions on the line, the friend's whole distance apart
	Points   []int // the part of the line that the walk covers
}

// Step is one cut of the circle, just before a weak point.
type Step struct {
	Line []int // the weak points from the cut on, with N added to those that wrapped

	// Covered is the most points of Line that each set of friends covers from the cut on,
	// in its best order. Bit i of an index stands for Dist[i].
	Covered []int

	Walks      []Walk // the plan that covers the most points, with the fewest friends that can
	IsComplete bool   // Walks cover all of Line
	Fewest     int    // the answer over the cuts so far, which may be Impossible
}

// Steps tries each cut of a valid input, in the order of the weak points.
func Steps(in Input) []Step {
	steps := make([]Step, 0, len(in.Weak))
	fewest := Impossible
	for cut := range in.Weak {
		step := cover(unroll(in, cut), in.Dist)
		if step.IsComplete && (fewest == Impossible || len(step.Walks) < fewest) {
			fewest = len(step.Walks)
		}
		step.Fewest = fewest
		steps = append(steps, step)
	}
	return steps
}

func unroll(in Input, cut int) []int {
	line := slices.Clone(in.Weak[cut:])
	for _, point := range in.Weak[:cut] {
		line = append(line, point+in.N)
	}
	return line
}

// cover keeps only the furthest point for each set of friends, since a later start never hurts
// those who follow. That spares it from trying every order.
func cover(line, distances []int) Step {
	after := coveredAfterWalk(line, distances)
	covered := make([]int, 1<<len(distances))
	lastFriend := make([]int, len(covered))
	best := 0
	for set := 1; set < len(covered); set++ {
		for friend := range distances {
			others := set &^ (1 << friend)
			if others != set && after[friend][covered[others]] > covered[set] {
				covered[set] = after[friend][covered[others]]
				lastFriend[set] = friend
			}
		}
		isSmaller := bits.OnesCount(uint(set)) < bits.OnesCount(uint(best))
		if covered[set] > covered[best] || covered[set] == covered[best] && isSmaller {
			best = set
		}
	}
	var walks []Walk
	for set := best; set != 0; {
		friend := lastFriend[set]
		others := set &^ (1 << friend)
		points := line[covered[others]:covered[set]]
		walks = append(walks, Walk{friend, points[0], points[0] + distances[friend], points})
		set = others
	}
	slices.Reverse(walks)
	return Step{Line: line, Covered: covered, Walks: walks, IsComplete: covered[best] == len(line)}
}

// coveredAfterWalk tabulates how many points are covered after a friend's walk, by the friend and
// by how many were covered before it.
func coveredAfterWalk(line, distances []int) [][]int {
	table := make([][]int, len(distances))
	for friend, distance := range distances {
		after := 0
		for _, start := range line {
			for after < len(line) && line[after] <= start+distance {
				after++
			}
			table[friend] = append(table[friend], after)
		}
		table[friend] = append(table[friend], len(line))
	}
	return table
}

// Solve returns the fewest friends who cover the weak points of a valid input, or Impossible.
func Solve(in Input) int {
	steps := Steps(in)
	return steps[len(steps)-1].Fewest
}
