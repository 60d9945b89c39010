package hotel

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/hotel"
)

func mistakes() []lesson.Mistake[hotel.Input, []int64] {
	return []lesson.Mistake[hotel.Input, []int64]{
		lesson.Wrong("stale_pointer", followsOneSign),
		lesson.Wrong("after_the_highest", displacing(func(taken []int64) int64 { return slices.Max(taken) + 1 })),
		lesson.Wrong("lowest_free_room", displacing(lowestFree)),
	}
}

func followsOneSign(in hotel.Input) (rooms []int64) {
	signs := map[int64]int64{}
	for _, wish := range in.RoomNumber {
		room := cmp.Or(signs[wish], wish)
		signs[wish] = room + 1
		signs[room] = room + 1
		rooms = append(rooms, room)
	}
	return rooms
}

// displacing finds another room in some way, for a guest whose wish is taken.
func displacing(instead func(taken []int64) int64) func(hotel.Input) []int64 {
	return func(in hotel.Input) (rooms []int64) {
		for _, room := range in.RoomNumber {
			if slices.Contains(rooms, room) {
				room = instead(rooms)
			}
			rooms = append(rooms, room)
		}
		return rooms
	}
}

func lowestFree(taken []int64) int64 {
	free := int64(1)
	for _, room := range slices.Sorted(slices.Values(taken)) {
		if room == free {
			free++
		}
	}
	return free
}
