// Package hotel is the lesson of the hotel rooms.
package hotel

import (
	"embed"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/hotel"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[hotel.Input, []int64]{
		Files:    files,
		Solve:    hotel.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		// It has no Quiz: of all the answers that look possible, the right one is always the first in order.
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in hotel.Input) lesson.Working {
	followed := 0
	tried := int64(0)
	for step := range hotel.Steps(in) {
		followed += len(step.Passed)
		tried += step.Room - step.Wish
	}
	why := v.Say("hotel.why", "followed", followed, "tried", tried)
	if followed == 0 {
		why = v.Say("hotel.why.free")
	}
	return lesson.Working{
		Opening: v.Say("hotel.opening"),
		Steps:   lesson.EachOf(hotel.Steps(in), func(i int, step hotel.Step) string { return stepLine(v, i+1, step) }),
		Why:     why,
		Figure:  longestWalk(v, in),
	}
}

func stepLine(v *locale.Voice, guest int, step hotel.Step) string {
	const mostPassed = 5
	if len(step.Passed) == 0 {
		return v.Say("hotel.step.free", "guest", guest, "room", step.Room, "beyond", step.Room+1)
	}
	passed := texts(step.Passed[:min(len(step.Passed), mostPassed)])
	if len(step.Passed) > mostPassed {
		passed[mostPassed-1] = "…"
	}
	return v.Say("hotel.step.taken", "guest", guest, "wish", step.Wish, "room", step.Room, "beyond", step.Room+1,
		"walk", strings.Join(passed, " → "), "passed", strings.Join(passed, ", "))
}

func texts(rooms []int64) (numbers []string) {
	for _, room := range rooms {
		numbers = append(numbers, strconv.FormatInt(room, 10))
	}
	return numbers
}

// generate crowds the wishes together, so that runs of taken rooms meet, and often fills the very last room.
// Only its large inputs have high numbers, so that an array of all rooms passes the small ones.
func generate(g *gen.Gen, guests int) hotel.Input {
	const fewGuests = 100
	var wishes []int
	if guests > fewGuests && !g.OneIn(3) {
		// Two climbs through the same rooms are slow unless every sign passed is turned. Equal wishes climb one room.
		climb := gen.OneOf(g, guests/2, guests/2, guests-1, 1)
		for i := range guests {
			wishes = append(wishes, 1+i%climb)
		}
	} else {
		wishes = g.Numbers(guests, 1, gen.OneOf(g, guests, 1+guests/2, 2*guests, 2))
	}
	var in hotel.Input
	below := int64(0)
	if guests > fewGuests {
		below = gen.OneOf(g, 0, math.MaxInt32-int64(guests/2), hotel.MaxRooms-3*int64(guests))
	}
	for _, wish := range wishes {
		in.RoomNumber = append(in.RoomNumber, below+int64(wish))
	}
	in.K = slices.Max(hotel.Solve(in)) + gen.OneOf[int64](g, 0, 0, 1, 10)
	if guests > fewGuests {
		in.K = hotel.MaxRooms
	}
	return in
}
