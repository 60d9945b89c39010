// Package hotel gives each guest the first free room from the one wished for.
// It is Programmers problem 64063.
package hotel

import (
	"cmp"
	"iter"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxRooms  = 1_000_000_000_000
	MaxGuests = 200_000
)

// NoRoom is the fault of a guest who finds every room taken from the wish, Got, to the last, Want.
const NoRoom games.Kind = "hotel.no_room"

// Input is the arguments of solution(…). RoomNumber holds the wishes.
type Input struct {
	K          int64   `json:"k"`
	RoomNumber []int64 `json:"room_number"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("k").Number(int(in.K), 1, MaxRooms),
		limit.Of("room_number").Entries(len(in.RoomNumber), 1, MaxGuests))
	for i := 0; err == nil && i < len(in.RoomNumber); i++ {
		err = limit.Of("room_number", i).Number(int(in.RoomNumber[i]), 1, int(in.K))
	}
	if err != nil {
		return err
	}
	return in.checkEveryoneIsHoused()
}

func (in Input) checkEveryoneIsHoused() error {
	if taken := takenInTheEnd(in.RoomNumber); taken[len(taken)-1] <= in.K {
		return nil
	}
	guest := 0
	var fault games.InputError
	for step := range Steps(in) {
		if step.Room > in.K {
			fault = games.InputError{Kind: NoRoom, Got: int(step.Wish), Want: int(in.K)}
			break
		}
		guest++
	}
	return limit.Of("room_number", guest).Broken(fault)
}

// takenInTheEnd lists the rooms that get a guest, lowest first. The order of the guests decides
// who gets which, but not which are taken.
func takenInTheEnd(wishes []int64) []int64 {
	rooms := slices.Clone(wishes)
	slices.Sort(rooms)
	for i := 1; i < len(rooms); i++ {
		rooms[i] = max(rooms[i], rooms[i-1]+1)
	}
	return rooms
}

// Step is one guest. Afterwards the signs on Room and on all of Passed point to Room + 1, and no
// other sign has changed.
type Step struct {
	Wish int64

	// Passed is the taken rooms whose signs the guest follows, from Wish on. Each sign pointed to
	// the next of them, and the last to Room. The next step overwrites it.
	Passed []int64

	Room int64
}

// Steps houses the guests of a valid input, in their order.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		// No guest comes to any other room, so indexes of these stand in for a hash map's keys,
		// at a fraction of the cost. A sign always points upwards, so 0 means a free room.
		rooms := takenInTheEnd(in.RoomNumber)
		signs := make([]int32, len(rooms))
		var passed []int64
		for _, wish := range in.RoomNumber {
			passed = passed[:0]
			wished, _ := slices.BinarySearch(rooms, wish)
			free := wished
			for signs[free] != 0 {
				passed = append(passed, rooms[free])
				free = int(signs[free])
			}
			beyond := int32(free + 1)
			for taken := wished; taken != free; {
				next := int(signs[taken])
				signs[taken] = beyond
				taken = next
			}
			signs[free] = beyond
			if !yield(Step{wish, passed, rooms[free]}) {
				return
			}
		}
	}
}

// Solve returns the room of each guest of a valid input.
func Solve(in Input) []int64 {
	rooms := make([]int64, 0, len(in.RoomNumber))
	for step := range Steps(in) {
		rooms = append(rooms, step.Room)
	}
	return rooms
}
