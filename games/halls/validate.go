package halls

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxHalls  = 10_000
	MaxPeople = 10_000 // of one hall
)

// The faults of the links.
const (
	NotATree     games.Kind = "halls.not_a_tree"    // the hall Got is a child twice, or closes a loop
	SeveralRoots games.Kind = "halls.several_roots" // Got halls are nobody's child
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	count := len(in.Num)
	err := cmp.Or(
		limit.Of("k").Number(in.K, 1, MaxHalls),
		limit.Of("num").Entries(count, in.K, MaxHalls),
		limit.Of("num").Numbers(in.Num, 1, MaxPeople),
		limit.Of("links").Entries(len(in.Links), count, count))
	if err != nil {
		return err
	}
	forest := limit.NewForest(count)
	roots := count
	for hall, children := range in.Links {
		place := limit.Of("links", hall)
		err := cmp.Or(place.Entries(len(children), 2, 2), place.Numbers(children, None, count-1))
		if err != nil {
			return err
		}
		for side, child := range children {
			if child == None {
				continue
			}
			if !forest.Adopt(hall, child) {
				return limit.Of("links", hall, side).Broken(games.InputError{Kind: NotATree, Got: child})
			}
			roots--
		}
	}
	if roots > 1 {
		return limit.Of("links").Broken(games.InputError{Kind: SeveralRoots, Got: roots})
	}
	return nil
}
