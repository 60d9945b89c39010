package halls

import (
	"slices"
	"sort"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/halls"
)

func mistakes() []lesson.Mistake[halls.Input, int] {
	return []lesson.Mistake[halls.Input, int]{
		lesson.Wrong("root_is_zero", method{startsAtZero: true}.solve),
		lesson.Wrong("keeps_heavier_child", method{prefersHeavier: true}.solve),
		lesson.Wrong("cuts_both_children", method{cutsBoth: true}.solve),
		lesson.Wrong("limit_below_a_hall",
			func(in halls.Input) int { return method{}.searchFrom(in, 1) },
			func(in halls.Input) int { return method{}.searchFrom(in, 0) },
			func(in halls.Input) int { return method{}.searchFrom(in, in.Bounds().High/in.K) }),
		lesson.Wrong("cuts_for_groups", func(in halls.Input) int {
			in.K++
			return halls.Solve(in)
		}),
	}
}

// method is how a cap is tried. The zero value is the right one.
type method struct{ startsAtZero, prefersHeavier, cutsBoth bool }

func (m method) solve(in halls.Input) int { return m.searchFrom(in, in.Bounds().Low) }

func (m method) searchFrom(in halls.Input, low int) int {
	root := 0
	if !m.startsAtZero {
		root = rootOf(in)
	}
	return low + sort.Search(in.Bounds().High-low, func(above int) bool {
		_, cuts := m.gather(in, root, low+above)
		return cuts < in.K
	})
}

func (m method) gather(in halls.Input, hall, sizeCap int) (load, cuts int) {
	var offers [2]int
	for side, child := range in.Links[hall] {
		if child != halls.None {
			offer, below := m.gather(in, child, sizeCap)
			offers[side] = offer
			cuts += below
		}
	}
	if (offers[0] > offers[1]) != m.prefersHeavier {
		slices.Reverse(offers[:])
	}
	load = in.Num[hall]
	dropsAll := m.cutsBoth && load+offers[0]+offers[1] > sizeCap
	for _, offer := range offers {
		if offer > 0 && (dropsAll || load+offer > sizeCap) {
			cuts++
		} else {
			load += offer
		}
	}
	return load, cuts
}
