package pairs

import (
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/pairs"
)

func mistakes() []lesson.Mistake[pairs.Input, int] {
	return []lesson.Mistake[pairs.Input, int]{
		lesson.Wrong("cheaper_end_first", player{keeps: nearerEnds}.solve, player{keeps: cheaperEnds}.solve,
			player{keeps: cheaperOrTiedEnds}.solve).Accepted(),
		lesson.Wrong("cheapest_pair_next", player{keeps: cheapest}.solve),
		lesson.Wrong("stale_board", player{isStale: true}.solve),
		lesson.Wrong("ctrl_through_cards", player{jump: passesCards}.solve, player{jump: passesVisited}.solve),
		lesson.Wrong("ctrl_needs_card", player{jump: needsCard}.solve),
		lesson.Wrong("same_both_ways", player{measuresOnce: true}.solve),
	}
}

// jump is how Ctrl goes wrong.
type jump int

const (
	passesCards jump = iota + 1
	passesVisited
	needsCard
)

// option is a pair in one order. Its cells are numbered row by row.
type option struct{ first, second, toFirst, presses int }

func byPresses(a, b option) int { return a.presses - b.presses }

func cheapest(options []option) []option { return []option{slices.MinFunc(options, byPresses)} }

func cheaperEnds(options []option) (kept []option) {
	for both := range slices.Chunk(options, 2) {
		kept = append(kept, slices.MinFunc(both, byPresses))
	}
	return kept
}

func nearerEnds(options []option) (kept []option) {
	for both := range slices.Chunk(options, 2) {
		kept = append(kept, slices.MinFunc(both, func(a, b option) int { return a.toFirst - b.toFirst }))
	}
	return kept
}

func cheaperOrTiedEnds(options []option) (kept []option) {
	for i, own := range options {
		if own.presses <= options[i^1].presses {
			kept = append(kept, own)
		}
	}
	return kept
}

// player is a way to clear a board. The zero value is the right one.
type player struct {
	// keeps gets two options for each pair, and returns those that are tried.
	keeps                 func([]option) []option
	jump                  jump
	isStale, measuresOnce bool
}

// state is the cursor, and a bit for each cell that has a card.
type state struct{ cards, cursor int }

func (p player) solve(in pairs.Input) int {
	var cells [pairs.MaxPicture + 1][]int
	dealt := 0
	for at, number := range slices.Concat(in.Board...) {
		if number != 0 {
			cells[number] = append(cells[number], at)
			dealt |= 1 << at
		}
	}
	known := map[state]int{}
	var fewest func(now state) int
	fewest = func(now state) int {
		if now.cards == 0 || known[now] > 0 {
			return known[now]
		}
		seen := now
		if p.isStale {
			seen.cards = dealt
		}
		var options []option
		for _, pair := range cells {
			if pair != nil && now.cards>>pair[0]&1 == 1 {
				options = append(options, p.price(seen, pair[0], pair[1]), p.price(seen, pair[1], pair[0]))
			}
		}
		if p.keeps != nil {
			options = p.keeps(options)
		}
		best := math.MaxInt
		for _, o := range options {
			best = min(best, o.presses+fewest(state{now.cards &^ (1<<o.first | 1<<o.second), o.second}))
		}
		known[now] = best
		return best
	}
	return fewest(state{dealt, in.R*side + in.C})
}

func (p player) price(now state, first, second int) option {
	toFirst := p.distance(now, first)
	between := p.distance(state{now.cards, first}, second)
	if p.measuresOnce && second < first {
		between = p.distance(state{now.cards, second}, first)
	}
	return option{first, second, toFirst, toFirst + between + pairs.Enters}
}

// distance searches breadth first.
func (p player) distance(from state, goal int) int {
	var presses [side * side]int
	visited := 1 << from.cursor
	queue := append(make([]int, 0, side*side), from.cursor)
	for i := 0; visited>>goal&1 == 0; i++ {
		at := queue[i]
		row, column := at/side, at%side
		for way, stride := range [...]int{-side, side, -1, 1} {
			room := [...]int{row, side - 1 - row, column, side - 1 - column}[way]
			for _, length := range [...]int{min(room, 1), p.reach(from.cards, visited, at, stride, room)} {
				if to := at + length*stride; visited>>to&1 == 0 {
					visited |= 1 << to
					presses[to] = presses[at] + 1
					queue = append(queue, to)
				}
			}
		}
	}
	return presses[goal]
}

// reach is how many cells a jump covers, of the room that there is up to the edge.
func (p player) reach(cards, visited, at, stride, room int) int {
	if p.jump == passesVisited {
		cards &^= visited
	}
	for length := 1; length <= room && p.jump != passesCards; length++ {
		if cards>>(at+length*stride)&1 == 1 {
			return length
		}
	}
	if p.jump == needsCard {
		return 0
	}
	return room
}
