package hiking

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinPlaces = 2
	MaxPlaces = 50_000
	MaxPaths  = 200_000
	MaxTime   = 10_000_000
)

// The faults of an input.
const (
	SamePair     games.Kind = "hiking.same_pair"      // an earlier trail joins places Got and Want
	CutOff       games.Kind = "hiking.cut_off"        // no trails lead from place 1 to place Got
	GateIsSummit games.Kind = "hiking.gate_is_summit" // place Got is in both lists
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("n").Number(in.Places, MinPlaces, MaxPlaces),
		limit.Of("paths").Entries(len(in.Paths), in.Places-1, MaxPaths),
		limit.Of("gates").Entries(len(in.Gates), 1, in.Places),
		limit.Of("gates").Numbers(in.Gates, 1, in.Places),
		limit.Of("summits").Entries(len(in.Summits), 1, in.Places),
		limit.Of("summits").Numbers(in.Summits, 1, in.Places))
	for i := 0; err == nil && i < len(in.Paths); i++ {
		err = in.checkPath(i)
	}
	if err != nil {
		return err
	}
	return cmp.Or(in.checkPairs(), in.checkConnected(), in.checkRoles())
}

func (in Input) checkPath(index int) error {
	path := in.Paths[index]
	if err := limit.Of("paths", index).Entries(len(path), 3, 3); err != nil {
		return err
	}
	return cmp.Or(
		limit.Of("paths", index, 0).Number(path[0], 1, in.Places-1),
		limit.Of("paths", index, 1).Number(path[1], path[0]+1, in.Places),
		limit.Of("paths", index, 2).Number(path[2], 1, MaxTime))
}

// checkPairs chains the trails by their lower place, which is much quicker than a map of pairs.
func (in Input) checkPairs() error {
	const end = -1
	first := slices.Repeat([]int{end}, in.Places+1)
	next := make([]int, len(in.Paths))
	for i, path := range slices.Backward(in.Paths) {
		next[i] = first[path[0]]
		first[path[0]] = i
	}
	joinedTo := make([]int, in.Places+1)
	for low := range first {
		for i := first[low]; i != end; i = next[i] {
			high := in.Paths[i][1]
			if joinedTo[high] == low {
				return limit.Of("paths", i).Broken(games.InputError{Kind: SamePair, Got: low, Want: high})
			}
			joinedTo[high] = low
		}
	}
	return nil
}

func (in Input) checkConnected() error {
	leaders := make([]int, in.Places+1)
	for place := range leaders {
		leaders[place] = place
	}
	leaderOf := func(place int) int {
		for leaders[place] != place {
			leaders[place] = leaders[leaders[place]]
			place = leaders[place]
		}
		return place
	}
	for _, path := range in.Paths {
		first, second := leaderOf(path[0]), leaderOf(path[1])
		leaders[max(first, second)] = min(first, second)
	}
	for place := 2; place <= in.Places; place++ {
		if leaderOf(place) != 1 {
			return limit.Of("paths").Broken(games.InputError{Kind: CutOff, Got: place})
		}
	}
	return nil
}

func (in Input) checkRoles() error {
	isGate := make([]bool, in.Places+1)
	for _, gate := range in.Gates {
		isGate[gate] = true
	}
	for i, summit := range in.Summits {
		if isGate[summit] {
			return limit.Of("summits", i).Broken(games.InputError{Kind: GateIsSummit, Got: summit})
		}
	}
	return nil
}
