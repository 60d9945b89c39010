package parking

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/parking"
)

// move is a car that passes the gate. Its moves are in and out by turns.
type move struct {
	minute int
	plate  string
}

// logOf writes the records of some moves, without those that the rules forbid.
func logOf(moves []move) (records []string) {
	isParked, isTaken := map[string]bool{}, map[move]bool{}
	for _, m := range slices.SortedStableFunc(slices.Values(moves), func(a, b move) int { return a.minute - b.minute }) {
		way := "IN"
		if isParked[m.plate] {
			way = "OUT"
		}
		if !isTaken[m] && (isParked[m.plate] || m.minute < parking.Closing) {
			isTaken[m], isParked[m.plate] = true, !isParked[m.plate]
			records = append(records, clock(m.minute)+" "+m.plate+" "+way)
		}
	}
	return records
}

func movesOf(in parking.Input) (moves []move) {
	for _, step := range parking.Steps(in) {
		for _, stay := range step.Stays {
			moves = append(moves, move{stay.In, step.Plate})
			if !stay.IsOpen {
				moves = append(moves, move{stay.Out, step.Plate})
			}
		}
	}
	return moves
}

// generate has cars that come back or never leave, plates with leading zeros, and times at the ends of hours and days.
func generate(random *rand.Rand, count int) parking.Input {
	plates := []string{"0000", "0009", "0010", "0080", "0200", "1000", "1001", "5961", "9999"}
	cars := puzzle.OneOf(random, 1, 2, 3, 1+count/3, count, 8*count)
	for len(plates) < cars {
		plates = append(plates, puzzle.Word(random, 4, "0123456789"))
	}
	random.Shuffle(len(plates), func(i, j int) { plates[i], plates[j] = plates[j], plates[i] })
	var moves []move
	var in parking.Input
	for len(in.Records) < count {
		for range count - len(in.Records) {
			minute := puzzle.OneOf(random, puzzle.Edgy(random, 0, parking.Closing), random.IntN(parking.Closing),
				hour*random.IntN(24)+puzzle.OneOf(random, 0, 8, 59))
			moves = append(moves, move{minute, plates[random.IntN(cars)]})
		}
		in.Records = logOf(moves)
	}
	in.Records, in.Fees = in.Records[:count], []int{1, 0, 1, 1}
	in.Fees = feesAround(random, puzzle.OneOf(random, parking.Steps(in)...).Minutes)
	return in
}

// feesAround mostly puts a car's total at the end of the base or of a unit, or a minute to either side.
func feesAround(random *rand.Rand, total int) []int {
	unit := puzzle.OneOf(random, 1, 10, puzzle.Between(random, 2, hour), puzzle.Edgy(random, 1, parking.MaxMinutes))
	base := total - unit*puzzle.Edgy(random, 0, total/unit) + puzzle.Between(random, -1, 1)
	if random.IntN(4) == 0 {
		base = puzzle.Edgy(random, 1, parking.MaxMinutes)
	}
	return []int{
		min(max(base, 1), parking.MaxMinutes), puzzle.Edgy(random, 0, parking.MaxBaseFee),
		unit, puzzle.Edgy(random, 1, parking.MaxUnitFee),
	}
}

// question has a car that parks twice and a car that parks once, in round minutes. One of them never leaves.
func question(random *rand.Rand) parking.Input {
	plates := []string{"0200", "1000", "0030", "4000"}
	order := random.Perm(len(plates))
	twice, once := plates[order[0]], plates[order[1]]
	var moves []move
	for i, plate := range []string{twice, puzzle.OneOf(random, twice, once)} {
		start := (9 + i) * hour
		moves = append(moves, move{start, plate}, move{start + 5*puzzle.Between(random, 2, 11), plate})
	}
	last := twice
	if moves[2].plate == twice {
		last = once
	}
	moves = append(moves, move{parking.Closing - 10*puzzle.Between(random, 1, 5), last})
	return parking.Input{Fees: []int{30, 1000, 10, 100 * puzzle.Between(random, 1, 2)}, Records: logOf(moves)}
}

// cuts takes out moves, makes times earlier and rounder, or simplifies a plate throughout.
func cuts(in parking.Input) iter.Seq[parking.Input] {
	return func(yield func(parking.Input) bool) {
		offer := func(records []string) bool { return yield(parking.Input{Fees: in.Fees, Records: records}) }
		moves := movesOf(in)
		for from, to := range puzzle.Spans(len(moves)) {
			if !offer(logOf(puzzle.Without(moves, from, to))) {
				return
			}
		}
		for next := range earlier(moves) {
			if !offer(logOf(next)) {
				return
			}
		}
		for records := range puzzle.Rewordings(in.Records, []int{1}, "0000", "0001", "0002", "0010") {
			if !offer(records) {
				return
			}
		}
	}
}

// earlier lists copies of some moves in which one is earlier: alone, or with the next, which keeps a stay's length.
func earlier(moves []move) iter.Seq[[]move] {
	return func(yield func([]move) bool) {
		for i, m := range moves {
			for _, minute := range []int{0, 1, 2, 3, 10, hour, m.minute / hour * hour, m.minute / 10 * 10, m.minute - 1} {
				for to := i + 1; minute >= 0 && minute < m.minute && to <= min(i+2, len(moves)); to++ {
					next := slices.Clone(moves)
					for j := i; j < to; j++ {
						next[j].minute = max(next[j].minute-(m.minute-minute), 0)
					}
					if !yield(next) {
						return
					}
				}
			}
		}
	}
}
