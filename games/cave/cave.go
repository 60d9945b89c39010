// Package cave decides whether every room of a tree-shaped cave can be visited, when some rooms
// have to wait for others. It is Programmers problem 67260.
package cave

import (
	"iter"
	"slices"
)

// None stands for a room where there is no such room.
const None = -1

// Input is the arguments of solution(…). The first room of a pair in Order holds the key to the
// door of the second.
type Input struct {
	N     int     `json:"n"`
	Path  [][]int `json:"path"`
	Order [][]int `json:"order"`
}

// Parents hangs the tree of a valid input from room 0, and returns the room above each room.
// Room 0 has None.
func Parents(in Input) []int {
	// Without its locks, the whole cave is explored.
	in.Order = nil
	parents := make([]int, in.N)
	for step := range Steps(in) {
		parents[step.Room] = step.From
	}
	return parents
}

// Step is one try at the door of a room. A door that is locked is tried once more, and only after
// its key has turned up.
type Step struct {
	Room      int
	From      int  // the room above it, or None for room 0
	KeyRoom   int  // the room that holds the key to its door, or None if it has no lock
	IsLocked  bool // KeyRoom has not been visited, so the room waits; otherwise it is visited now
	Unlocks   int  // the room whose key is picked up now, or None
	IsAwaited bool // the room Unlocks was waiting, so it goes back into the queue
	Visited   int  // how many rooms have been visited so far
}

// Steps explores a valid input breadth first, until no door is left to try.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) { newCave(in).explore(yield) }
}

// room is small and in one piece, because a large cave is read in no order that a cache foresees.
type room struct {
	from, keyRoom, unlocks int32
	firstExit, endOfExits  int32 // the room's part of cave.exits
	isVisited, isWaiting   bool
}

type cave struct {
	rooms []room
	exits []int32 // the neighbours of each room in turn
}

func newCave(in Input) cave {
	rooms := slices.Repeat([]room{{from: None, keyRoom: None, unlocks: None}}, in.N)
	for _, pair := range in.Order {
		rooms[pair[1]].keyRoom = int32(pair[0])
		rooms[pair[0]].unlocks = int32(pair[1])
	}
	exitCounts := make([]int32, in.N)
	for _, passage := range in.Path {
		exitCounts[passage[0]]++
		exitCounts[passage[1]]++
	}
	var total int32
	for i, count := range exitCounts {
		rooms[i].firstExit, rooms[i].endOfExits = total, total
		total += count
	}
	exits := make([]int32, total)
	for _, passage := range in.Path {
		for side, end := range passage {
			exits[rooms[end].endOfExits] = int32(passage[1-side])
			rooms[end].endOfExits++
		}
	}
	return cave{rooms, exits}
}

func (c cave) explore(yield func(Step) bool) {
	visited := 0
	queue := make([]int32, 1, len(c.rooms))
	for at := 0; at < len(queue); at++ {
		number := queue[at]
		here := &c.rooms[number]
		here.isWaiting = here.keyRoom != None && !c.rooms[here.keyRoom].isVisited
		step := Step{
			Room: int(number), From: int(here.from), KeyRoom: int(here.keyRoom),
			IsLocked: here.isWaiting, Unlocks: None,
		}
		if !step.IsLocked {
			here.isVisited = true
			visited++
			step.Unlocks = int(here.unlocks)
			step.IsAwaited = here.unlocks != None && c.rooms[here.unlocks].isWaiting
			if step.IsAwaited {
				queue = append(queue, here.unlocks)
			}
			for _, next := range c.exits[here.firstExit:here.endOfExits] {
				if next != here.from {
					c.rooms[next].from = number
					queue = append(queue, next)
				}
			}
		}
		step.Visited = visited
		if !yield(step) {
			return
		}
	}
}

// Lock is a room that cannot be entered until another has been visited.
type Lock struct{ Room, KeyRoom int }

// Deadlock says why a valid input has no tour, and is empty if it has one. The key to each lock
// lies behind the next, and the key to the last lies behind the first.
func Deadlock(in Input) []Lock {
	c := newCave(in)
	c.explore(func(Step) bool { return true })
	at := slices.IndexFunc(c.rooms, func(r room) bool { return r.isWaiting })
	if at < 0 {
		return nil
	}
	parents := Parents(in)
	var chain []Lock
	isInChain := make([]bool, in.N)
	for !isInChain[at] {
		isInChain[at] = true
		lock := Lock{at, int(c.rooms[at].keyRoom)}
		chain = append(chain, lock)
		// The key was never found, so a waiting room stands between it and the entrance.
		at = lock.KeyRoom
		for !c.rooms[at].isWaiting {
			at = parents[at]
		}
	}
	return chain[slices.IndexFunc(chain, func(lock Lock) bool { return lock.Room == at }):]
}

// Solve returns whether every room of a valid input can be visited.
func Solve(in Input) bool {
	visited := 0
	for step := range Steps(in) {
		visited = step.Visited
	}
	return visited == in.N
}
