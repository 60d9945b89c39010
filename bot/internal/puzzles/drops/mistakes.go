package drops

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/drops"
)

func mistakes() []lesson.Mistake[drops.Input, []int] {
	return []lesson.Mistake[drops.Input, []int]{
		lesson.Wrong("zero_leaf_mishandled", player{needsEveryLeaf: true}.solve, fallsThroughZero),
		lesson.Wrong("children_unsorted", player{keepsOrder: true}.solve),
		lesson.Wrong("every_switch_turns", player{turnsAll: true}.solve),
		lesson.Wrong("big_numbers_first", player{startsBig: true}.solve),
		lesson.Wrong("overfill_unchecked", player{overfills: true}.solve),
		lesson.Wrong("needed_rounded_down", player{roundsDown: true}.solve),
		lesson.Wrong("empty_for_impossible", emptyAtFirstDrop).Accepted(),
	}
}

// fallsThroughZero looks for the children of a leaf whose target is 0.
func fallsThroughZero(in drops.Input) []int {
	steps := drops.Steps(in)
	lesson.CrashIf(steps[len(steps)-1].Target == 0)
	return drops.Solve(in)
}

func emptyAtFirstDrop(in drops.Input) []int {
	if drops.Steps(in)[0].IsOverfull {
		return []int{}
	}
	return drops.Solve(in)
}

// switches is a tree whose nodes each point at a child.
type switches struct {
	children [][]int
	turns    []int
}

func switchesOf(children [][]int) switches { return switches{children, make([]int, len(children))} }

// drop returns the leaf that is reached, and turns the pointers on the way.
func (s switches) drop() int {
	node := root
	for s.children[node] != nil {
		next := s.children[node][s.turns[node]%len(s.children[node])]
		s.turns[node]++
		node = next
	}
	return node
}

// player is a way to choose the drops. The zero value is the right one.
type player struct{ needsEveryLeaf, keepsOrder, turnsAll, startsBig, overfills, roundsDown bool }

func (p player) solve(in drops.Input) []int {
	landings, hits := p.land(in)
	if landings == nil {
		return []int{drops.Impossible}
	}
	missing := slices.Clone(in.Target)
	numbers := make([]int, len(landings))
	for i, leaf := range landings {
		hits[leaf]--
		wanted := missing[leaf-1] - drops.Biggest*hits[leaf]
		if p.startsBig {
			wanted = missing[leaf-1] - hits[leaf]
		}
		numbers[i] = min(max(wanted, 1), drops.Biggest)
		missing[leaf-1] -= numbers[i]
	}
	return numbers
}

// land gives no landings if a leaf is overfull.
func (p player) land(in drops.Input) (landings, hits []int) {
	// A leaf under many switches can take longer to reach than any judge waits.
	const mostDrops = 20_000
	tree := switchesOf(p.childrenOf(in))
	hits = make([]int, len(in.Target)+1)
	short := leavesOf(in)
	for len(short) > 0 {
		lesson.HangIf(len(landings) == mostDrops)
		if p.turnsAll {
			for node := range tree.turns {
				tree.turns[node] = len(landings)
			}
		}
		leaf := tree.drop()
		landings = append(landings, leaf)
		hits[leaf]++
		if hits[leaf] > in.Target[leaf-1] && !p.overfills {
			return nil, nil
		}
		short = slices.DeleteFunc(short, func(other int) bool { return hits[other] >= p.needed(in.Target[other-1]) })
	}
	return landings, hits
}

func (p player) childrenOf(in drops.Input) [][]int {
	if !p.keepsOrder {
		return in.Children()
	}
	children := make([][]int, len(in.Target)+1)
	for _, edge := range in.Edges {
		children[edge[0]] = append(children[edge[0]], edge[1])
	}
	return children
}

// needed is how many drops a leaf waits for.
func (p player) needed(target int) int {
	switch {
	case p.roundsDown:
		return target / drops.Biggest
	case p.needsEveryLeaf && target == 0:
		return 1
	default:
		return (target + drops.Biggest - 1) / drops.Biggest
	}
}
