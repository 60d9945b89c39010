package taxi

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinPoints = 3
	MaxPoints = 200
	MinRoads  = 2
	MaxFare   = 100_000
)

// The faults of a map.
const (
	SamePoint    games.Kind = "taxi.same_point"    // Got is two of s, a and b, or both ends of a road
	RepeatedRoad games.Kind = "taxi.repeated_road" // an earlier row joins the points Got and Want too
	NoRoute      games.Kind = "taxi.no_route"      // the point Got cannot be reached from s
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("n").Number(in.N, MinPoints, MaxPoints),
		limit.Of("s").Number(in.S, 1, in.N),
		limit.Of("a").Number(in.A, 1, in.N),
		limit.Of("b").Number(in.B, 1, in.N),
		checkApart(limit.Of("a"), in.A, in.S),
		checkApart(limit.Of("b"), in.B, in.S),
		checkApart(limit.Of("b"), in.B, in.A),
		limit.Of("fares").Entries(len(in.Fares), MinRoads, in.N*(in.N-1)/2))
	if err != nil {
		return err
	}
	var roads network
	for i, road := range in.Fares {
		if err := in.checkRoad(i); err != nil {
			return err
		}
		from, to := road[0], road[1]
		if roads[from][to] {
			return limit.Of("fares", i).Broken(games.InputError{Kind: RepeatedRoad, Got: from, Want: to})
		}
		roads[from][to] = true
		roads[to][from] = true
	}
	var isReached [MaxPoints + 1]bool
	roads.spread(in.S, isReached[:in.N+1])
	switch {
	case !isReached[in.A]:
		return limit.Of("a").Broken(games.InputError{Kind: NoRoute, Got: in.A})
	case !isReached[in.B]:
		return limit.Of("b").Broken(games.InputError{Kind: NoRoute, Got: in.B})
	}
	return nil
}

func (in Input) checkRoad(i int) error {
	road := in.Fares[i]
	if err := limit.Of("fares", i).Entries(len(road), 3, 3); err != nil {
		return err
	}
	return cmp.Or(
		limit.Of("fares", i).Numbers(road[:2], 1, in.N),
		checkApart(limit.Of("fares", i), road[0], road[1]),
		limit.Of("fares", i, 2).Number(road[2], 1, MaxFare))
}

func checkApart(place limit.Place, point, other int) error {
	if point == other {
		return place.Broken(games.InputError{Kind: SamePoint, Got: point})
	}
	return nil
}

// network says which points have a road between them.
type network [MaxPoints + 1][MaxPoints + 1]bool

func (roads *network) spread(point int, isReached []bool) {
	isReached[point] = true
	for next := range isReached {
		if roads[point][next] && !isReached[next] {
			roads.spread(next, isReached)
		}
	}
}
