package gifts

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/gifts"
)

func mistakes() []lesson.Mistake[gifts.Input, int] {
	return []lesson.Mistake[gifts.Input, int]{
		lesson.Wrong("index_only", league(func(one, other side) bool { return one.Index() > other.Index() })),
		lesson.Wrong("even_exchange_skipped", league(func(one, other side) bool {
			return beats(one, other) && (one.given != other.given || one.given == 0)
		})),
		lesson.Wrong("strangers_skipped", league(func(one, other side) bool {
			return beats(one, other) && one.given > 0
		})),
		lesson.Wrong("index_counts_giving_only", league(func(one, other side) bool {
			return cmp.Or(one.given-other.given, one.Gave-other.Gave) > 0
		})),
		lesson.Wrong("full_tie_pays",
			tiesPay(func(one, other side) bool { return one.place > other.place }),
			tiesPay(func(one, other side) bool { return one.place < other.place }),
			tiesPay(func(_, _ side) bool { return true })),
		lesson.Wrong("repeats_dropped", withoutRepeats, league(func(one, other side) bool {
			return cmp.Or(min(one.given, 1)-min(other.given, 1), one.Index()-other.Index()) > 0
		})),
	}
}

// side is one friend of a pair.
type side struct {
	gifts.Row
	place int
	given int // to the other
}

func beats(one, other side) bool { return cmp.Or(one.given-other.given, one.Index()-other.Index()) > 0 }

// league makes a solution from its rule for whether one friend receives a gift from another.
func league(receives func(one, other side) bool) func(gifts.Input) int {
	return func(in gifts.Input) (most int) {
		table := gifts.Table(in)
		for i, own := range table {
			wins := 0
			for j, theirs := range table {
				if i != j && receives(side{own, i, own.GaveTo[j]}, side{theirs, j, theirs.GaveTo[i]}) {
					wins++
				}
			}
			most = max(most, wins)
		}
		return most
	}
}

func tiesPay(isFavoured func(one, other side) bool) func(gifts.Input) int {
	return league(func(one, other side) bool { return beats(one, other) || !beats(other, one) && isFavoured(one, other) })
}

func withoutRepeats(in gifts.Input) int {
	in.Gifts = slices.Compact(slices.Sorted(slices.Values(in.Gifts)))
	return gifts.Solve(in)
}
