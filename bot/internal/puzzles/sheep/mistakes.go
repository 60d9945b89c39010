package sheep

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/sheep"
)

func mistakes() []lesson.Mistake[sheep.Input, int] {
	return []lesson.Mistake[sheep.Input, int]{
		lesson.Wrong("tie_allowed", search{allows: func(flock, wolves int) bool { return flock >= wolves }}.solve),
		lesson.Wrong("no_going_back", onePath),
		lesson.Wrong("fewest_wolves_first", fewestWolvesFirst),
		lesson.Wrong("checked_at_the_end", search{allows: always, checksEnd: true}.solve),
		lesson.Wrong("parent_is_smaller", parentIsSmaller),
	}
}

func always(_, _ int) bool { return true }

func isSafe(flock, wolves int) bool { return flock > wolves }

// search grows each set of visited nodes once, for as long as it allows the counts.
type search struct {
	allows    func(flock, wolves int) bool
	checksEnd bool
}

func (s search) solve(in sheep.Input) (most int) {
	isSeen := map[int]bool{}
	var grow func(visited, flock, wolves int)
	grow = func(visited, flock, wolves int) {
		if isSeen[visited] || !s.allows(flock, wolves) {
			return
		}
		isSeen[visited] = true
		if !s.checksEnd || isSafe(flock, wolves) {
			most = max(most, flock)
		}
		for _, edge := range in.Edges {
			if parent, child := edge[0], edge[1]; visited>>parent&1 == 1 {
				grow(visited|1<<child, flock+1-in.Info[child], wolves+in.Info[child])
			}
		}
	}
	grow(1, 1, 0)
	return most
}

func parentIsSmaller(in sheep.Input) int {
	sorted := sheep.Input{Info: in.Info}
	for _, edge := range in.Edges {
		sorted.Edges = append(sorted.Edges, []int{slices.Min(edge), slices.Max(edge)})
	}
	return search{allows: isSafe}.solve(sorted)
}

func onePath(in sheep.Input) (most int) {
	children := childrenOf(in)
	var descend func(node, flock, wolves int)
	descend = func(node, flock, wolves int) {
		if !isSafe(flock, wolves) {
			return
		}
		most = max(most, flock)
		for _, child := range children[node] {
			descend(child, flock+1-in.Info[child], wolves+in.Info[child])
		}
	}
	descend(0, 1, 0)
	return most
}

func fewestWolvesFirst(in sheep.Input) int {
	parents := make([]int, len(in.Info))
	for _, edge := range in.Edges {
		parents[edge[1]] = edge[0]
	}
	isTaken := map[int]bool{0: true}
	flock := 1
	for wolves := 0; ; flock++ {
		nearest := 0
		var guards []int
		for node, animal := range in.Info {
			if animal == sheep.Wolf || isTaken[node] {
				continue
			}
			var own []int
			for above := parents[node]; above != 0; above = parents[above] {
				if in.Info[above] == sheep.Wolf && !isTaken[above] {
					own = append(own, above)
				}
			}
			if nearest == 0 || len(own) < len(guards) {
				nearest = node
				guards = own
			}
		}
		wolves += len(guards)
		if nearest == 0 || !isSafe(flock, wolves) {
			return flock
		}
		for _, node := range append(guards, nearest) {
			isTaken[node] = true
		}
	}
}
