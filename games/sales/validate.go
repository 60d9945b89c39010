package sales

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinEmployees = 2
	MaxEmployees = 300_000
	MaxSales     = 10_000
)

// NotATree is the fault of a link that gives the employee Got a second leader, or closes a loop.
const NotATree games.Kind = "sales.not_a_tree"

// Validate returns a *games.InputError for the first limit that is broken.
// It allows an answer of 0, which the promise of a natural number does not clearly rule out.
func (in Input) Validate() error {
	count := len(in.Sales)
	err := cmp.Or(
		limit.Of("sales").Entries(count, MinEmployees, MaxEmployees),
		limit.Of("sales").Numbers(in.Sales, 0, MaxSales),
		limit.Of("links").Entries(len(in.Links), count-1, count-1))
	if err != nil {
		return err
	}
	company := limit.NewForest(count)
	for i, link := range in.Links {
		if err := limit.Of("links", i).Entries(len(link), 2, 2); err != nil {
			return err
		}
		leader, member := link[0], link[1]
		err := cmp.Or(
			limit.Of("links", i, 0).Number(leader, ceo, count),
			limit.Of("links", i, 1).Number(member, ceo+1, count))
		if err != nil {
			return err
		}
		if !company.Adopt(leader-1, member-1) {
			return limit.Of("links", i).Broken(games.InputError{Kind: NotATree, Got: member})
		}
	}
	return nil
}
