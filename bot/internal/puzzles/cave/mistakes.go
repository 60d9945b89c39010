package cave

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/cave"
)

func mistakes() []lesson.Mistake[cave.Input, bool] {
	return []lesson.Mistake[cave.Input, bool]{
		lesson.Wrong("entrance_never_locked", entranceNeverLocked),
		lesson.Wrong("never_comes_back",
			explorer{forgetsLocked: true}.solve, explorer{forgetsLocked: true, goesDeepFirst: true}.solve),
		lesson.Wrong("jumps_to_unlocked", explorer{jumps: true}.solve),
		lesson.Wrong("pairs_checked_alone", pairsCheckedAlone),
		lesson.Wrong("one_way_passages", explorer{isOneWay: true}.solve),
	}
}

func entranceNeverLocked(in cave.Input) bool {
	in.Order = slices.DeleteFunc(slices.Clone(in.Order), func(pair []int) bool { return pair[1] == 0 })
	return cave.Solve(in)
}

func pairsCheckedAlone(in cave.Input) bool {
	parents := cave.Parents(in)
	for _, pair := range in.Order {
		for room := pair[0]; room != cave.None; room = parents[room] {
			if room == pair[1] {
				return false
			}
		}
	}
	return true
}

// explorer is a way to search the cave. The zero value is the right one.
type explorer struct{ forgetsLocked, goesDeepFirst, jumps, isOneWay bool }

func (e explorer) solve(in cave.Input) bool {
	exits := make([][]int, in.N)
	for _, passage := range in.Path {
		exits[passage[0]] = append(exits[passage[0]], passage[1])
		if !e.isOneWay {
			exits[passage[1]] = append(exits[passage[1]], passage[0])
		}
	}
	keyRooms, unlocks := map[int]int{}, map[int]int{}
	for _, pair := range in.Order {
		keyRooms[pair[1]] = pair[0]
		unlocks[pair[0]] = pair[1]
	}
	isVisited, isWaiting := make([]bool, in.N), make([]bool, in.N)
	for queue := []int{0}; len(queue) > 0; {
		room := queue[0]
		queue = queue[1:]
		if keyRoom, hasLock := keyRooms[room]; hasLock && !isVisited[keyRoom] {
			isWaiting[room] = !e.forgetsLocked
			continue
		} else if isVisited[room] {
			continue
		}
		isVisited[room] = true
		if opened, hasKey := unlocks[room]; hasKey && (isWaiting[opened] || e.jumps) {
			queue = append(queue, opened)
		}
		if e.goesDeepFirst {
			queue = slices.Concat(exits[room], queue)
		} else {
			queue = append(queue, exits[room]...)
		}
	}
	return !slices.Contains(isVisited, false)
}
