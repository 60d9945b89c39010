package maze

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/maze"
)

func mistakes() []lesson.Mistake[maze.Input, int] {
	return []lesson.Mistake[maze.Input, int]{
		// A trap that stays on makes going back to a room useless, so no input tells that mistake from this one.
		lesson.Wrong("room_seen_once", search{marksRooms: true}.solve),
		lesson.Wrong("either_end_turns", search{eitherTurns: true}.solve),
		lesson.Wrong("far_end_ignored", search{ignoresFarEnd: true}.solve),
		lesson.Wrong("parallel_overwritten", keepsLastRoad),
		lesson.Wrong("first_arrival", search{isPlainQueue: true}.solve),
	}
}

func keepsLastRoad(in maze.Input) int {
	isKept := map[[2]int]bool{}
	var roads [][]int
	for _, road := range slices.Backward(in.Roads) {
		if ends := [2]int(road); !isKept[ends] {
			isKept[ends] = true
			roads = append(roads, road)
		}
	}
	in.Roads = roads
	return maze.Solve(in)
}

// search is how the states are explored. The zero value is the right one.
type search struct{ marksRooms, eitherTurns, ignoresFarEnd, isPlainQueue bool }

// door is a road as it is seen from one of its rooms.
type door struct {
	to, time  int
	own, far  maze.Switches
	needsTurn bool
}

func (s search) solve(in maze.Input) int {
	doors := make([][]door, in.N+1)
	for _, road := range in.Roads {
		tail, head := in.SwitchOf(road[0]), in.SwitchOf(road[1])
		doors[road[0]] = append(doors[road[0]], door{road[1], road[2], tail, head, false})
		doors[road[1]] = append(doors[road[1]], door{road[0], road[2], head, tail, true})
	}
	offered := make([]int32, (in.N+1)<<len(in.Traps)) // one more than the best time, or 0
	offered[s.slot(in, maze.State{Room: in.Start})] = 1
	waiting := queue{{State: maze.State{Room: in.Start}}}
	for turn := 1; ; turn++ {
		lesson.CrashIf(len(waiting) == 0)
		from := waiting.pop()
		if from.Room == in.End {
			return from.time
		}
		if from.time >= int(offered[s.slot(in, from.State)]) {
			continue
		}
		for i, door := range doors[from.Room] {
			if s.isTurned(door, from.On) != door.needsTurn {
				continue
			}
			next := visit{State: maze.State{Room: door.to, On: from.On ^ door.far}, time: from.time + door.time}
			next.rank = next.time
			if s.isPlainQueue {
				next.rank = turn*maze.MaxRoads + i
			}
			if known := &offered[s.slot(in, next.State)]; *known == 0 || next.time+1 < int(*known) && !s.isPlainQueue {
				*known = int32(next.time + 1)
				waiting.push(next)
			}
		}
	}
}

func (s search) slot(in maze.Input, state maze.State) int {
	if s.marksRooms {
		return state.Room
	}
	return int(state.On)*(in.N+1) + state.Room
}

func (s search) isTurned(d door, on maze.Switches) bool {
	isOwnOn, isFarOn := on&d.own != 0, on&d.far != 0 && !s.ignoresFarEnd
	return isOwnOn != isFarOn || isOwnOn && s.eitherTurns
}

type visit struct {
	maze.State
	time, rank int
}

// queue is a binary heap that gives out the lowest rank first.
type queue []visit

func (q *queue) push(next visit) {
	heap := append(*q, next)
	for at := len(heap) - 1; heap[at].rank < heap[(at-1)/2].rank; at = (at - 1) / 2 {
		heap[at], heap[(at-1)/2] = heap[(at-1)/2], heap[at]
	}
	*q = heap
}

func (q *queue) pop() visit {
	heap := *q
	first := heap[0]
	heap[0] = heap[len(heap)-1]
	heap = heap[:len(heap)-1]
	for child := 1; child < len(heap); child = 2*child + 1 {
		if child+1 < len(heap) && heap[child+1].rank < heap[child].rank {
			child++
		}
		parent := (child - 1) / 2
		if heap[parent].rank <= heap[child].rank {
			break
		}
		heap[parent], heap[child] = heap[child], heap[parent]
	}
	*q = heap
	return first
}
