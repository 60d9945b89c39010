package track

import (
	"cmp"
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/track"
)

// The orders in which people list the ways.
const clockwise, upFirst, downFirst = "RDLU", "UDLR", "DURL"

func mistakes() []lesson.Mistake[track.Input, int] {
	return []lesson.Mistake[track.Input, int]{
		lesson.Wrong("one_cost_per_cell",
			search{ways: upFirst, keeps: cheapestOrTied}.solve, search{ways: clockwise, keeps: cheapestOrTied}.solve,
			search{ways: upFirst, keeps: cheapest}.solve, search{ways: clockwise, keeps: cheapest}.solve,
			search{ways: clockwise, keeps: cheapestOrTied, isSorted: true}.solve),
		lesson.Wrong("two_runs_per_cell",
			search{ways: clockwise, keeps: cheapest}.twice, search{ways: upFirst, keeps: cheapest}.twice,
			search{ways: upFirst, keeps: cheapestOrTied}.twice).Accepted(),
		lesson.Wrong("first_arrival",
			search{ways: clockwise, stops: true}.solve, search{ways: downFirst, stops: true}.solve,
			search{ways: clockwise, keeps: first, stops: true}.solve, search{ways: downFirst, keeps: first, stops: true}.solve),
		lesson.Wrong("right_and_down_only", onwardOnly(math.MaxInt32), onwardOnly(1_000_000_000), crashesIfStuck),
		lesson.Wrong("fixed_start_direction",
			search{ways: clockwise, facing: 'R'}.solve, search{ways: clockwise, facing: 'D'}.solve),
		lesson.Wrong("corner_replaces_road", search{ways: clockwise, discount: track.StepCost}.solve),
	}
}

// onwardOnly returns what stands for infinity where there is no way right and down.
func onwardOnly(infinity int) func(track.Input) int {
	return func(in track.Input) int { return min(search{ways: "RD"}.solve(in), infinity) }
}

func crashesIfStuck(in track.Input) int {
	cost := search{ways: "RD"}.solve(in)
	lesson.CrashIf(cost == math.MaxInt)
	return cost
}

// keeping is which arrivals at a cell a search goes on from.
type keeping int

const (
	cheapestEachWay keeping = iota
	cheapest
	cheapestOrTied
	first
)

// search goes on from a queue of cars.
type search struct {
	ways     string
	keeps    keeping
	facing   rune // at the start; if 0, no first step turns
	isSorted bool // the queue gives the cheapest car first
	stops    bool // at the first car to reach the goal
	discount int  // on a corner
}

type car struct {
	at     track.Cell
	facing rune
	cost   int
}

func (s search) twice(in track.Input) int {
	right, down := s, s
	right.facing, down.facing = 'R', 'D'
	return min(right.solve(in), down.solve(in))
}

func (s search) solve(in track.Input) int {
	var seen [track.MaxSide][track.MaxSide][4]int // the last cost kept for each way, or 0
	least := math.MaxInt
	for queue := []car{{facing: s.facing}}; len(queue) > 0; queue = queue[1:] {
		if s.isSorted {
			slices.SortStableFunc(queue, func(a, b car) int { return cmp.Compare(a.cost, b.cost) })
		}
		if queue[0].at == in.Goal() {
			least = min(least, queue[0].cost)
			if s.stops {
				break
			}
		}
		for i, way := range s.ways {
			next := s.drive(queue[0], way)
			row, column := next.at.Row, next.at.Column
			isInside := min(row, column) >= 0 && max(row, column) < len(in.Board) && next.at != track.Cell{}
			if isInside && in.Board[row][column] == track.Free && s.keeps.admits(seen[row][column], i, next.cost) {
				seen[row][column][i] = next.cost
				queue = append(queue, next)
			}
		}
	}
	return least
}

func (s search) drive(c car, way rune) car {
	c.cost += track.StepCost
	if c.facing != 0 && c.facing != way {
		c.cost += track.CornerCost - s.discount
	}
	c.facing = way
	switch way {
	case 'R':
		c.at.Column++
	case 'L':
		c.at.Column--
	case 'D':
		c.at.Row++
	default:
		c.at.Row--
	}
	return c
}

// admits never takes the same car twice, which changes no answer and keeps the search quick.
func (k keeping) admits(seen [4]int, way, cost int) bool {
	for other, known := range seen {
		isRival := other == way || k != cheapestEachWay
		isBetter := cost < known || cost == known && other != way && k == cheapestOrTied
		if known != 0 && isRival && (!isBetter || k == first) {
			return false
		}
	}
	return true
}
